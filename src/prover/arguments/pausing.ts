import { forEachOutcome } from "../task/luck.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";

/** The operator with some luck that lets it change nothing in this state, if there is any. */
export function pauseBy(task: Task, operator: Operator, before: State): Move | undefined {
  const state = before.slice();
  let pause: Move | undefined;
  forEachOutcome(runnerOf(task), operator.steps, state, (status, draws) => {
    if (status === "playing" && state.every((value, slot) => value === before[slot])) pause ??= { operator, draws };
  });
  return pause;
}
