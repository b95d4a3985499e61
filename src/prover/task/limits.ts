/** The limits on what a player can carry: by weight, and by hands. */

import type { Step, Task } from "./task.ts";

export const isLimited = ({ carryLimit, hands }: Task): boolean => carryLimit !== null || hands !== null;

/** What is done only to free a hand is always something that an operator of its own can do. */
export const freesAHand = (step: Step): boolean =>
  step.do === "if" && step.when.op === "not" && step.when.of.op === "spare" && step.otherwise.length === 0;

export function withoutLimits(task: Task): Task {
  const unburdened = (steps: readonly Step[]): Step[] =>
    steps.flatMap((step): Step[] => {
      if (step.do !== "if") return [step];
      return freesAHand(step) ? [] : [{ ...step, then: unburdened(step.then), otherwise: unburdened(step.otherwise) }];
    });
  const operators =
    task.hands && task.operators.map((operator) => ({ ...operator, steps: unburdened(operator.steps) }));
  return { ...task, carryLimit: null, hands: null, operators: operators ?? task.operators };
}

/** Nothing more can be picked up. */
export const withFullHands = (task: Task): Task => ({
  ...task,
  carryLimit: task.carryLimit === null ? null : 0,
  hands: task.hands && { ...task.hands, most: 0 },
});
