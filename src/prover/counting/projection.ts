import { append } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { PASSING } from "../task/slice.ts";
import { perTask, Reviser, stepsIn } from "../task/steps.ts";
import type { Operator, State, Step, Task } from "../task/task.ts";
import { writersOf } from "../task/writing.ts";
import { AbstractRunner } from "./abstract-runner.ts";

export interface Projection {
  /** Every combination of values that the variables can have between turns, and perhaps more. By `values.join()`. */
  tuples: Map<string, number[]>;
  canWin: boolean;
  /** False if it stopped early, at what it was looking for. */
  isWhole: boolean;
}

interface Scope {
  reach: Reach;
  budget: Budget;
  maxTuples: number;
  /** Variables that keep these values. A turn that changes one is not followed. */
  pinned?: ReadonlyMap<Slot, number>;
  until(found: Projection): boolean;
}

/** Searches the task exactly in a few variables, and knows of the others only that they stay within `reach`. */
export function project(
  task: Task,
  slots: readonly Slot[],
  starts: readonly State[],
  { reach, budget, maxTuples, pinned = new Map(), until }: Scope,
): Projection {
  const tracked = [...slots, ...pinned.keys()];
  const reviser = new Reviser({ step: (step) => (matters(step, tracked) ? [step] : []), keepsDraws: false });
  // What is left out of a turn is still within reach, since that covers the middle of a turn too.
  const runner = new AbstractRunner({ ...task, tick: reviser.steps(task.tick) }, reach);
  const byRoom = new Map<Place | null, Operator[]>([[null, [PASSING]]]);
  for (const operator of new Set([...slots.flatMap((slot) => writersOf(task).get(slot) ?? []), ...endersOf(task)])) {
    const room = slots.includes(HERE) ? operator.room : null;
    if (reach.mayApply(operator)) append(byRoom, room, { ...operator, steps: reviser.steps(operator.steps) });
  }

  const projection: Projection = { tuples: new Map(), canWin: false, isWhole: false };
  const add = (tuple: number[]): void => {
    if (projection.tuples.set(tuple.join(), tuple).size > maxTuples) throw new OverBudget("memory");
  };
  for (const start of starts) add(slots.map((slot) => start[slot]));
  for (const tuple of projection.tuples.values()) {
    budget.check();
    if (until(projection)) return projection;
    const known = new Map([...pinned, ...slots.map((slot, at): [Slot, number] => [slot, tuple[at]])]);
    for (const operator of [...(byRoom.get(null) ?? []), ...(byRoom.get(known.get(HERE) ?? -1) ?? [])]) {
      for (const { facts, won, written } of runner.outcomes(operator, known)) {
        if (written.some((slot) => pinned.has(slot) && (facts.get(slot) ?? pinned.get(slot)) !== pinned.get(slot)))
          continue;
        projection.canWin ||= won;
        const options = slots.map((slot) => {
          const value = facts.get(slot);
          return typeof value === "number" ? [value] : reach.valuesOf(slot);
        });
        if (!won) for (const next of combinations(options)) add(next);
      }
    }
  }
  return { ...projection, isWhole: true };
}

const endersOf = perTask((task) =>
  task.operators.filter(({ steps }) => stepsIn(steps).some((step) => step.do === "end")),
);

const matters = (step: Step, slots: readonly Slot[]): boolean => step.do !== "set" || slots.includes(step.slot);

function* combinations([first, ...rest]: (readonly number[] | null)[]): Generator<number[]> {
  if (first === null) throw new OverBudget("memory");
  if (first === undefined) yield [];
  else for (const others of combinations(rest)) for (const value of first) yield [value, ...others];
}
