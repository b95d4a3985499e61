/** Doors that are locked again, with their keys behind each other, make the sets huge. */

import { PLAYER, type Slot } from "../../story/form.ts";
import { placeSlotsIn } from "../task/domains.ts";
import { movesIn } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Move, Operator, Step, Task } from "../task/task.ts";
import { namedIn, writersOf } from "../task/writing.ts";

/** The variables that the operator's tests and values name, such as the place of a key. */
export const askedBy = (task: Task, operator: Operator): Slot[] =>
  [conditionOf(operator), ...stepsIn(operator.steps).flatMap(termsOf)].flatMap((term) => namedIn(task, term));

/** The library's commands that set a flag back, where all that do so need the same portable thing, and the win makes none. */
export function lockersIn(task: Task, win: readonly Move[]): Operator[] {
  const inWin = new Set(movesIn(task, { moves: win }).map(({ operator }) => operator));
  const portables = placeSlotsIn(task).filter((slot) => task.domains[slot]?.includes(PLAYER));
  const needsAsKey = (operator: Operator, place: Slot): boolean =>
    task.things[operator.sight[0]]?.place !== place && askedBy(task, operator).includes(place);
  return [...writersOf(task)].flatMap(([slot, writers]) => {
    const setsBack = (step: Step): boolean =>
      step.do === "set" &&
      step.slot === slot &&
      !step.origin.at &&
      step.value.op === "value" &&
      step.value.value === task.start[slot];
    const lockers = writers.filter(({ steps }) => stepsIn(steps).some(setsBack));
    if (task.variables[slot].kind !== "flag" || lockers.some((each) => inWin.has(each))) return [];
    return portables.some((key) => lockers.every((each) => needsAsKey(each, key))) ? lockers : [];
  });
}
