import type { Machine } from "../../engine/machine/machine.ts";
import { roomAt, thingAt } from "../../story/entities.ts";
import { type Command, HERE, type Place, type Position, type Slot, type Story } from "../../story/form.ts";
import { effectsIn } from "../../story/walk.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import { nearest } from "../diagrams/nearest.ts";
import type { Loss } from "../exact/causes.ts";
import { LOAD } from "../model/draft.ts";
import type { Event } from "../model/events.ts";
import type { Model } from "../model/model.ts";
import { Pilot } from "../search/pilot.ts";

export interface Blame {
  /** As the commands leave it. */
  machine: Machine;
  /** Where the player was at the start, and after each command. */
  rooms: Place[];
  /** The part of the story that made the last command fatal. */
  at: Position;
  /** The passing of time did it, whatever the command. */
  isByTime: boolean;
  /** It only put a thing down where it can't be seen, which any thing would suffer. */
  isByDark: boolean;
  /** The values before the last command. */
  earlier: Int32Array;
}

/** Plays the commands, whose last one loses these variables. Null if the game does not go on to the end of them. */
export function blame(
  story: Story,
  seed: number,
  commands: readonly Command[],
  lost: readonly Slot[],
  otherwise = story.variables[lost[0] ?? HERE].at,
): Blame | null {
  const pilot = Pilot.atStart(story, seed, true);
  const { machine, world } = pilot;
  const loss = (): string => `${lost.map((slot) => world.values[slot])}`;
  const rooms = [world.here];
  let marks: { site: number; before: string }[] = [];
  let before = loss();
  const earlier = world.values.slice();
  machine.onMark = (site) => marks.push({ site, before: loss() });
  for (const command of commands) {
    [marks, before] = [[], loss()];
    earlier.set(world.values);
    if (!pilot.perform(command) || pilot.status !== "playing") return null;
    rooms.push(world.here);
  }

  const [verb, ...rest] = commands.at(-1)?.words ?? [];
  const exit = roomAt(story, rooms.at(-2) ?? rooms[0]).exits.find(
    ({ direction }) => verb === "go" && direction === rest[0],
  );
  const changer = loss() === before ? undefined : marks.findLast((mark) => mark.before !== loss());
  const ownRule = marks.find(({ site }) => !isInPassingTime(story, site));
  const named = rest.map((word) => machine.rulebook.thingByWord.get(word)).find((thing) => thing !== undefined);
  const timer = story.timers.find(
    ({ left, running }) => lost.includes(left) && earlier[running] && world.values[left] === earlier[left] - 1,
  );
  const darkRoom = verb === "drop" && world.isDark(world.here) ? roomAt(story, world.here) : undefined;
  const suspects = [
    timer,
    changer && story.sites[changer.site],
    exit,
    ownRule && story.sites[ownRule.site],
    darkRoom,
    named === undefined ? undefined : thingAt(story, named),
  ];
  const at = suspects.find((suspect) => suspect !== undefined)?.at ?? otherwise;
  return {
    machine,
    rooms,
    at,
    earlier,
    isByDark: at === darkRoom?.at,
    isByTime: timer !== undefined || (changer !== undefined && isInPassingTime(story, changer.site)),
  };
}

/** Where the same move could have won, what it lacked: the fewest variables that were wrong for it. */
export function missedWin({ draft, probes }: Model, { move, room }: Event, values: Int32Array): Loss | null {
  const { bdd, layout } = draft;
  const wins = probes.filter(({ event }) => event.goal?.kind === "win" && event.move === move && event.room === room);
  const winning = bdd.any(wins.map(({ event }) => bdd.exists(event.relation, layout.bits(event.written, AFTER))));
  if (winning === NEVER) return null;
  const state = new Map([...layout.fields.keys()].map((slot) => [slot, values[slot] ?? 0]));
  const wanted = layout.decode(nearest(layout, winning, layout.encode(state) as Uint8Array));
  const loss = new Map([...state].filter(([slot, value]) => slot !== LOAD && value !== wanted.get(slot)));
  return loss.size > 0 ? loss : null;
}

function isInPassingTime(story: Story, site: number): boolean {
  const effects = [...story.eachTurn, ...story.timers.flatMap((timer) => timer.effects)];
  return [...effectsIn(effects)].some((effect) => effect.do === "mark" && effect.site === site);
}
