/** A filling is one thing's being directly in or on another. */

import type { Place, Slot } from "../../story/form.ts";
import { placeSlotsIn } from "./domains.ts";
import { perTask, stepsIn, termsOf } from "./steps.ts";
import type { Step, Task, Term } from "./task.ts";
import { partsOf } from "./terms.ts";

export interface Filling {
  slot: Slot;
  holder: Place;
}

export const isSameFilling = (one: Filling, other: Filling): boolean =>
  one.slot === other.slot && one.holder === other.holder;

function asFilling(task: Task, slot: Slot, value: Term): Filling | undefined {
  if (value.op !== "value" || !task.things[value.value]) return undefined;
  return placeSlotsIn(task).includes(slot) ? { slot, holder: value.value } : undefined;
}

export const testedBy = (task: Task, term: Term): Filling | undefined =>
  term.op === "==" && term.left.op === "slot" ? asFilling(task, term.left.slot, term.right) : undefined;

export const madeBy = (task: Task, steps: readonly Step[]): Filling[] =>
  stepsIn(steps).flatMap((step) => (step.do === "set" && asFilling(task, step.slot, step.value)) || []);

/** Whether the story looks for it for its own sake, and not in a count or on the way to the library's moving the thing. */
export const isLookedFor = (task: Task, filling: Filling): boolean =>
  lookedForIn(task).some((each) => isSameFilling(each, filling));

const lookedForIn = perTask((task): Filling[] => {
  const fillingsIn = (term: Term): Filling[] => {
    if (term.op === "within") return [{ slot: task.things[term.thing]?.place ?? -1, holder: term.holder }];
    return term.op === "sum" ? [] : [testedBy(task, term) ?? partsOf(term).flatMap(fillingsIn)].flat();
  };
  return [task.tick, ...task.operators.map(({ steps }) => steps)].flatMap((steps) => {
    const written = new Set(stepsIn(steps).flatMap((step) => (step.do === "set" && !step.origin.at ? step.slot : [])));
    return stepsIn(steps)
      .flatMap(termsOf)
      .flatMap(fillingsIn)
      .filter(({ slot }) => !written.has(slot));
  });
});
