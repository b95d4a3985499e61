import { Budget } from "../../src/prover/budget.ts";
import { ground } from "../../src/prover/task/ground.ts";

/** A story's whole task, with no secret drawn. */
export function grounded(story) {
  const values = story.variables.map(({ start }) => start);
  return ground(story, values, new Budget(Number.POSITIVE_INFINITY));
}
