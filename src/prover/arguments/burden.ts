/** How much a player must carry to make a move, or to ferry a pile along, under one way of reckoning with a limit. */

import { remembered } from "../../core/collections.ts";
import { HERE, NOWHERE, PLAYER, type Place } from "../../story/form.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Step, Task, Term } from "../task/task.ts";
import { NO, partsOf } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import type { Cargo, Limit } from "./cargo.ts";
import type { Case } from "./cases.ts";
import type { FreePlay } from "./load.ts";

const roundTrip = ({ operator, undo }: Case): Operator[] => [operator, ...undo.map((move) => move.operator)];

export class Burden {
  /** The steps that can be taken back. */
  readonly walks: Case[];
  readonly #task: Task;
  /** What is never put down. */
  readonly #always: Place[];
  readonly #heaviestLoose: number;
  readonly #stretches: { rooms: Set<Place>; needs: Place[]; light: number }[];
  readonly #needs = remembered((operator: Operator) => this.#named(conditionOf(operator), operator.steps));

  constructor(
    { model, cases }: FreePlay,
    private readonly cargo: Cargo,
    readonly limit: Limit,
  ) {
    const { task, bdd } = model;
    this.#task = task;
    const isMovedByTime = ({ operator, where }: Case): boolean =>
      model.timed.has(HERE) &&
      bdd.minus(where, model.turnOf(operator).world.agrees(model.worldIn(operator.room), [HERE])) !== NEVER;
    const handling = [...cargo.handling].flatMap(({ guard, steps, sight }) =>
      this.#named(guard, steps).filter((thing) => !sight.includes(thing)),
    );
    this.#always = [...this.#named(NO, task.tick), ...handling, ...limit.stuck];
    const loose = cargo.portable.filter((thing) => !this.#always.includes(thing));
    const heaviest = (things: readonly Place[]): number =>
      Math.max(0, ...things.map((each) => limit.unitOf(each).length));
    this.#heaviestLoose = heaviest(loose);
    this.walks = cases.filter(
      (each) =>
        !each.residue.has(HERE) &&
        each.undo.length > 0 &&
        (writtenBy(each.operator.steps).has(HERE) || isMovedByTime(each)),
    );
    this.#stretches = stretchesOf(task, limit, this.walks.map(roundTrip)).map(({ rooms, trips }) => ({
      rooms,
      needs: [...this.needsOf(trips.flat()), ...this.lightingOf([...rooms])],
      light: heaviest(this.lampsFor([...rooms]).filter((lamp) => loose.includes(lamp))),
    }));
  }

  /** All that can be carried, if any of the rooms can be dark. */
  lampsFor(rooms: readonly Place[]): Place[] {
    const { gloom, things } = this.#task;
    return rooms.some((room) => gloom[room] !== NO)
      ? this.cargo.portable.filter((thing) => things[thing]?.light !== NO)
      : [];
  }

  /** What must be in hand for the rooms to be lit, besides a lamp. */
  lightingOf(rooms: readonly Place[]): Place[] {
    const { gloom, things } = this.#task;
    const tests = [...rooms.map((room) => gloom[room]), ...this.lampsFor(rooms).map((lamp) => things[lamp]?.light)];
    return [...new Set(tests)].flatMap((test) => this.#named(test ?? NO, []));
  }

  needsOf(operators: readonly Operator[]): Place[] {
    return operators.flatMap((operator) => this.#needs(operator));
  }

  /** With all that is never put down. */
  weightOf(things: readonly Place[]): number {
    return new Set([...this.#always, ...things].flatMap(this.limit.unitOf)).size;
  }

  /** One after another, with no pause in which to change what is held. */
  toMake(operators: readonly Operator[]): number {
    const rooms = operators.flatMap(({ room, steps }) => [room, ...goalsOf(steps)]);
    return this.#withCrossing(this.needsOf(operators), rooms);
  }

  toFerry(walk: Case): number {
    return this.#withCrossing(this.needsOf(roundTrip(walk)), roomsOf(roundTrip(walk))) + this.#heaviestLoose;
  }

  /** The most that is carried with these things, in any of these rooms. Null is every room. */
  #withCrossing(things: readonly Place[], rooms: readonly (Place | null)[]): number {
    const met = this.#stretches.filter((stretch) => rooms.some((room) => room === null || stretch.rooms.has(room)));
    return Math.max(
      this.weightOf(things),
      ...met.map(({ needs, light }) => this.weightOf([...things, ...needs]) + light),
    );
  }

  /** The portable things that must be just where they would be with no limit, for these steps to go the same way. */
  #named(condition: Term, steps: readonly Step[]): Place[] {
    const all = stepsIn(steps);
    const isLibrarys = all.every((step) => (step.do === "set" ? !step.origin.at : step.do !== "end"));
    // A bag has no less room for a player who keeps some of its contents in the pile.
    const asked = all.filter((step) => !(isLibrarys && asksForRoom(step)));
    const terms = [condition, ...asked.flatMap(termsOf)];
    const read = terms.flatMap((term) => [...readingOf(this.cargo.whole.task).ofTerm(term)]);
    const disturbing = read.flatMap((slot) => this.cargo.disturbers.get(slot) ?? []);
    const named = terms.flatMap(withParts).flatMap((term) => {
      if (term.op !== "==") return "thing" in term ? term.thing : [];
      if (term.left.op === "slot" && term.right.op === "slot")
        return [term.left.slot, term.right.slot].flatMap((slot) => this.cargo.thingBySlot.get(slot) ?? []);
      const thing = term.left.op === "slot" ? this.cargo.thingBySlot.get(term.left.slot) : undefined;
      const holder = term.right.op === "value" ? term.right.value : PLAYER;
      const isFixed =
        holder === NOWHERE || (this.cargo.whole.task.things[holder] && !this.cargo.portable.includes(holder));
      return thing === undefined || isFixed ? [] : [thing, holder];
    });
    const copied = all.flatMap((step) =>
      step.do === "set" && step.value.op === "slot" ? (this.cargo.thingBySlot.get(step.value.slot) ?? []) : [],
    );
    return [...new Set([...named, ...copied, ...disturbing])].filter((thing) => this.cargo.portable.includes(thing));
  }
}

const goalsOf = (steps: readonly Step[]): (Place | null)[] =>
  stepsIn(steps).flatMap((step) =>
    step.do === "set" && step.slot === HERE ? [step.value.op === "value" ? step.value.value : null] : [],
  );

/** Null is any room, as it is for a trip on which only time moves the player. */
function roomsOf(trip: readonly Operator[]): (Place | null)[] {
  const steps = trip.filter(({ steps }) => writtenBy(steps).has(HERE));
  return writtenBy(trip[0].steps).has(HERE) ? steps.map(({ room }) => room) : [null];
}

/** Rooms in which no pile is left are crossed at one go, so each stretch of them needs all that its round trips do. */
function stretchesOf(
  task: Task,
  { pileless }: Limit,
  trips: Operator[][],
): { rooms: Set<Place>; trips: Operator[][] }[] {
  const bare = (task.domains[HERE] ?? []).filter((room) => pileless.has(room) || task.gloom[room] !== NO);
  let stretches = bare.map((room) => ({ rooms: new Set([room]), trips: [] as Operator[][] }));
  for (const trip of trips) {
    const met = stretches.filter(({ rooms }) => roomsOf(trip).some((room) => room === null || rooms.has(room)));
    const joined = {
      rooms: new Set(met.flatMap(({ rooms }) => [...rooms])),
      trips: [trip, ...met.flatMap((each) => each.trips)],
    };
    if (met.length > 0) stretches = [...stretches.filter((each) => !met.includes(each)), joined];
  }
  return stretches;
}

/** It does something only if fewer than so many things are in certain places. */
function asksForRoom(step: Step): boolean {
  if (step.do !== "if" || step.otherwise.length > 0 || step.when.op !== "<") return false;
  const { left, right } = step.when;
  const isInBag = (term: Term): boolean => term.op === "==" && term.right.op === "value" && term.right.value !== PLAYER;
  return right.op === "value" && left.op === "sum" && left.parts.every(({ times, of }) => times > 0 && isInBag(of));
}

const withParts = (term: Term): Term[] => [term, ...partsOf(term).flatMap(withParts)];
