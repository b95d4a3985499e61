/** Finds which part of a fatal move does the harm, and what is lost by it. */

import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { fuelsOf } from "../clocks/timers.ts";
import { isDead } from "../counting/dead.ts";
import { plan } from "../planner/plan.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { placeSlotsIn } from "../task/domains.ts";
import { changingIn, movesIn, after as stateAfter, statesAlong } from "../task/play.ts";
import type { Played } from "../task/retracing.ts";
import type { Move, State, Task } from "../task/task.ts";
import { isOnceMark } from "../words/values.ts";
import type { Cause } from "./causes.ts";
import type { Versions } from "./versions.ts";

const SECONDS_TO_CLEAR_A_CAUSE = 1;

/** The state after a move, but for what one of its causes changed. */
export const spared = ({ slots }: Pick<Cause, "slots">, before: State, after: State): State =>
  after.map((value, slot) => (slots.includes(slot) ? before[slot] : value));

/** What the command did, what time did, and all of that as one, since two parts of it may each be fatal. */
export function sortedByTime<Own extends Cause>(
  causes: readonly Own[],
): { byCommand: Own[]; byTime: Own[]; allOfTime: Pick<Cause, "slots"> } {
  const byTime = causes.filter(({ isTimed }) => isTimed);
  const allOfTime = { slots: byTime.flatMap(({ slots }) => slots) };
  return { byCommand: causes.filter(({ isTimed }) => !isTimed), byTime, allOfTime };
}

/** The cause without whose changes the game could still be won. What came last is suspected first. */
export function culpritAmong(causes: readonly Cause[], task: Task, before: State, after: State, budget: Budget): Cause {
  if (causes.length === 1) return causes[0];
  const isToBlame = (cause: Pick<Cause, "slots">): boolean => {
    const state = spared(cause, before, after);
    return !hasCircle(task, state) && isDead(task, state, budget.share(0.1, SECONDS_TO_CLEAR_A_CAUSE)) === false;
  };
  const { byCommand, byTime, allOfTime } = sortedByTime(causes);
  const alone = [...byCommand.toReversed(), ...byTime.toReversed()].find(isToBlame);
  if (alone) return alone;
  return byTime.length > 1 && isToBlame(allOfTime) ? byTime[0] : (byCommand[0] ?? causes[0]);
}

/** The last of the causes of a fatal move of which it is plain that it does the harm. */
export function harmAmong<Own extends Cause>(
  causes: readonly Own[],
  task: Task,
  before: State,
  after: State,
): Own | undefined {
  const canWin = (state: State): boolean => !hasCircle(task, state) && relaxationOf(task).reach(state).canWin;
  return causes.length === 0 || canWin(after)
    ? undefined
    : causes.findLast((cause) => canWin(spared(cause, before, after)));
}

/** Whether the last move of a route would be fatal with each fuel that stands still at its fullest. Undefined is not known. */
export function isFatalWithFuel(
  timed: Task,
  { fuels, racing }: Versions,
  { states, moves }: Played,
  budget: Budget,
): boolean | undefined {
  const before = states[states.length - 2].slice();
  for (const fuel of fuels) {
    const fullest = (fuelsOf(timed).get(fuel) as number) < 0 ? Math.max : Math.min;
    before[fuel] = fullest(...states.map((state) => state[fuel]));
  }
  const [move] = movesIn(racing, { moves: moves.slice(-1) });
  const { state, status } = move ? stateAfter(racing, before, move) : { state: before, status: "playing" };
  return status === "playing" ? isDead(racing, state, budget) : status === "lost";
}

/** Whether some thing is inside itself. */
export function hasCircle({ things }: Task, state: State): boolean {
  return things.some((thing) => {
    let holding = thing;
    for (let depth = 0; holding && depth <= things.length; depth++) holding = things[state[holding.place]];
    return holding !== undefined;
  });
}

/** The fewest variables whose values after the move explain why nothing wins. `isLive` tells of states that surely can. */
export function lossOf(
  cause: Cause,
  task: Task,
  before: State,
  move: Move,
  budget: Budget,
  isLive?: (state: State) => boolean,
): Slot[] {
  const after = stateAfter(task, before, move).state;
  const places = placeSlotsIn(task);
  // That a coat has been dropped says more than that it is not worn.
  const changed = cause.slots.filter((slot) => slot !== HERE).sort((a, b) => +places.includes(b) - +places.includes(a));
  const later = relaxationOf(task).reach(after);
  const seen = later.canWin ? [] : relaxedLossOf(task, { before, move, after, changed, later }, budget);
  if (seen.length > 0) return seen;
  const isMoved = (slot: Slot): boolean => after[slot] !== task.start[slot] && after[slot] !== NOWHERE;
  const wouldSave = (slot: Slot): boolean => [PLAYER, after[HERE]].some((place) => isLive?.(after.with(slot, place)));
  const isCarriedOff = (slot: Slot): boolean => {
    const holder = task.things[after[slot]]?.place;
    return holder !== undefined && (changed.includes(holder) || isCarriedOff(holder));
  };
  const moved = places.filter(isMoved).sort((a, b) => +isCarriedOff(b) - +isCarriedOff(a));
  const missed = [moved.find(wouldSave) ?? []].flat();
  const isGain = (slot: Slot): boolean =>
    places.includes(slot) ? after[slot] === PLAYER : isOnceMark(task.variables[slot]);
  const losses = changed.filter((slot) => !isGain(slot));
  const spent = losses.filter((slot) => places.includes(slot) && before[slot] === PLAYER);
  return [spent, missed, losses, changed].find(({ length }) => length > 0) ?? cause.slots;
}

/** A move after which not even the relaxation wins. */
interface Blunder {
  before: State;
  move: Move;
  after: State;
  /** By its cause, but for the player's room. */
  changed: Slot[];
  later: Reach;
}

function relaxedLossOf(task: Task, { before, move, after, changed, later }: Blunder, budget: Budget): Slot[] {
  const earlier = relaxationOf(task).reach(before);
  const isPlace = (slot: Slot): boolean => placeSlotsIn(task).includes(slot);
  const regained = (slot: Slot): readonly number[] =>
    isPlace(slot) && earlier.has(slot, PLAYER) ? [PLAYER, before[slot]] : (earlier.valuesOf(slot) ?? [before[slot]]);
  const suffices = (slots: readonly Slot[]): boolean =>
    relaxationOf(task).reach((slot) => (slots.includes(slot) ? [after[slot], ...regained(slot)] : [after[slot]]))
      .canWin;
  const fewest = (slots: readonly Slot[]): Slot[] | null =>
    suffices(slots)
      ? slots.reduceRight(
          (kept, slot) =>
            suffices(kept.filter((each) => each !== slot)) ? kept.filter((each) => each !== slot) : kept,
          [...slots],
        )
      : null;

  const direct = changed.length > 0 ? fewest(changed) : null;
  // That someone has gone elsewhere matters only if the player has left behind what it takes to get there.
  const movesOnlyOthers = direct?.every((slot) => isPlace(slot) && !earlier.has(slot, PLAYER));
  if (direct?.some(isPlace) && !movesOnlyOthers) return direct;

  // What a win would have changed soonest is nearest to the root of the trouble.
  const win = plan(task, before, "win", { luck: "best", budget: budget.share(0.1), isRough: true });
  const states = statesAlong(task, before, typeof win === "string" ? [] : win);
  const isTrap = later.valuesOf(HERE)?.length === 1 && !states.some((state) => state[HERE] === after[HERE]);
  if (isTrap && typeof win !== "string") return [HERE];
  const soonest = (slot: Slot): number => states.findIndex((state) => state[slot] !== before[slot]);
  const lost = changingIn(task)
    .filter((slot) => slot !== HERE && !changed.includes(slot) && soonest(slot) > 0)
    .filter((slot) => regained(slot).some((value) => !later.has(slot, value)))
    .sort((a, b) => soonest(a) - soonest(b));
  const leftBehind = (): Slot[] | null => {
    const things = fewest(lost.filter(isPlace));
    // A win had no more use for the key that is locked in with them.
    const isKey = (slot: Slot): boolean =>
      !lost.includes(slot) && earlier.has(slot, PLAYER) && !later.has(slot, PLAYER) && suffices([slot]);
    const key = things?.length === 1 ? undefined : placeSlotsIn(task).find(isKey);
    return key === undefined ? things : [key];
  };
  if (direct && movesOnlyOthers)
    return fewest(lost.filter((slot) => isPlace(slot) && earlier.has(slot, PLAYER))) ?? direct;
  if (direct) return [...direct, ...(leftBehind() ?? [])];
  const wouldHaveDone = (slot: Slot): boolean => {
    const { state, status } = stateAfter(task, before.with(slot, states[soonest(slot)][slot]), move);
    return status === "won" || (status === "playing" && relaxationOf(task).reach(state).canWin);
  };
  const lacked = (): Slot[] =>
    lost
      .filter((slot) => !hasCircle(task, before.with(slot, states[soonest(slot)][slot])))
      .filter(wouldHaveDone)
      .slice(0, 1);
  return leftBehind() ?? fewest([...changed, ...lost]) ?? lacked();
}
