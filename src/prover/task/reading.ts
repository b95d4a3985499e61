import { remembered } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import { roomsAround, surroundingsOf } from "./domains.ts";
import { perTask, stepsIn, termsOf } from "./steps.ts";
import type { Operator, Task, Term } from "./task.ts";
import { all, isValue, NO, partsOf } from "./terms.ts";

/** Where an operator applies, as one test. */
export const conditionOf = remembered(
  ({ room, sight, guard }: Operator): Term =>
    all([
      ...(room === null ? [] : [isValue(HERE, room)]),
      ...sight.map((thing): Term => ({ op: "sees", thing })),
      guard,
    ]),
);

/** Says which variables the value of a term can depend on. */
export class Reading {
  /** For the terms that are derived from many variables. */
  readonly #derived = new Map<string, readonly Slot[]>();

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
    if (term.op === "slot") return [term.slot];
    if (!("thing" in term) && term.op !== "dark" && term.op !== "spare") return [];
    const key = `${term.op} ${"thing" in term ? term.thing : term.op === "dark" && term.room}`;
    if (!this.#derived.has(key)) this.#derived.set(key, [...new Set(this.#derivedFrom(term))]);
    return this.#derived.get(key) as Slot[];
  }

  #derivedFrom(term: Term): readonly Slot[] {
    const { things, carryLimit, hands } = this.task;
    switch (term.op) {
      case "within":
        return this.#chain(term.thing).flatMap((each) => things[each]?.place ?? []);
      case "near":
        return this.#exposure(term.thing);
      case "sees": {
        const rooms = roomsAround(this.task, term.thing) ?? [null];
        return [...this.#exposure(term.thing), ...rooms.flatMap((room) => this.#own({ op: "dark", room }))];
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
    const [own, ...holders] = this.#chain(thing).flatMap((each) => this.task.things[each] ?? []);
    return [HERE, own.place, ...holders.flatMap(({ place, open }) => (open === null ? [place] : [place, open]))];
  }

  #light(room: Place | null): Slot[] {
    const { gloom, things } = this.task;
    const glooms = (room === null ? gloom : [gloom[room]]).flatMap((test) => (test && test !== NO ? test : []));
    if (glooms.length === 0) return [];
    const lamps = things.flatMap((thing, place): Term[] =>
      thing && thing.light !== NO ? [thing.light, { op: "near", thing: place }] : [],
    );
    return [HERE, ...[...glooms, ...lamps].flatMap((term) => [...this.ofTerm(term)])];
  }
}

export const readingOf = perTask((task) => new Reading(task));
