import type { Slot } from "../../story/form.ts";
import { perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Task, Term } from "../task/task.ts";
import { partsOf } from "../task/terms.ts";

/** Fewer operators than this are not worth a second relaxation. */
const MANY = 1000;

/**
 * The task without the operators that only put one thing in another where nothing else asks for it, if there are many.
 * In a large story they are nearly all of its operators, and a plan seldom needs one.
 */
export const withoutStowing = perTask((task): Task | undefined => {
  if (task.operators.length < MANY) return undefined;
  const stowed = new Map(task.operators.map((operator) => [operator, stowedBy(task, operator)]));
  const others = task.operators.filter((operator) => !stowed.get(operator));
  const asked = new Set<string>();
  const note = (term: Term): void => {
    if (term.op === "within") asked.add(pair(task.things[term.thing]?.place as Slot, term.holder));
    if (term.op === "==" && term.left.op === "slot" && term.right.op === "value")
      asked.add(pair(term.left.slot, term.right.value));
    partsOf(term).forEach(note);
  };
  for (const { guard } of others) note(guard);
  stepsIn(task.tick, ...others.map(({ steps }) => steps))
    .flatMap(termsOf)
    .forEach(note);
  const operators = task.operators.filter(
    (operator) => !stowed.get(operator) || asked.has(stowed.get(operator) as string),
  );
  return task.operators.length - operators.length < MANY ? undefined : { ...task, operators };
});

const pair = (slot: Slot, holder: number): string => `${slot} ${holder}`;

/** The thing and its new holder, if the story's own rules have no part in the operator. */
function stowedBy({ things }: Task, { sight, steps }: Operator): string | undefined {
  let stowed: string | undefined;
  for (const step of sight.length < 2 ? [] : stepsIn(steps)) {
    if (step.do === "end" || (step.do === "set" && step.origin.at !== null)) return undefined;
    if (step.do !== "set" || step.value.op !== "value" || !sight.includes(step.value.value)) continue;
    if (sight.some((thing) => things[thing]?.place === step.slot)) stowed = pair(step.slot, step.value.value);
  }
  return stowed;
}
