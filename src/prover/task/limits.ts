/** The limits on what a player can carry: by weight, and by hands. */

import { remembered } from "../../core/collections.ts";
import { stateSlot } from "../../story/entities.ts";
import type { Slot } from "../../story/form.ts";
import { freesAHand, perTask } from "./steps.ts";
import type { Step, Task } from "./task.ts";
import { writtenBy } from "./writing.ts";

export const isLimited = ({ carryLimit, hands }: Task): boolean => carryLimit !== null || hands !== null;

/** What time sets, apart from where things are and whether they are worn. */
const resetByTime = perTask((task): Set<Slot> => {
  const worn = task.things.map((thing, at) => thing && stateSlot(task.story, at, "worn"));
  return new Set(
    [...writtenBy(task.tick)].filter((slot) => task.variables[slot].kind !== "place" && !worn.includes(slot)),
  );
});

/** A rule that hears of a stowing may set what time then resets. A PUT of its own would be too slow to show that to the take. */
const hurriesARule = (task: Task, stowing: Step): boolean =>
  [...writtenBy([stowing])].some((slot) => resetByTime(task).has(slot));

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
