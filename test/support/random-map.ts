import { diceOf, WAYS } from "./dice.ts";

const MAP_WAYS = [...WAYS, ["northwest", "southeast"]];

/**
 * A tidy story whose map is tangled: gates, slides and short cuts, opened by levers that may want a thing,
 * and rooms in which things can't be freely handled.
 * The untidy stories are too small to have several routes to a room, which is what zones reason about.
 */
export function randomMap(seed: number): string {
  const { chance, pick, odds } = diceOf(seed);
  const ids = Array.from({ length: chance.between(4, 6) }, (_, index) => `r${index}`);
  const rooms = Object.fromEntries(ids.map((id) => [id, { exits: {}, rules: [] }]));
  const [things, vars] = [{}, {}];
  const maxThings = ids.length === 4 || odds(0.2) ? 2 : 1;

  /** A flag, and a lever for it in one of these rooms. */
  const lever = (among) => {
    const earlier = Object.keys(vars);
    const flag = `f${earlier.length}`;
    const rule = { on: `pull ${flag}`, set: { [flag]: true } };
    const needs = earlier.length > 0 && odds(0.25) ? [pick(earlier)] : [];
    if (odds(0.55)) {
      const thing = `thing${chance.below(maxThings)}`;
      things[thing] ??= { in: odds(0.15) ? "player" : pick(among) };
      needs.push(odds(0.85) ? `has ${thing}` : `${thing} in here`);
      if (odds(0.2)) rule.move = { [thing]: "nowhere" };
    }
    if (needs.length > 0) rule.when = needs.join(odds(0.85) ? " and " : " or ");
    vars[flag] = false;
    rooms[pick(among)].rules.push(rule);
    return flag;
  };

  const join = (from, to, { when, isOneWay }) => {
    const ways = MAP_WAYS.find(([there, back]) => !rooms[from].exits[there] && !rooms[to].exits[back]);
    if (!ways || from === to) return;
    rooms[from].exits[ways[0]] = { to, when, ...(isOneWay && { one_way: true }) };
    if (!isOneWay) rooms[to].exits[ways[1]] = { to: from, ...(odds(0.85) && { when }) };
  };

  for (const [index, to] of ids.entries()) {
    const before = ids.slice(0, index);
    if (index > 0) join(pick(before.slice(-3)), to, { when: odds(0.6) ? lever(before) : undefined });
  }
  for (let count = chance.between(1, 3); count > 0; count--) {
    const [from, to] = [pick(ids), pick(ids)];
    const isOneWay = odds(0.55);
    const gate = () => (odds(0.2) ? `${lever([from])} or ${pick(Object.keys(vars))}` : lever(odds(0.6) ? [from] : ids));
    join(from, to, { isOneWay, when: isOneWay && odds(0.7) ? undefined : gate() });
  }
  rooms[pick(ids)].rules.push({ on: "pray", when: lever(ids), win: "Done." });
  for (const room of odds(0.5) ? [rooms[pick(ids)], rooms[pick(ids)]] : []) {
    if (odds(0.6)) room.dark = odds(0.6) ? true : `not ${pick(Object.keys(vars))}`;
    else room.rules.push({ on: pick(["drop $x", "take $x"]), when: pick(Object.keys(vars)), say: "No." });
  }
  for (const thing of Object.values(things)) if (odds(0.3)) thing.light = true;
  const limit = odds(0.5) && { carry_limit: 1 };
  return JSON.stringify({ clew: 1, title: "Tangled", ...limit, rooms, things, vars }, null, 1);
}
