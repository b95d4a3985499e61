/** The limits on what a player can carry: by weight, and by hands. */

import { remembered } from "../../core/collections.ts";
import { clockworkOf } from "./reading.ts";
import { freesAHand, stepsIn } from "./steps.ts";
import type { Step, Task } from "./task.ts";

export const isLimited = ({ carryLimit, hands }: Task): boolean => carryLimit !== null || hands !== null;

/** A rule that hears of a stowing may do what time bears on. It then matters that a PUT of its own would take a turn. */
function hurriesARule(task: Task, stowing: Step): boolean {
  const ruled = stepsIn([stowing]).flatMap((step) => (step.do === "set" && step.origin.at ? step.slot : []));
  return ruled.some((slot) => clockworkOf(task).has(slot));
}

/** What is done only to free a hand is left out, since an operator of its own can do it. */
export function withoutLimits(task: Task): Task {
  const isNeedless = remembered((stowing: Step): boolean => !hurriesARule(task, stowing));
  const unburdened = (steps: readonly Step[]): Step[] =>
    steps.flatMap((step): Step[] => {
      if (step.do !== "if") return [step];
      if (freesAHand(step)) return isNeedless(step) ? [] : [step];
      return [{ ...step, then: unburdened(step.then), otherwise: unburdened(step.otherwise) }];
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
