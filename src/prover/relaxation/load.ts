import { PLAYER } from "../../story/form.ts";
import { placeSlotsIn } from "../task/domains.ts";
import type { Task, Term } from "../task/task.ts";
import { not } from "../task/terms.ts";

/**
 * A test of the load, turned so that it holds with empty hands: `fits`, or a comparison of a count of carried things.
 * The relaxation takes it to hold, and the search makes room when it does not.
 */
export function asLoadTest(task: Task, test: Term): Term | undefined {
  if (test.op === "fits" || test.op === "spare") return test;
  if (test.op !== "==" && test.op !== "<") return undefined;
  const [count, limit] = test.left.op === "sum" ? [test.left, test.right] : [test.right, test.left];
  if (count.op !== "sum" || limit.op !== "value" || limit.value <= 0) return undefined;
  const isCarrying = (term: Term): boolean => {
    if (term.op === "within") return term.holder === PLAYER;
    if (term.op !== "==" || term.left.op !== "slot" || term.right.op !== "value" || term.right.value !== PLAYER)
      return false;
    return placeSlotsIn(task).includes(term.left.slot);
  };
  if (!count.parts.every(({ times, of }) => times > 0 && isCarrying(of))) return undefined;
  return test.op === "<" && count === test.left ? test : not(test);
}
