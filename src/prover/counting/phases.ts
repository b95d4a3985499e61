/** The relaxation forgets the order of events. Cut into phases at a door that slams, it remembers enough. */

import { HERE, type Slot } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Operator, State, Task } from "../task/task.ts";
import { isOneWay, isStorys, writersOf, writtenBy } from "../task/writing.ts";
import { AbstractRunner } from "./abstract-runner.ts";

type Values = (slot: Slot) => readonly number[];

/** True if no luck wins, whenever the player first goes each way through some passage that leaves a lasting mark. */
export function isShutOut(task: Task, state: State, budget: Budget): boolean {
  const isBarredBy = (turningPoints: Operator[]): boolean =>
    attempt(() => mayWin(task, (slot) => [state[slot]], turningPoints, budget)) === false;
  return markingPassagesOf(task).some(isBarredBy);
}

/** Each play uses none of the turning points, or has a first use of one, after which that one is an ordinary move. */
function mayWin(task: Task, start: Values, turningPoints: readonly Operator[], budget: Budget): boolean {
  budget.check();
  const reach = relaxationOf(task).reach(start, { without: new Set(turningPoints) });
  if (reach.canWin) return true;
  const runner = new AbstractRunner(task, reach);
  return turningPoints.some((operator) => {
    const { room } = operator;
    if (room !== null && !reach.has(HERE, room)) return false;
    const others = turningPoints.filter((other) => other !== operator);
    return runner.outcomes(operator, new Map(room === null ? [] : [[HERE, room]])).some(({ facts, written, won }) => {
      const after: Values = (slot) => {
        const value = facts.get(slot);
        const values = value === undefined ? reach.valuesOf(slot) : value === null ? task.domains[slot] : [value];
        if (values === null) throw new OverBudget("memory");
        return values;
      };
      // A refusal changes nothing, so it is no first use.
      return won || (written.length > 0 && mayWin(task, after, others, budget));
    });
  });
}

/** Each move that sets a flag for good as it takes the player elsewhere, with a move that leads the other way. */
const markingPassagesOf = perTask((task): Operator[][] => {
  const moves = writersOf(task).get(HERE) ?? [];
  const isLasting = (slot: Slot): boolean =>
    task.variables[slot].kind === "flag" && isOneWay(task, slot, task.start[slot]);
  return moves
    .filter((move) => isStorys(move) && [...writtenBy(move.steps)].some(isLasting))
    .flatMap((move) => moves.filter((back) => leadsTo(back, move) && leadsTo(move, back)).map((back) => [move, back]));
});

const leadsTo = ({ steps }: Operator, { room }: Operator): boolean =>
  stepsIn(steps).some(
    (step) => step.do === "set" && step.slot === HERE && step.value.op === "value" && step.value.value === room,
  );
