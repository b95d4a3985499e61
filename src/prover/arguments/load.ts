/**
 * The other arguments let the player carry any amount. This one shows that the carry limit then changes nothing. A
 * player with full hands keeps the rest in a pile on the floor, picks up what each move needs, and ferries the pile
 * along a thing at a time, since every step can be taken back.
 */

import { HERE, NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { only } from "../symbolic/values.ts";
import { surroundingsOf } from "../task/domains.ts";
import { statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import { PASSING } from "../task/slice.ts";
import { stepsIn, termsOf, withoutPassing } from "../task/steps.ts";
import type { Holding, Operator, Step, Term } from "../task/task.ts";
import { NO, partsOf } from "../task/terms.ts";
import { writersOf, writtenBy } from "../task/writing.ts";
import type { Case } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Stage } from "./stages.ts";

export class Load {
  readonly #portable: Place[];
  /** The things that can be put down and picked up at will, wherever anything can. */
  readonly #cargo: Set<Place>;
  /** The rooms in which no pile can be counted on. */
  readonly #pileless: Set<Place>;
  readonly #thingBySlot = new Map<Slot, Place>();

  /** `whole` has every thing that can be carried, whether or not a win depends on it. */
  constructor(
    private readonly whole: Model,
    private readonly limit: number,
  ) {
    const { task, reach } = whole;
    for (const [place, thing] of task.things.entries()) if (thing) this.#thingBySlot.set(thing.place, place);
    this.#portable = [...this.#thingBySlot.values()].filter((thing) =>
      reach.mayHold({ op: "within", thing, holder: PLAYER }),
    );
    const refusing = new Map(this.#portable.map((thing) => [thing, this.#roomsRefusing(thing)]));
    const rooms = task.domains[HERE] ?? [];
    const fewest = [...refusing.values()].reduce((best, some) => (some.size < best.size ? some : best), new Set(rooms));
    this.#pileless = fewest;
    const watched = this.#watched();
    const isFree = (thing: Place): boolean => [...(refusing.get(thing) ?? [])].every((room) => fewest.has(room));
    this.#cargo = new Set(this.#portable.filter((thing) => isFree(thing) && !watched.has(thing)));
  }

  /** An operator that the limit may get in the way of, or null if there is none. */
  hindered(model: Model, cases: readonly Case[], ledger: Ledger, stages: readonly Stage[]): Operator | null {
    const { task } = model;
    const needs = new Map(
      task.operators.map((operator) => [operator, this.#named(conditionOf(operator), operator.steps)]),
    );
    const needsOf = (operators: readonly Operator[]): Place[] =>
      operators.flatMap((operator) => needs.get(operator) ?? []);
    const always = [...this.#named(NO, task.tick), ...this.#portable.filter((thing) => this.#isStuckInHand(thing))];
    const weight = (things: readonly Place[]): number =>
      new Set([...always, ...things].flatMap((thing) => this.#unit(thing))).size;
    const heaviest = (things: readonly Place[]): number =>
      Math.max(0, ...things.map((thing) => this.#unit(thing).length));
    const isEverDark = task.gloom.some((gloom) => gloom && gloom !== NO);
    const light = isEverDark ? heaviest(this.#portable.filter((thing) => task.things[thing]?.light !== NO)) : 0;
    const ferried = heaviest([...this.#cargo]);

    const isPileless = (room: Place): boolean => this.#pileless.has(room) || task.gloom[room] !== NO;
    const walks = cases.filter(
      ({ operator, undo, residue }) => !residue.has(HERE) && undo.length > 0 && writtenBy(operator.steps).has(HERE),
    );
    const roundTrip = ({ operator, undo }: Case): Operator[] => [operator, ...undo.map((move) => move.operator)];
    const crossings = walks.filter((walk) => roundTrip(walk).some(({ room }) => room === null || isPileless(room)));
    const forCrossing = needsOf(crossings.flatMap(roundTrip));
    const tooHeavy =
      task.operators.find((operator) => {
        const isCrossing = operator.room === null || isPileless(operator.room);
        return (
          weight([...needsOf([operator]), ...(isCrossing ? forCrossing : [])]) + (isCrossing ? light : 0) > this.limit
        );
      }) ??
      walks.find(
        (walk) =>
          weight(crossings.includes(walk) ? forCrossing : needsOf(roundTrip(walk))) + light + ferried > this.limit,
      )?.operator;
    if (tooHeavy) return tooHeavy;

    for (const { state, win = [] } of stages) {
      const states = statesAlong(task, state, win);
      if (win.length > 0 && this.#pileless.size > 0 && states.every((each) => this.#pileless.has(each[HERE])))
        return win[0].operator;
      for (const [at, move] of win.entries()) {
        // The pile stays behind at a cut.
        if (ledger.lastingAt(states[at], move)?.change.weight !== "cut") continue;
        const wanted = needsOf(win.slice(at).map(({ operator }) => operator));
        const brought = wanted.filter((thing) =>
          model.runner.holds({ op: "within", thing, holder: PLAYER }, states[at]),
        );
        if (weight(brought) > this.limit) return move.operator;
      }
    }
    return task.operators.find((operator) => isChangedByFullHands(model, operator)) ?? null;
  }

  /** A thing, with all that could be in it and can't be taken out. */
  #unit(thing: Place): Place[] {
    const { task } = this.whole;
    const isSealed = !this.#canBeOpened(thing);
    const inside = this.#portable.filter((other) => surroundingsOf(task)[other].has(thing));
    return [thing, ...inside.filter((other) => isSealed || !this.#cargo.has(other))];
  }

  #isStuckInHand(thing: Place): boolean {
    return !this.#cargo.has(thing) && this.whole.reach.has((this.whole.task.things[thing] as Holding).place, PLAYER);
  }

  #canBeOpened(thing: Place): boolean {
    const { open } = this.whole.task.things[thing] as Holding;
    if (open === null) return true;
    const world = this.whole.worldIn(null);
    return (
      this.#roomsWithout(this.whole.bdd.and(world.holds({ op: "sees", thing }), world.is(open, 0)), open, 1).size === 0
    );
  }

  /** The rooms in which, with light, the thing may be impossible to put down or to pick up again. */
  #roomsRefusing(thing: Place): Set<Place> {
    const { bdd, task } = this.whole;
    const world = this.whole.worldIn(null);
    const { place } = task.things[thing] as Holding;
    const inView = bdd.minus(world.holds({ op: "sees", thing }), world.holds({ op: "dark", room: null }));
    const carried = bdd.and(inView, world.holds({ op: "within", thing, holder: PLAYER }));
    const lying = bdd.and(inView, world.values.equal(world.get(place), world.get(HERE)));
    return new Set([...this.#roomsWithout(carried, place, null), ...this.#roomsWithout(lying, place, PLAYER)]);
  }

  /** The rooms of those states in which no operator does just this. A null value is the player's room. */
  #roomsWithout(states: Bdd, slot: Slot, value: number | null): Set<Place> {
    const { bdd, task, invariants } = this.whole;
    const world = this.whole.worldIn(null);
    let rest = states;
    for (const operator of writersOf(task).get(slot) ?? []) {
      if (operator.room !== null || operator.sight.length > 1 || rest === NEVER) continue;
      const turn = new SymbolicTurn(world, withoutPassing(operator));
      const others = [...turn.world.written.keys()].filter((other) => other !== slot);
      const isDone = world.values.equal(turn.world.get(slot), value === null ? world.get(HERE) : only(value));
      rest = bdd.minus(rest, bdd.all([turn.goesOn, isDone, turn.world.agrees(world, others)]));
    }
    const rooms = task.domains[HERE] ?? [];
    return new Set(rest === NEVER ? [] : rooms.filter((room) => invariants.example(rest, { room })));
  }

  /** The things for which some other move can tell a pile from being carried, or being in a bag from being held. */
  #watched(): Set<Place> {
    const { task } = this.whole;
    const watched = new Set<Place>();
    for (const { guard, steps } of [...task.operators, { guard: NO, steps: task.tick }]) {
      const moved = writtenBy(steps);
      for (const term of [guard, ...stepsIn(steps).flatMap(termsOf)].flatMap(withParts)) {
        const thing =
          term.op === "=="
            ? this.#thingIn(term.left)
            : term.op === "sees" || term.op === "near"
              ? term.thing
              : undefined;
        if (thing === undefined || moved.has((task.things[thing] as Holding).place)) continue;
        if (
          term.op !== "==" ||
          !(this.#isFixedPlace(term.right) || (term.right.op === "value" && term.right.value === PLAYER))
        ) {
          watched.add(thing);
        }
      }
    }
    return watched;
  }

  /** The portable things that must be just where they would be with no limit, for these steps to go the same way. */
  #named(condition: Term, steps: readonly Step[]): Place[] {
    const terms = [condition, ...stepsIn(steps).flatMap(termsOf)].flatMap(withParts);
    const named = terms.flatMap((term) => {
      if (term.op === "==") return this.#isFixedPlace(term.right) ? [] : (this.#thingIn(term.left) ?? []);
      return "thing" in term ? term.thing : [];
    });
    return [...new Set(named)].filter((thing) => this.#portable.includes(thing));
  }

  #thingIn(term: Term): Place | undefined {
    return term.op === "slot" ? this.#thingBySlot.get(term.slot) : undefined;
  }

  #isFixedPlace(term: Term): boolean {
    if (term.op !== "value") return false;
    return (
      term.value === NOWHERE ||
      (this.whole.task.things[term.value] !== undefined && !this.#portable.includes(term.value))
    );
  }
}

const withParts = (term: Term): Term[] => [term, ...partsOf(term).flatMap(withParts)];

/** Full hands must only ever make a move fail, as if the player had waited. */
function isChangedByFullHands(model: Model, operator: Operator): boolean {
  const { bdd, task, invariants } = model;
  const asks = (steps: readonly Step[]): boolean =>
    stepsIn(steps)
      .flatMap(termsOf)
      .flatMap(withParts)
      .some(({ op }) => op === "fits");
  if (asks(task.tick)) return true;
  if (!asks(operator.steps)) return false;
  const first = model.worldIn(operator.room);
  const full = new SymbolicTurn(first.copy("full"), operator);
  const alike = [
    model.turnOf(operator),
    ...(model.waiting || task.tick.length === 0 ? [new SymbolicTurn(first, PASSING)] : []),
  ];
  const isAlike = alike.map(({ world, goesOn }) =>
    bdd.and(goesOn, world.agrees(full.world, new Set([...world.written.keys(), ...full.world.written.keys()]))),
  );
  return invariants.example(bdd.minus(full.goesOn, bdd.any(isAlike)), operator) !== null;
}
