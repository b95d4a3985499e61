import { HERE, type Place, type Slot } from "../../story/form.ts";
import { roomsAround, surroundingsOf } from "./domains.ts";
import { perTask, stepsIn, termsOf } from "./steps.ts";
import type { Operator, Task, Term } from "./task.ts";
import { all, isValue, NO, partsOf } from "./terms.ts";

/** Where an operator applies, as one test. */
export function conditionOf(operator: Operator): Term {
  if (!conditions.has(operator)) conditions.set(operator, joinedCondition(operator));
  return conditions.get(operator) as Term;
}

const conditions = new WeakMap<Operator, Term>();

function joinedCondition({ room, sight, guard }: Operator): Term {
  return all([
    ...(room === null ? [] : [isValue(HERE, room)]),
    ...sight.map((thing): Term => ({ op: "sees", thing })),
    guard,
  ]);
}

/** Says which variables the value of a term can depend on. */
export class Reading {
  readonly #around = new Map<Place, Slot[]>();
  readonly #byRoom = new Map<Place | null, Slot[]>();

  constructor(private readonly task: Task) {}

  ofTerm(term: Term, found = new Set<Slot>()): Set<Slot> {
    for (const slot of this.#own(term)) found.add(slot);
    for (const part of partsOf(term)) this.ofTerm(part, found);
    return found;
  }

  /** Not those that only the tick reads. */
  ofOperator(operator: Operator): Set<Slot> {
    const found = this.ofTerm(conditionOf(operator));
    for (const term of stepsIn(operator.steps).flatMap(termsOf)) this.ofTerm(term, found);
    return found;
  }

  #own(term: Term): readonly Slot[] {
    const { things, carryLimit, hands } = this.task;
    switch (term.op) {
      case "slot":
        return [term.slot];
      case "within":
        return this.#chain(term.thing).flatMap((each) => things[each]?.place ?? []);
      case "near":
        return this.#exposure(term.thing);
      case "sees": {
        const rooms = roomsAround(this.task, term.thing) ?? [null];
        return [...this.#exposure(term.thing), ...rooms.flatMap((room) => this.#light(room))];
      }
      case "dark":
        return this.#light(term.room);
      case "fits":
        return carryLimit === null ? [] : things.flatMap((thing) => thing?.place ?? []);
      case "spare":
        return [...(hands?.filledBy.values() ?? [])].flatMap((test) => [...this.ofTerm(test)]);
      default:
        return [];
    }
  }

  /** The thing and all that could hold it. */
  #chain(thing: Place): Place[] {
    return [thing, ...surroundingsOf(this.task)[thing]].filter((place) => this.task.things[place]);
  }

  #exposure(thing: Place): Slot[] {
    let slots = this.#around.get(thing);
    if (!slots) {
      const [own, ...holders] = this.#chain(thing).flatMap((each) => this.task.things[each] ?? []);
      slots = [HERE, own.place, ...holders.flatMap(({ place, open }) => (open === null ? [place] : [place, open]))];
      this.#around.set(thing, slots);
    }
    return slots;
  }

  #light(room: Place | null): Slot[] {
    let slots = this.#byRoom.get(room);
    if (!slots) {
      const { gloom, things } = this.task;
      const glooms = (room === null ? gloom : [gloom[room]]).flatMap((test) => (test && test !== NO ? test : []));
      const lamps = things.flatMap((thing, place): Term[] =>
        thing && thing.light !== NO ? [thing.light, { op: "near", thing: place }] : [],
      );
      const found = new Set<Slot>(glooms.length > 0 ? [HERE] : []);
      for (const term of glooms.length > 0 ? [...glooms, ...lamps] : []) this.ofTerm(term, found);
      slots = [...found];
      this.#byRoom.set(room, slots);
    }
    return slots;
  }
}

export const readingOf = perTask((task) => new Reading(task));
