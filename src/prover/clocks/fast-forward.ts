/**
 * A long count is only ever compared with a few numbers, so all that matters is which stretch between them it is in.
 * It becomes a few stages, and chance says when it moves on to the next.
 */

import type { Slot } from "../../story/form.ts";
import { isLoss } from "../relaxation/safety.ts";
import { simplified } from "../task/domains.ts";
import { conditionOf } from "../task/reading.ts";
import { revised, stepsIn, stepsOfPlay, termsOf } from "../task/steps.ts";
import type { Step, Task, Term } from "../task/task.ts";
import { constant, isValue, NO, partsOf, YES } from "../task/terms.ts";
import { type Assignment, assignmentsOf, strideOf, writtenBy } from "../task/writing.ts";
import { dwindlingIn } from "./timers.ts";

/** A count with no more values than this is short enough to stay as it is. */
const SHORT = 12;

export interface Clock {
  slot: Slot;
  /** 1 if time raises it, and -1 if time lowers it. */
  way: number;
  /** The stages that last for more than a turn. */
  long: Set<number>;
  stageOf(value: number): number;
}

/** For dead ends, where time can kill, the last turn before a mark is a stage too. No other would show that it is too late. */
export function fastForwarded(task: Task, purpose: "reach" | "dead ends" = "reach"): { task: Task; clocks: Clock[] } {
  let current = task;
  const clocks: Clock[] = [];
  const ahead = purpose === "dead ends" && stepsIn(task.tick).some(isLoss) ? [2, 1, 0] : [1, 0];
  for (const [slot, way] of dwindlingIn(task)) {
    const { min, max } = task.variables[slot];
    const marks = max - min > SHORT ? marksOf(task, slot, way) : null;
    if (!marks) continue;
    // A stage goes by the last value of its stretch, in the order that time passes through them.
    const lasts = [
      ...new Set([...marks.flatMap((mark) => ahead.map((turns) => mark - turns * way)), way > 0 ? max : min]),
    ]
      .filter((value) => value >= min && value <= max)
      .sort((a, b) => way * (a - b));
    const stageOf = (value: number): number => lasts.find((last) => way * (last - value) >= 0) as number;
    const long = new Set(
      lasts.filter((last) => last - way >= min && last - way <= max && stageOf(last - way) === last),
    );
    const step = (each: Step): Step[] => {
      if (each.do !== "set" || each.slot !== slot) return [each];
      return each.value.op === "value"
        ? [{ ...each, value: constant(stageOf(each.value.value)) }]
        : movingOn(each, lasts, long);
    };
    const start = current.start.with(slot, stageOf(current.start[slot]));
    current = revised({ ...current, start }, { step, keepsDraws: false });
    clocks.push({ slot, way, long, stageOf });
  }
  return { task: clocks.length > 0 ? simplified(current) : task, clocks };
}

function movingOn(assignment: Assignment, [stage, ...later]: number[], long: Set<number>): Step[] {
  if (later.length === 0) return [];
  const onward: Step[] = [{ ...assignment, value: constant(later[0]) }];
  const perhaps: Step = { do: "draw", branches: [[], onward].map((steps) => ({ when: YES, weight: 1, steps })) };
  const then = long.has(stage) ? [perhaps] : onward;
  return [{ do: "if", when: isValue(assignment.slot, stage), then, otherwise: movingOn(assignment, later, long) }];
}

/** The numbers that a count is compared with, or null if it is used in any other way. */
function marksOf(task: Task, slot: Slot, way: number): number[] | null {
  const assignments = assignmentsOf(task).get(slot) ?? [];
  const strides = assignments.filter(({ value }) => value.op !== "value");
  if (strides.length > 1 || strideOf(strides[0]) !== way || writtenBy(task.intro).has(slot)) return null;
  const marks: number[] = [];
  const isCount = (term: Term): boolean => term.op === "slot" && term.slot === slot;
  const isOnlyCompared = (term: Term): boolean => {
    const parts = partsOf(term);
    const mark = parts.find((part) => part.op === "value");
    if ((term.op === "==" || term.op === "<") && parts.some(isCount) && mark) return marks.push(mark.value) > 0;
    return !isCount(term) && parts.every(isOnlyCompared);
  };
  const light = [...task.gloom, ...task.things.map((thing) => thing?.light)].map((test) => test ?? NO);
  const terms = stepsOfPlay(task).flatMap((step) => (step === strides[0] ? [] : termsOf(step)));
  return [...terms, ...light, ...task.operators.map(conditionOf)].every(isOnlyCompared) ? marks : null;
}
