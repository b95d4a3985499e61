/** Where a story can't be won for want of hands, time or coins, this finds out which by lifting one limit at a time. */

import { counted } from "../../core/words.ts";
import type { Budget } from "../budget.ts";
import { plan } from "../planner/plan.ts";
import { isLoss } from "../relaxation/safety.ts";
import { startsOf } from "../task/play.ts";
import { revised, stepsOfPlay } from "../task/steps.ts";
import type { Step, Task } from "../task/task.ts";
import { assignmentsOf, strideOf } from "../task/writing.ts";
import { countInWords } from "../words/values.ts";

const MOST_TOLD = 2;

/** In words, and as a task. */
type Change = [string, () => Task];

/** Sentences for the author, each of which names a change after which a win was found. */
export function remediesFor(task: Task, budget: Budget): string[] {
  const changes = [...easierThan(task)];
  const told: string[] = [];
  for (const [at, [change, eased]] of changes.entries()) {
    if (told.length === MOST_TOLD || budget.secondsLeft === 0) break;
    const easier = eased();
    const options = { luck: "best", budget: budget.share(2 / (changes.length - at + 1)), isRough: true } as const;
    if (startsOf(easier).some((start) => typeof plan(easier, start, "win", options) !== "string"))
      told.push(`It could be won if ${change}.`);
  }
  return told;
}

function* easierThan(task: Task): Generator<Change> {
  const { story, carryLimit, hands } = task;
  const without = (isLeftOut: (step: Step) => boolean) => (): Task =>
    revised(task, { step: (step) => (isLeftOut(step) ? [] : [step]), keepsDraws: false });
  if (carryLimit !== null)
    yield [`the player could carry more than ${counted(carryLimit, "thing")}`, () => ({ ...task, carryLimit: null })];
  if (hands) yield [`the player had more than ${counted(hands.most, "hand")}`, () => ({ ...task, hands: null })];
  for (const [slot, assignments] of assignmentsOf(task)) {
    for (const way of new Set(assignments.map((step) => Math.sign(strideOf(step) ?? 0)).filter(Boolean))) {
      const isStride = (step: Step): boolean =>
        step.do === "set" && step.slot === slot && way * (strideOf(step) ?? 0) > 0;
      yield [`${countInWords(story, slot)} did not ${way < 0 ? "run down" : "rise"}`, without(isStride)];
    }
  }
  if (stepsOfPlay(task).some(isLoss)) yield ["nothing on the way lost the game", without(isLoss)];
}
