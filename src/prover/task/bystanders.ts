/** A red herring bears on a win only by filling a socket. Such a bystander needs no other place than that and "away". */

import { append } from "../../core/collections.ts";
import { NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { holdersIn, simplified } from "./domains.ts";
import { testedBy } from "./fillings.ts";
import { counterpart } from "./play.ts";
import { conditionOf, readingOf } from "./reading.ts";
import { slice } from "./slice.ts";
import { Reviser, revised, stepsIn, stepsOfPlay, termsOf } from "./steps.ts";
import type { Operator, Origin, Sketch, Step, Task, Term } from "./task.ts";
import { all, any, constant, equal, isHere, isValue, NO, partsOf, YES } from "./terms.ts";
import { PASSING } from "./waiting.ts";
import { assignmentsOf, writersOf, writtenBy } from "./writing.ts";

/** By a thing's variable: the holders in which it is counted. */
type Counted = ReadonlyMap<Slot, readonly Place[]>;

/**
 * The task is the `real` one with bounds for its tests of room. What a win has `handled` is no bystander,
 * although it too may only be counted, as treasures in their case are.
 */
export function withBystandersAway(real: Task, task: Task, handled: ReadonlySet<Place>): Sketch {
  const holders = holdersIn(task);
  let away = task.things.flatMap((thing, place) =>
    thing && !holders.has(place) && !handled.has(place) ? thing.place : [],
  );
  for (;;) {
    const step = (each: Step): Step[] => (each.do === "set" && away.includes(each.slot) ? [] : [each]);
    const rest = slice(revised(task, { step, keepsDraws: false }));
    const { counted, others } = readsOf(rest);
    const moved = writtenBy([...real.tick, ...rest.operators.flatMap((each) => counterpart(real, each)?.steps ?? [])]);
    const aloof = away.filter((slot) => !others.has(slot) && !(counted.has(slot) && moved.has(slot)));
    if (aloof.length < away.length) {
      away = aloof;
      continue;
    }
    const bystanders = new Map([...counted].filter(([slot]) => away.includes(slot) && assignmentsOf(real).has(slot)));
    const isKnown = (slot: Slot): boolean => assignmentsOf(rest).has(slot) || !assignmentsOf(real).has(slot);
    const added = [meddlingWith, removalsOf].flatMap((operatorsOf) => operatorsOf(bystanders, real, isKnown));
    const operators = [...rest.operators, ...added];
    return { task: simplified({ ...rest, operators }), bystanders: [...bystanders.keys()] };
  }
}

/** The things that sums count, and the variables that are read in any other way. */
function readsOf(task: Task): { counted: Counted; others: Set<Slot> } {
  const [counted, others] = [new Map<Slot, Place[]>(), new Set<Slot>()];
  const visit = (term: Term, isAddend = false): void => {
    const count = isAddend ? testedBy(task, term) : undefined;
    if (count) {
      if (!counted.get(count.slot)?.includes(count.holder)) append(counted, count.slot, count.holder);
    } else if (partsOf(term).length === 0) readingOf(task).ofTerm(term, others);
    else for (const part of partsOf(term)) visit(part, term.op === "sum");
  };
  for (const term of [...stepsOfPlay(task).flatMap(termsOf), ...task.operators.map(conditionOf)]) visit(term);
  return { counted, others };
}

/** A bystander can vanish at any time. It can be put in the way wherever a command could do that, if it were at hand. */
function meddlingWith(bystanders: Counted, real: Task, isKnown: (slot: Slot) => boolean): Operator[] {
  const canTell = (thing: Place): boolean => [...readingOf(real).ofTerm({ op: "sees", thing })].every(isKnown);
  return [...bystanders].flatMap(([slot, holders]) => {
    const moving = (operator: Operator, place: Place, origin: Origin): Operator => {
      const steps: Step[] = [{ do: "set", slot, value: constant(place), origin }];
      return { ...operator, sight: operator.sight.filter(canTell), guard: YES, steps, bound: "upper" };
    };
    const placings = (writersOf(real).get(slot) ?? []).flatMap((operator) =>
      stepsIn(operator.steps).flatMap((step) => {
        if (step.do !== "set" || step.slot !== slot || isHere(step.value)) return [];
        const places = holders.filter((holder) => equal(step.value, constant(holder)) !== NO);
        return places.map((place) => moving(operator, place, step.origin));
      }),
    );
    return [...placings, moving(PASSING, NOWHERE, { at: null, isTimed: false })];
  });
}

/** The operators that name one bystander and pick it up. They change nothing else that matters, and ask only what is known. */
function removalsOf(bystanders: Counted, real: Task, isKnown: (slot: Slot) => boolean): Operator[] {
  return [...bystanders].flatMap(([slot, holders]) => {
    const onlyTakes = ({ sight, steps }: Operator): boolean => {
      const [only, ...others] = stepsIn(steps).flatMap((each) =>
        each.do === "set" && (bystanders.has(each.slot) || isKnown(each.slot)) ? each.value : [],
      );
      const isNamed = sight.some((thing) => real.things[thing]?.place === slot);
      return isNamed && others.length === 0 && only.op === "value" && only.value === PLAYER;
    };
    const step = (each: Step): Step[] =>
      each.do !== "set" ? [each] : each.slot === slot ? [{ ...each, value: constant(NOWHERE) }] : [];
    const isInTheWay = any(holders.map((holder) => isValue(slot, holder)));
    return (writersOf(real).get(slot) ?? [])
      .filter(onlyTakes)
      .map((operator): Operator => {
        const steps = new Reviser({ step, keepsDraws: false }).steps(operator.steps);
        return { ...operator, guard: all([operator.guard, isInTheWay]), steps, bound: "lower" };
      })
      .filter((removal) => [...readingOf(real).ofOperator(removal)].every((read) => read === slot || isKnown(read)));
  });
}
