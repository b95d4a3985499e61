/** Guesses at the moves that a search can put off until it has found most states. A wrong guess costs only time. */

import { append } from "../../core/collections.ts";
import { type Command, PLAYER, type Place } from "../../story/form.ts";
import { isLongCount } from "../clocks/timers.ts";
import { placeSlotsIn, placesOf } from "../task/domains.ts";
import { changingIn } from "../task/play.ts";
import { isTwin } from "../task/sketch.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Move, Operator, Origin, State, Task, Term } from "../task/task.ts";
import { all, any, isValue, not, YES } from "../task/terms.ts";
import { waitingIn } from "../task/waiting.ts";
import { assignmentsOf } from "../task/writing.ts";

/** A bag for no more things than this costs little wherever it lies. */
const FEW = 3;
/** A rule that can move this many things is about none of them. */
const MANY = 7;

const isIn = (task: Task, thing: Place, place: Place): Term => isValue(task.things[thing]?.place ?? -1, place);

/** What can go about with many things in it: a bag, or someone who does as they are told. */
const carriersIn = perTask((task): Place[] => {
  const things = [...task.things.keys()];
  const contentsOf = (bag: Place): Place[] => things.filter((thing) => placesOf(task, thing).includes(bag));
  return things.filter((bag) => placesOf(task, bag).length > 2 && contentsOf(bag).length > FEW);
});

export const bagsIn = perTask((task) => carriersIn(task).filter((bag) => placesOf(task, bag).includes(PLAYER)));

/** The parts of the story that move things whatever they are, as the library does. */
const handlersIn = perTask((task): Set<Origin> => {
  const moved = new Map<Origin, Place[]>();
  for (const [thing, holding] of task.things.entries()) {
    const steps = (holding && assignmentsOf(task).get(holding.place)) ?? [];
    for (const origin of new Set(steps.map((step) => step.origin))) append(moved, origin, thing);
  }
  return new Set([...moved].flatMap(([origin, things]) => (!origin.at || things.length >= MANY ? origin : [])));
});

/** Where the operator leaves things as it would any others. Null is wherever the player is. */
function leftBy(task: Task, { steps }: Operator): (Place | null)[] {
  const lasts = new Map(stepsIn(steps).flatMap((step) => (step.do === "set" ? [[step.slot, step]] : [])));
  return [...lasts.values()].flatMap(({ slot, value, origin }) => {
    const into = value.op === "value" ? value.value : null;
    const isLoose = placeSlotsIn(task).includes(slot) && task.domains[slot]?.includes(PLAYER);
    return into !== PLAYER && isLoose && handlersIn(task).has(origin) ? [into] : [];
  });
}

export const leavesAThing = (task: Task, operator: Operator): boolean => leftBy(task, operator).length > 0;

/** Which moves a win suggests are worth making. */
export interface Purpose {
  inWin: ReadonlySet<Command>;
  /** All but those that leave a thing where neither the story nor the win does. */
  operators: ReadonlySet<Operator>;
  /**
   * That no long timer is running, unless the operator only waits, or the win uses it then. To try every move against
   * the clock would tell how far each thing can be fetched in the time. Null if there is no such timer.
   */
  isTimely: ((operator: Operator) => Term) | null;
}

export function purposeIn(task: Task, win: readonly Move[], alongWin: readonly State[]): Purpose {
  const commandsOf = (moves: readonly Move[]): Set<Command> => new Set(moves.map(({ operator }) => operator.command));
  const inWin = commandsOf(win);
  const isPurposeful = (each: Operator): boolean =>
    inWin.has(each.command) || each.bound === "lower" || !leavesAThing(task, each);
  const races = task.story.timers
    .filter(
      ({ left, running }) => isLongCount(task, left) && !task.start[running] && changingIn(task).includes(running),
    )
    .map(({ running }) => ({ running, commands: commandsOf(win.filter((_, at) => alongWin[at][running])) }));
  const isTimely = (operator: Operator): Term => {
    const barring = operator === waitingIn(task) ? [] : races.filter(({ commands }) => !commands.has(operator.command));
    return all(barring.map(({ running }) => isValue(running, 0)));
  };
  return {
    inWin,
    operators: new Set(task.operators.filter(isPurposeful)),
    isTimely: races.length > 0 ? isTimely : null,
  };
}

/** Whether the operator puts a thing into a carrier, or in the way of another. The states that it leads to are the costly ones. */
export function isPutOff(task: Task, operator: Operator): boolean {
  if (operator.bound) return operator.bound === "upper" && !isTwin(task, operator);
  return leftBy(task, operator).some((into) => into !== null && carriersIn(task).includes(into));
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
