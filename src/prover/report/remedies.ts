/** Where a story can't be won for want of hands, time or coins, this finds out which by lifting one limit at a time. */

import { counted } from "../../core/words.ts";
import type { Budget } from "../budget.ts";
import { plan } from "../planner/plan.ts";
import { isLoss } from "../relaxation/safety.ts";
import { isLimited, withoutLimits } from "../task/limits.ts";
import { startsOf } from "../task/play.ts";
import { revised, stepsOfPlay } from "../task/steps.ts";
import type { Step, Task } from "../task/task.ts";
import { assignmentsOf, strideOf } from "../task/writing.ts";
import { variableInWords } from "../words/values.ts";

const MOST_TOLD = 2;

/** Sentences for the author, each of which names a change after which a win was found. */
export function remediesFor(task: Task, budget: Budget): string[] {
  const changes = [...easierThan(task)];
  const helps = ([, easier]: [string, Task], at: number): boolean => {
    const options = { luck: "best", budget: budget.share(2 / (changes.length - at + 1)), isRough: true } as const;
    return startsOf(easier).some((start) => typeof plan(easier, start, "win", options) !== "string");
  };
  return changes
    .filter(helps)
    .slice(0, MOST_TOLD)
    .map(([change]) => `It could be won if ${change}.`);
}

function* easierThan(task: Task): Generator<[string, Task]> {
  const { story, carryLimit, hands } = task;
  const without = (isLeftOut: (step: Step) => boolean): Task =>
    revised(task, { step: (step) => (isLeftOut(step) ? [] : [step]), keepsDraws: false });
  if (isLimited(task)) {
    const most = Math.min(carryLimit ?? Number.POSITIVE_INFINITY, hands?.most ?? Number.POSITIVE_INFINITY);
    yield [`the player could carry more than ${counted(most, "thing")}`, withoutLimits(task)];
  }
  for (const [slot, assignments] of assignmentsOf(task)) {
    const timer = story.timers.some(({ left }) => left === slot) ? "the timer " : "";
    for (const way of new Set(assignments.map((step) => Math.sign(strideOf(step) ?? 0)).filter(Boolean))) {
      const isStride = (step: Step): boolean =>
        step.do === "set" && step.slot === slot && way * (strideOf(step) ?? 0) > 0;
      yield [`${timer}${variableInWords(story, slot)} did not ${way < 0 ? "run down" : "rise"}`, without(isStride)];
    }
  }
  if (stepsOfPlay(task).some(isLoss)) yield ["nothing on the way lost the game", without(isLoss)];
}
