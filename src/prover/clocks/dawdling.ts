/** Tells the moves that a losing timer forgives from those that must leave time to win. */

import { HERE, type Slot } from "../../story/form.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { withoutLimits } from "../task/limits.ts";
import { after, changingIn, movesAt } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import { slice } from "../task/slice.ts";
import { stepsIn } from "../task/steps.ts";
import type { Move, Operator, State, Step, Task } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { assignmentsOf, writtenBy } from "../task/writing.ts";
import { type Act, actsOf, nameOf, restlessAt, tellingIn } from "./acts.ts";
import { losingTimers } from "./timers.ts";

/** Whether a move only lets time pass, or the next command can leave all as waiting would have. */
export function isDawdling(task: Task, before: State, move: Move): boolean {
  const [own, isRestless] = [writtenBy(move.operator.steps).add(HERE), restlessAt(task, before)];
  const slots = changingIn(task).filter((slot) => own.has(slot) || !isRestless(slot));
  const isAsBefore = (state: State): boolean => slots.every((slot) => state[slot] === before[slot]);
  const { state } = after(task, before, move);
  const takesBack = (back: Move): boolean =>
    back.operator.bound !== "upper" && isAsBefore(after(task, state, back).state);
  return isAsBefore(state) || movesAt(task, state).some(takesBack);
}

/** Its acts, but for those that are dawdling now or when it is made again two turns on, with nothing to pick up first. */
export function slowActsOf(task: Task, before: State, move: Move): Act[] {
  if (isDawdling(task, before, move)) return [];
  const { operator } = move;
  const { state } = after(task, before, move);
  const acts = actsOf(task, before, move);
  for (const next of movesAt(task, state)) {
    const later = after(task, state, next).state;
    const again = (runnerOf(task).applies(operator, later) ? movesAt(task, later, [operator]) : []).find(
      (each) => isOwnChange(task, later, each) && isDawdling(task, later, each),
    );
    const forgiven = again && actsOf(task, later, again).map(nameOf);
    if (forgiven) return acts.filter((act) => !forgiven.includes(nameOf(act)));
  }
  return acts;
}

/** The acts of each operator that is no dawdling in the first of the states in which it does anything. */
export function slowAlong(task: Task, states: readonly State[]): Act[] {
  const tried = new Set<Operator>();
  return states.flatMap((state) =>
    movesAt(task, state).flatMap((move) => {
      if (tried.has(move.operator) || !isOwnChange(task, state, move)) return [];
      tried.add(move.operator);
      return isDawdling(task, state, move) ? [] : actsOf(task, state, move);
    }),
  );
}

/** Those on what only the timers depend on, such as food or the wire cutters. No search with the timers still sees them. */
export function actsOnTimers({ timed, unhurried }: Versions): Act[] {
  const [task, calm] = [timed, unhurried].map((version) => slice(withoutLimits(version)));
  const counts = losingTimers(timed).flatMap(({ left, running }) => [left, running]);
  const isTheirs = (slot: Slot): boolean => !counts.includes(slot) && !assignmentsOf(calm).has(slot);
  const actsIn = (operator: Operator, steps: Step[]): Act[] => {
    const branches = stepsIn(steps).flatMap((step) => (step.do === "if" ? [step.then, step.otherwise] : []));
    const final = stepsIn(...[steps, ...branches].filter((some) => some.some((step) => step.do === "end")));
    return tellingIn(task, steps)
      .filter((step) => isTheirs(step.slot) && !final.includes(step))
      .map(({ origin, slot }) => ({ operator, origin, slot }));
  };
  return [...task.operators.flatMap((operator) => actsIn(operator, operator.steps)), ...actsIn(PASSING, task.tick)];
}

/** Whether the command changes something itself, besides letting time pass. */
const isOwnChange = (task: Task, before: State, move: Move): boolean =>
  causesOf(task, before, move).some(({ isTimed }) => !isTimed);
