import { append } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { perTask, Reviser, stepsIn } from "../task/steps.ts";
import type { Operator, State, Step, Task } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { writersOf } from "../task/writing.ts";
import { AbstractRunner } from "./abstract-runner.ts";

const MAX_TUPLES = 50_000;

/**
 * Searches for a win exactly in the player's room and a few more variables, and knows of the others only that they stay
 * within `reach`. False is proved.
 */
export function mayWinIn(task: Task, others: readonly Slot[], start: State, reach: Reach, budget: Budget): boolean {
  const slots = [HERE, ...others];
  const matters = (step: Step): boolean => step.do !== "set" || slots.includes(step.slot);
  const reviser = new Reviser({ step: (step) => (matters(step) ? [step] : []), keepsDraws: false });
  // What is left out of a turn is still within reach, since that covers the middle of a turn too.
  const runner = new AbstractRunner({ ...task, tick: reviser.steps(task.tick) }, reach);
  const byRoom = new Map<Place | null, Operator[]>([[null, [PASSING]]]);
  for (const operator of new Set([...slots.flatMap((slot) => writersOf(task).get(slot) ?? []), ...endersOf(task)])) {
    if (reach.mayApply(operator)) append(byRoom, operator.room, { ...operator, steps: reviser.steps(operator.steps) });
  }

  const first = slots.map((slot) => start[slot]);
  const tuples = new Map([[first.join(), first]]);
  for (const tuple of tuples.values()) {
    budget.check();
    if (tuples.size > MAX_TUPLES) throw new OverBudget("memory");
    const known = new Map(slots.map((slot, at) => [slot, tuple[at]]));
    for (const operator of [...(byRoom.get(null) ?? []), ...(byRoom.get(tuple[0]) ?? [])]) {
      for (const { facts, won } of runner.outcomes(operator, known)) {
        if (won) return true;
        const options = slots.map((slot) => {
          const value = facts.get(slot);
          return typeof value === "number" ? [value] : reach.valuesOf(slot);
        });
        for (const next of combinations(options)) tuples.set(next.join(), next);
      }
    }
  }
  return false;
}

const endersOf = perTask((task) =>
  task.operators.filter(({ steps }) => stepsIn(steps).some((step) => step.do === "end")),
);

function* combinations([first, ...rest]: (readonly number[] | null)[]): Generator<number[]> {
  if (first === null) throw new OverBudget("memory");
  if (first === undefined) yield [];
  else for (const others of combinations(rest)) for (const value of first) yield [value, ...others];
}
