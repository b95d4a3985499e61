/** Guesses at the moves that a search can put off until it has found most states. A wrong guess costs only time. */

import { PLAYER, type Place } from "../../story/form.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Move, Operator, Task, Term } from "../task/task.ts";
import { all, any, isValue, not, YES } from "../task/terms.ts";

/** A bag for no more things than this costs little wherever it lies. */
const FEW = 3;

const placesOf = (task: Task, thing: Place): readonly Place[] => task.domains[task.things[thing]?.place ?? -1] ?? [];

const isIn = (task: Task, thing: Place, place: Place): Term => isValue(task.things[thing]?.place ?? -1, place);

export const bagsIn = perTask((task): Place[] => {
  const things = [...task.things.keys()];
  const contentsOf = (bag: Place): Place[] => things.filter((thing) => placesOf(task, thing).includes(bag));
  return things.filter((bag) => placesOf(task, bag).includes(PLAYER) && contentsOf(bag).length > FEW);
});

/** Where the library leaves things for the operator. Null is wherever the player is. */
function leftBy(task: Task, { steps, sight }: Operator): (Place | null)[] {
  return stepsIn(steps).flatMap((step) => {
    if (step.do !== "set" || step.origin.at) return [];
    const into = step.value.op === "value" ? step.value.value : null;
    return into !== PLAYER && sight.some((thing) => task.things[thing]?.place === step.slot) ? [into] : [];
  });
}

/** All operators but those that leave a thing where neither the story nor the win does. */
export function purposefulIn(task: Task, win: readonly Move[]): Set<Operator> {
  const inWin = new Set(win.map(({ operator }) => operator.command));
  return new Set(task.operators.filter((each) => inWin.has(each.command) || leftBy(task, each).length === 0));
}

/** Whether the operator puts a thing into a bag. */
export function fillsABag(task: Task, operator: Operator): boolean {
  return leftBy(task, operator).some((into) => into !== null && bagsIn(task).includes(into));
}

/** That the operator is about nothing but a bag in hand, or a thing in one. */
export function isUnpacking(task: Task, { sight }: Operator): Term {
  const [thing] = sight;
  const bags = bagsIn(task).filter(
    (bag) => sight.length === 1 && (bag === thing || placesOf(task, thing).includes(bag)),
  );
  return any(bags.map((bag) => all([isIn(task, bag, PLAYER), bag === thing ? YES : isIn(task, thing, bag)])));
}

/** That each bag which the operator reaches into is in hand. One on the floor is far more costly, as it may be in any room. */
export function withBagsInHand(task: Task, { sight }: Operator): Term {
  const reachedInto = sight.flatMap((thing) =>
    bagsIn(task)
      .filter((bag) => placesOf(task, thing).includes(bag))
      .map((bag) =>
        sight.includes(bag) ? isIn(task, bag, PLAYER) : any([not(isIn(task, thing, bag)), isIn(task, bag, PLAYER)]),
      ),
  );
  return all(reachedInto);
}
