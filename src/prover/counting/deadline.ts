/** The relaxation has time for anything. But before a deadline, no count can move by more than the turns that are left. */

import { remembered } from "../../core/collections.ts";
import type { Slot, Timer } from "../../story/form.ts";
import { countdownOf, fuelsOf, losingTimers } from "../clocks/timers.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { isLoss } from "../relaxation/safety.ts";
import { readingOf } from "../task/reading.ts";
import { perTask, revised } from "../task/steps.ts";
import type { State, Step, Task, Term } from "../task/task.ts";
import { assignmentsOf, strideOf } from "../task/writing.ts";

/** True if a losing timer must ring before a win, and before anything can stop it or put it back. */
export function isOutOfTime(task: Task, state: State): boolean {
  return losingTimers(task).some((timer) => {
    if (!state[timer.running] || !alwaysLoses(task, timer)) return false;
    const spans = new Map(
      [...fuelsOf(task)].flatMap(([slot, way]) => spanOf(task, state, slot, way, state[timer.left])),
    );
    spans.delete(timer.left);
    const start = (slot: Slot): readonly number[] => spans.get(slot) ?? [state[slot]];
    return (
      spans.size > 0 && !relaxationOf(reprievesOf(task)(timer)).reach(start, { pinned: new Set(spans.keys()) }).canWin
    );
  });
}

/** Whether nothing but its own count has a say in the loss. */
function alwaysLoses(task: Task, timer: Timer): boolean {
  const isOwn = (test: Term): boolean =>
    [...readingOf(task).ofTerm(test)].every((slot) => slot === timer.left || slot === timer.running);
  const loses = (step: Step): boolean =>
    isLoss(step) || (step.do === "if" && isOwn(step.when) && step.then.some(loses));
  return loses(countdownOf(task, timer) as Step);
}

/** All the values that a count can have within so many turns. There is none if it could run out. */
function spanOf(task: Task, state: State, slot: Slot, way: number, turns: number): [Slot, number[]][] {
  const assignments = assignmentsOf(task).get(slot) ?? [];
  const [stride, ...others] = assignments.filter(({ value }) => value.op !== "value");
  if (others.length > 0 || strideOf(stride) !== way) return [];
  const given = [state[slot], ...assignments.flatMap(({ value }) => (value.op === "value" ? value.value : []))];
  const [least, most] = [Math.min(...given) - (way < 0 ? turns : 0), Math.max(...given) + (way > 0 ? turns : 0)];
  const { min, max } = task.variables[slot];
  if (way < 0 ? least <= min : most >= max) return [];
  return [[slot, Array.from({ length: most - least + 1 }, (_, at) => least + at)]];
}

/** For each timer: the task without its countdown, in which to set the timer in any way is as good as to win. */
const reprievesOf = perTask((task) =>
  remembered((timer: Timer): Task => {
    const tick = task.tick.toSpliced(task.tick.indexOf(countdownOf(task, timer) as Step), 1);
    const step = (each: Step): Step[] =>
      each.do === "set" && (each.slot === timer.left || each.slot === timer.running)
        ? [{ do: "end", status: "won" }]
        : [each];
    return revised({ ...task, tick }, { step, keepsDraws: false });
  }),
);
