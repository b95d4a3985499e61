import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { holdersIn, placesOf } from "../task/domains.ts";
import { stepsIn } from "../task/steps.ts";
import type { Holding, State, Step, Task } from "../task/task.ts";
import { isHere, NO } from "../task/terms.ts";
import { assignmentsOf, isOneWay, namedIn, writersOf, writtenBy } from "../task/writing.ts";
import { askedBy } from "./locks.ts";

/**
 * From the top of a tree to the bottom. Gear is what a way on asks for, a key is what locks one again, a lure is what
 * a companion follows, and time looks at a watched thing before it locks a way.
 */
const TIERS = [
  "alarm",
  "progress",
  "key",
  "gear",
  "lamp",
  "lure",
  "bag",
  "watched",
  "room",
  "companion",
  "restless",
  "timed",
] as const;
type Tier = (typeof TIERS)[number];

interface Rank {
  tier: Tier;
  /** When a win is done with it. */
  time: number;
  /** A thing's own variables stay with its place. */
  owner: Slot;
}

const byRank = (one: Rank, other: Rank): number =>
  TIERS.indexOf(one.tier) - TIERS.indexOf(other.tier) || other.time - one.time || one.owner - other.owner;

/**
 * The order of the variables in a tree. A move is tried at the first variable that has a say in it, so what most moves
 * read comes last. Above that, what a win is done with early lies below what it needs late, as it is played out first.
 */
export function orderOf(task: Task, alongWin: readonly State[]): Slot[] {
  const timed = writtenBy(task.tick);
  const lastChange = (slot: Slot): number =>
    alongWin.findLastIndex((state, at) => at > 0 && state[slot] !== alongWin[at - 1][slot]);
  const sizeOf = (slot: Slot): number => task.domains[slot]?.length ?? 0;
  const tierOf = (slot: Slot): Tier => {
    if (slot === HERE) return "room";
    if (timed.has(slot) && task.variables[slot].kind === "place" && sizeOf(slot) > sizeOf(HERE) / 2) return "companion";
    return isOneWay(task, slot, task.start[slot]) ? "progress" : timed.has(slot) ? "timed" : "restless";
  };
  const slots = [...new Set([HERE, ...assignmentsOf(task).keys(), ...writtenBy(task.intro)])];
  const ranks = new Map<Slot, Rank>(
    slots.map((slot) => [slot, { tier: tierOf(slot), time: lastChange(slot), owner: slot }]),
  );

  const gear = neededToChange(task, HERE);
  const locks = [...new Set(gear)].filter((slot) => task.variables[slot].kind === "flag");
  const keys = locks.flatMap((lock) => (ranks.get(lock)?.tier === "restless" ? neededToChange(task, lock) : []));
  const [holders, lures] = [holdersIn(task), luresIn(task)];
  const watched = askedByTime(task, (step) => step.do === "set" && locks.includes(step.slot));
  const isCarrier = (holder: Place): boolean => placesOf(task, holder).length > 2;
  const [carried, plainBags] = [new Set<Slot>(), new Map<Place, Holding>()];
  for (const [thing, holding] of task.things.entries()) {
    const entity = task.story.entities[thing];
    if (!holding || entity.kind !== "thing" || !ranks.has(holding.place)) continue;
    const { place, light } = holding;
    const isLoad = !holders.has(thing) && !timed.has(place) && task.domains[place]?.some(isCarrier);
    if (!isLoad && !task.domains[place]?.includes(PLAYER)) continue;
    carried.add(place);
    const uses: Partial<Record<Tier, boolean>> = {
      bag: holders.has(thing),
      watched: watched.includes(place),
      lure: lures.includes(place),
      lamp: light !== NO && sizeOf(place) > 2,
      gear: gear.includes(place),
      key: keys.includes(place),
    };
    const tier = TIERS.findLast((each) => uses[each]) ?? "progress";
    if (uses.bag && !uses.lamp && !uses.gear) plainBags.set(thing, holding);
    const own = entity.state.flatMap(({ slot }) => (ranks.has(slot) && !timed.has(slot) ? slot : []));
    for (const slot of [place, ...own]) ranks.set(slot, { tier, time: lastChange(place) - 0.5, owner: place });
  }

  // A bag for only a thing or two, such as a jar with a note in it, has no say in the moves of the others.
  for (const [bag, { place }] of plainBags) {
    const contents = [...carried].filter((slot) => slot !== place && task.domains[slot]?.includes(bag));
    const lowest = contents
      .map((slot) => ranks.get(slot) as Rank)
      .sort(byRank)
      .at(-1);
    if (!lowest || lowest.tier === "bag") continue;
    for (const [slot, { owner }] of ranks)
      if (owner === place) ranks.set(slot, { tier: lowest.tier, time: lowest.time - 0.25, owner });
  }

  // Where a key lies tells whether its lock can be open. Every level between the two would have to pass that on.
  for (const entity of task.story.entities) {
    const flags = (entity.kind === "thing" ? entity.state : []).flatMap(({ slot }) =>
      ranks.get(slot)?.tier === "restless" ? slot : [],
    );
    const key = flags.flatMap((flag) => alwaysNeededToChange(task, flag)).find((slot) => carried.has(slot));
    const rank = ranks.get(key ?? -1);
    if (rank && rank.tier !== "bag") for (const flag of flags) ranks.set(flag, { ...rank, time: rank.time + 0.25 });
  }

  // Every turn would otherwise have to be tried for each thing that time may move, only to find the timer stopped.
  for (const step of task.tick.filter((each) => each.do === "if")) {
    if (![...writtenBy([step])].some((slot) => carried.has(slot))) continue;
    const flags = namedIn(task, step.when);
    for (const slot of flags.filter((each) => ranks.has(each) && task.variables[each].kind === "flag"))
      ranks.set(slot, { tier: "alarm", time: 0, owner: slot });
  }

  // Whether a bag is open would be asked again for each room that it may be in, so that comes before its place.
  const bagPlaces = [...plainBags.values()].map(({ place }) => place);
  const turnOf = (slot: Slot, { owner }: Rank): number => +((slot === owner) === bagPlaces.includes(owner));
  return [...ranks]
    .sort(([a, one], [b, other]) => byRank(one, other) || turnOf(a, one) - turnOf(b, other) || a - b)
    .map(([slot]) => slot);
}

/** For each writer of the variable, those that it asks about. */
const askedToChange = (task: Task, slot: Slot): Slot[][] =>
  (writersOf(task).get(slot) ?? []).map((operator) => askedBy(task, operator));

const neededToChange = (task: Task, slot: Slot): Slot[] => askedToChange(task, slot).flat();

function alwaysNeededToChange(task: Task, slot: Slot): Slot[] {
  const [first = [], ...others] = askedToChange(task, slot);
  return first.filter((asked) => others.every((some) => some.includes(asked)));
}

/** What time asks about before it brings someone to the player, who otherwise stays put. Where a lure lies tells where they are. */
function luresIn(task: Task): Slot[] {
  const moves = stepsIn(task.tick).filter((step) => step.do === "set");
  const follows = (step: Step): boolean =>
    step.do === "set" && moves.every(({ slot, value }) => slot !== step.slot || isHere(value));
  return askedByTime(task, follows);
}

function askedByTime(task: Task, before: (step: Step) => boolean): Slot[] {
  return stepsIn(task.tick).flatMap((step) =>
    step.do === "if" && stepsIn([step]).some(before) ? namedIn(task, step.when) : [],
  );
}
