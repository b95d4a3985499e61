import { Chance } from "../src/core/chance.ts";

interface Options {
  rooms: number;
  isLimited?: boolean;
  /** The last chute lets the player leave the talisman behind. */
  isFlawed?: boolean;
  /** Each gate is a door, and its token a key that can also lock it. */
  hasKeys?: boolean;
  /** Every tenth room is dark, and the talisman gives light. */
  hasDark?: boolean;
}

const WAYS = ["north", "east", "northeast", "northwest", "south", "west", "southwest", "southeast"];
const ROOMS_PER_LEVEL = 75;

/**
 * A story of any size with a known verdict: levels joined by chutes, each a tree of rooms in which every third
 * room lies behind a gate. A token found earlier opens it, and is used up. The ending needs the talisman from the start.
 */
export function labyrinth({
  rooms: count,
  isLimited = false,
  isFlawed = false,
  hasKeys = false,
  hasDark = false,
}: Options): string {
  const chance = new Chance(count);
  const rooms = Array.from({ length: count }, (_, room) => ({
    ...(hasDark && room % 10 === 5 && { dark: true }),
    exits: {} as Record<string, object>,
    rules: [] as object[],
  }));
  const things: Record<string, object> = { talisman: { in: "r0", ...(hasDark && { light: true }) } };
  const vars: Record<string, boolean> = {};
  const perLevel = Math.ceil(count / Math.max(2, Math.round(count / ROOMS_PER_LEVEL)));

  for (let first = 0; first < count; first += perLevel) {
    const last = Math.min(first + perLevel, count) - 1;
    const gates: string[] = [];
    for (let room = first + 1; room <= last; room++) {
      const earlier = () => chance.between(Math.max(first, room - 10), room - 1);
      let [parent, way] = [earlier(), chance.below(WAYS.length)];
      while (WAYS[way] in rooms[parent].exits) [parent, way] = [earlier(), chance.below(WAYS.length)];
      const isGated = room % 3 === 0;
      const [gate, token] = [`gate${room}`, `token${room}`];
      const door = isGated && hasKeys && { door: gate };
      rooms[parent].exits[WAYS[way]] = { to: `r${room}`, ...(door || (isGated && { when: gate })) };
      rooms[room].exits[WAYS[(way + 4) % WAYS.length]] = { to: `r${parent}`, ...door };
      if (!isGated) continue;
      things[token] = { in: `r${earlier()}` };
      gates.push(hasKeys ? `not ${gate}.locked` : gate);
      if (hasKeys) {
        things[gate] = { locked: true, key: token };
        continue;
      }
      vars[gate] = false;
      rooms[earlier()].rules.push({
        on: `offer ${token}`,
        when: `has ${token}`,
        set: { [gate]: true },
        move: { [token]: "nowhere" },
      });
    }
    const isLastChute = last + perLevel >= count - 1 && last < count - 1;
    const when = [...gates, ...(isFlawed && isLastChute ? [] : ["has talisman"])].join(" and ") || "true";
    if (last === count - 1) rooms[last].rules.push({ on: "pray", when, win: "Daylight." });
    else rooms[last].exits.down = { to: `r${last + 1}`, one_way: true, when };
  }
  const named = Object.fromEntries(rooms.map((room, index) => [`r${index}`, room]));
  return JSON.stringify(
    { clew: 1, title: "Labyrinth", ...(isLimited && { carry_limit: 5 }), rooms: named, things, vars },
    null,
    1,
  );
}
