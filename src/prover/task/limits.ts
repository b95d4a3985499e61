/** The limits on what a player can carry: by weight, and by hands. */

import { remembered } from "../../core/collections.ts";
import { stateSlot, thingsWith } from "../../story/entities.ts";
import { freesAHand, stepsIn } from "./steps.ts";
import type { Step, Task } from "./task.ts";
import type { Assignment } from "./writing.ts";

export const isLimited = ({ carryLimit, hands }: Task): boolean => carryLimit !== null || hands !== null;

/** A PUT of its own may be refused or come too late, which makes a difference if the story takes notice of what is stowed. */
function isMoreThanAPut({ story, hands, things, variables }: Task, stowing: Step): boolean {
  const worn = things.map((thing, at) => thing && stateSlot(story, at, "worn"));
  const isPacking = ({ slot, value }: Assignment): boolean =>
    worn.includes(slot) ||
    (variables[slot].kind === "place" && value.op === "value" && thingsWith(story, "holdall").includes(value.value));
  return !!hands?.isStowingTested || stepsIn([stowing]).some((step) => step.do === "set" && !isPacking(step));
}

/** What is done only to free a hand is left out, where an operator of its own can do it. */
export function withoutLimits(task: Task): Task {
  const isNeedless = remembered((stowing: Step): boolean => !isMoreThanAPut(task, stowing));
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
