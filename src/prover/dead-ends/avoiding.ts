/** The other moves are proved safe for a player who avoids the fatal ones, so the states after those are of no interest. */

import { afterWatching } from "../task/play.ts";
import { Reviser, stepsIn } from "../task/steps.ts";
import type { Operator, Step, Task } from "../task/task.ts";
import { type Assignment, isOneWay } from "../task/writing.ts";
import type { Brief } from "./brief.ts";
import { causesOf, keyOf } from "./causes.ts";

/** A test of whether an assignment is listed as fatal, and is not made by the win in the same way. */
export function avoidedBy({
  versions,
  win,
  alongWin,
  findings,
}: Brief): (operator: Operator, step: Step) => step is Assignment {
  const { timed } = versions;
  const inWin = new Set(win.moves.flatMap((move, at) => causesOf(timed, alongWin[at], move).map(({ key }) => key)));
  // A value that a move gives may be gone again by the end of its turn.
  const given = new Set<string>();
  for (const [at, move] of win.moves.entries())
    afterWatching(timed, alongWin[at], move, (slot, _, state) => given.add(`${slot} ${state[slot]}`));
  return (operator, step): step is Assignment => {
    if (step.do !== "set" || step.origin.isTimed) return false;
    const { origin, slot, value } = step;
    const key = keyOf(timed, operator, origin);
    if (!findings.isListed({ key })) return false;
    const isNew = (value: number): boolean => value !== win.start[slot] && !given.has(`${slot} ${value}`);
    return !inWin.has(key) || (!!origin.at && value.op === "value" && isNew(value.value));
  };
}

/** The task in which those of them that can never be taken back lose at once. The rest may be needed to undo other moves. */
export function withoutFatalMoves(task: Task, brief: Brief): Task {
  const isAvoided = avoidedBy(brief);
  const operators = task.operators.map((operator) => {
    const avoided = stepsIn(operator.steps).filter((step) => isAvoided(operator, step));
    const origins = avoided.flatMap(({ origin, slot }) =>
      origin.at && isOneWay(task, slot, task.start[slot]) ? origin : [],
    );
    const step = (each: Step): Step[] =>
      each.do === "set" && origins.includes(each.origin) ? [{ do: "end", status: "lost" }] : [each];
    return origins.length > 0
      ? { ...operator, steps: new Reviser({ step, keepsDraws: true }).steps(operator.steps) }
      : operator;
  });
  return operators.every((operator, at) => operator === task.operators[at]) ? task : { ...task, operators };
}
