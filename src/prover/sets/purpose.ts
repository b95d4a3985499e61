import { PLAYER, type Place } from "../../story/form.ts";
import { stepsIn } from "../task/steps.ts";
import type { Move, Operator, Task, Term } from "../task/task.ts";
import { all, any, isValue, not } from "../task/terms.ts";

/** A bag for no more things than this costs little wherever it lies. */
const FEW = 3;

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

/** That each bag which the operator reaches into is in hand. One on the floor is far more costly, as it may be in any room. */
export function withBagsInHand(task: Task, { sight }: Operator): Term {
  const placesOf = (thing: Place): readonly Place[] => task.domains[task.things[thing]?.place ?? -1] ?? [];
  const isIn = (thing: Place, place: Place): Term => isValue(task.things[thing]?.place ?? -1, place);
  const isBag = (thing: Place): boolean =>
    placesOf(thing).includes(PLAYER) && task.things.filter((_, other) => placesOf(other).includes(thing)).length > FEW;
  const reachedInto = sight.flatMap((thing) =>
    placesOf(thing)
      .filter(isBag)
      .map((bag) => (sight.includes(bag) ? isIn(bag, PLAYER) : any([not(isIn(thing, bag)), isIn(bag, PLAYER)]))),
  );
  return all(reachedInto);
}
