import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { holdersIn } from "../task/domains.ts";
import { conditionOf } from "../task/reading.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Holding, State, Task } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { assignmentsOf, isOneWay, namedIn, writersOf, writtenBy } from "../task/writing.ts";

/** From the top of a tree to the bottom. Gear is what a way on asks for, and a key is what locks one again. */
const TIERS = ["alarm", "progress", "key", "gear", "lamp", "bag", "room", "restless", "timed"] as const;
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
  const tierOf = (slot: Slot): Tier =>
    slot === HERE
      ? "room"
      : isOneWay(task, slot, task.start[slot])
        ? "progress"
        : timed.has(slot)
          ? "timed"
          : "restless";
  const slots = [...new Set([HERE, ...assignmentsOf(task).keys(), ...writtenBy(task.intro)])];
  const places = new Map<Slot, Rank>(
    slots.map((slot) => [slot, { tier: tierOf(slot), time: lastChange(slot), owner: slot }]),
  );

  const gear = neededToChange(task, HERE);
  const locks = gear.filter((slot) => places.get(slot)?.tier === "restless" && task.variables[slot].kind === "flag");
  const keys = [...new Set(locks)].flatMap((lock) => neededToChange(task, lock));
  const holders = holdersIn(task);
  const [carried, bags] = [new Set<Slot>(), new Map<Place, Holding>()];
  for (const [thing, holding] of task.things.entries()) {
    const entity = task.story.entities[thing];
    if (!holding || entity.kind !== "thing" || !places.has(holding.place)) continue;
    if (!task.domains[holding.place]?.includes(PLAYER)) continue;
    const isKeptForGood = places.get(holding.place)?.tier === "progress" && task.domains[holding.place]?.length === 2;
    carried.add(holding.place);
    const uses: Partial<Record<Tier, boolean>> = {
      bag: holders.has(thing),
      lamp: holding.light !== NO && !isKeptForGood,
      gear: gear.includes(holding.place),
      key: keys.includes(holding.place),
    };
    const tier = TIERS.findLast((each) => uses[each]) ?? "progress";
    if (tier === "bag" && !uses.lamp && !uses.gear) bags.set(thing, holding);
    const own = entity.state.flatMap(({ slot }) => (places.has(slot) && !timed.has(slot) ? slot : []));
    for (const slot of [holding.place, ...own])
      places.set(slot, { tier, time: lastChange(holding.place) - 0.5, owner: holding.place });
  }

  // A bag for only a thing or two, such as a jar with a note in it, has no say in the moves of the others.
  for (const [bag, { place }] of bags) {
    const contents = [...carried].filter((slot) => slot !== place && task.domains[slot]?.includes(bag));
    const lowest = contents
      .map((slot) => places.get(slot) as Rank)
      .sort(byRank)
      .at(-1);
    if (!lowest || lowest.tier === "bag") continue;
    for (const [slot, { owner }] of places)
      if (owner === place) places.set(slot, { tier: lowest.tier, time: lowest.time - 0.25, owner });
  }

  // Every turn would otherwise have to be tried for each thing that time may move, only to find the timer stopped.
  for (const step of task.tick.filter((each) => each.do === "if")) {
    if (![...writtenBy([step])].some((slot) => carried.has(slot))) continue;
    const flags = namedIn(task, step.when);
    for (const slot of flags.filter((each) => places.has(each) && task.variables[each].kind === "flag"))
      places.set(slot, { tier: "alarm", time: 0, owner: slot });
  }

  return [...places]
    .sort(([a, one], [b, other]) => byRank(one, other) || +(b === one.owner) - +(a === one.owner) || a - b)
    .map(([slot]) => slot);
}

/** The variables that the writers of this one ask about. */
function neededToChange(task: Task, slot: Slot): Slot[] {
  return (writersOf(task).get(slot) ?? [])
    .flatMap((operator) => [conditionOf(operator), ...stepsIn(operator.steps).flatMap(termsOf)])
    .flatMap((term) => namedIn(task, term));
}
