import { PLAYER } from "../../story/form.ts";
import { stepsIn } from "../task/steps.ts";
import type { Move, Operator, Task } from "../task/task.ts";

/** A guess at the operators that are of use: all but those that leave a thing where neither the story nor the win does. */
export function purposefulIn(task: Task, win: readonly Move[]): Set<Operator> {
  const inWin = new Set(win.map(({ operator }) => operator.command));
  const makesAMess = ({ steps, sight }: Operator): boolean =>
    stepsIn(steps).some(
      (step) =>
        step.do === "set" &&
        !step.origin.at &&
        !(step.value.op === "value" && step.value.value === PLAYER) &&
        sight.some((thing) => task.things[thing]?.place === step.slot),
    );
  return new Set(task.operators.filter((operator) => inWin.has(operator.command) || !makesAMess(operator)));
}
