import { append, spreadOver } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { Simulator } from "../planner/simulator.ts";
import { walks } from "../planner/walking.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { codeAt, type Field, NEARBY, type Point, withCode } from "../symbolic/encoding.ts";
import { scenesOf } from "../task/by-room.ts";
import { statesAlong } from "../task/play.ts";
import type { State } from "../task/task.ts";
import { isValue } from "../task/terms.ts";
import { boundTo, isOneWay } from "../task/writing.ts";
import { Learning } from "./learning.ts";
import type { Model } from "./model.ts";

/** One member of a set of states, which breaks no invariant that is known. */
export interface Example {
  state: State;
  point: Point;
  /** Where it differs from the known state that it was taken from. With none, play surely reaches it. */
  strays: Slot[];
  reference: State;
  /** The set, less what the invariants were found to rule out. */
  set: Bdd;
}

export interface Search {
  room: Place | null;
  /** States to take the example from, in place of the known ones. */
  near?: readonly State[];
  /** The values that the example must keep within. */
  within?: Reach;
}

const REFERENCES = 3;
const WALKS = 16;
/** An example that differs from a known state in this few variables is taken without looking further. */
const NEAR_ENOUGH = 2;

/**
 * What holds in every state that play reaches. Most of it is never needed, so an invariant is brought in only when an
 * example breaks it.
 */
export class Invariants {
  /** The variables that never come back to their first value, with that value. */
  readonly oneWay = new Map<Slot, number>();
  readonly #whileUnchanged = new Map<Slot, Reach>();
  #scenes?: ReturnType<typeof scenesOf>;
  readonly #learning: Learning;
  readonly #ranges = new Map<string, Bdd>();
  readonly #spellings = new Map<Field, Bdd>();
  readonly #circles = new Set<Bdd>();
  readonly #byRoom = new Map<Place, State[]>();
  readonly #points = new WeakMap<State, Point>();
  #hasWalked = false;

  constructor(private readonly model: Model) {
    const { task, openings, known } = model;
    for (const slot of model.slots) {
      const first = openings[0][slot];
      if (openings.every((opening) => opening[slot] === first) && isOneWay(task, slot, first))
        this.oneWay.set(slot, first);
    }
    this.#learning = new Learning(model);
    for (const state of known) append(this.#byRoom, state[HERE], state);
  }

  /** Null if play reaches no member of the set, as far as is known. */
  example(whole: Bdd, { room, near, within }: Search): Example | null {
    const { bdd, encoding, budget, runner, slots } = this.model;
    let set = room === null ? whole : bdd.and(whole, this.model.worldIn(null).is(HERE, room));
    while (set !== NEVER) {
      budget.check();
      const { point, reference } = near ? this.#nearest(set, near) : this.#nearestKnown(set, room);
      const state = encoding.stateAt(point);
      const strays = slots.filter((slot) => state[slot] !== reference[slot]);
      const lit = withCode(point, encoding.darkness, runner.value({ op: "dark", room: null }, state));
      const broken =
        this.#misspelt(point, state) ??
        (encoding.contains(set, lit) ? undefined : this.model.worldIn(room).darknessIsRight) ??
        this.#outside(within, state) ??
        this.brokenBy(state, strays);
      if (broken === undefined) return { state, point: lit, strays, reference, set };
      set = bdd.and(set, broken);
    }
    return null;
  }

  #nearest(set: Bdd, references: readonly State[]): { point: Point; reference: State } {
    const { encoding } = this.model;
    let best: { point: Point; differing: Field[]; reference: State } | undefined;
    for (const reference of references) {
      const found = encoding.nearest(set, this.#pointOf(reference));
      if (!best || found.differing.length < best.differing.length) best = { ...found, reference };
      if (best.differing.filter(({ slot }) => slot !== null).length <= NEAR_ENOUGH) break;
    }
    return best as NonNullable<typeof best>;
  }

  #pointOf(reference: State): Point {
    if (!this.#points.has(reference)) this.#points.set(reference, this.model.encoding.pointOf(reference));
    return this.#points.get(reference) as Point;
  }

  /** Much goes with the room, such as what is worn and who has followed, so the known state had better be from there. */
  #nearestKnown(set: Bdd, room: Place | null): { point: Point; reference: State } {
    const { bdd, encoding, known } = this.model;
    if (room !== null) return this.#nearest(set, this.#knownIn(room));
    const found = this.#nearest(set, referencesAmong(known));
    const here = encoding.valueAt(found.point, encoding.fields.get(HERE) as Field);
    if (here === found.reference[HERE]) return found;
    return this.#nearest(bdd.and(set, this.model.worldIn(null).is(HERE, here)), this.#knownIn(here));
  }

  #knownIn(room: Place): State[] {
    const { task, known, budget } = this.model;
    if (!this.#byRoom.has(room) && !this.#hasWalked) this.#walkEverywhere();
    for (const from of this.#byRoom.has(room) ? [] : referencesAmong(known)) {
      const way = plan(task, from, { holds: isValue(HERE, room) }, { luck: "best", budget, maxStates: 20 });
      if (typeof way === "string") continue;
      append(this.#byRoom, room, statesAlong(task, from, way)[way.length]);
      break;
    }
    if (!this.#byRoom.has(room)) this.#byRoom.set(room, [...known]);
    return referencesAmong(this.#byRoom.get(room) as State[]);
  }

  /** A few walks find a state in most of the rooms that a win leaves out, and cost less than a plan for each. */
  #walkEverywhere(): void {
    const { task, known, wholeBudget } = this.model;
    this.#hasWalked = true;
    const simulator = new Simulator(task, "win", { luck: "best", budget: wholeBudget });
    for (const from of spreadOver(known, WALKS).reverse())
      for (const { state, isGoal } of walks(simulator, simulator.begin(from)))
        if (!isGoal && !this.#byRoom.has(state[HERE])) this.#byRoom.set(state[HERE], [state]);
  }

  /** An example that no invariant can be found against. */
  firmExample(set: Bdd, search: Search, refute = (example: Example) => this.refute(example)): Example | null {
    let example = this.example(set, search);
    while (example && refute(example)) example = this.example(example.set, search);
    return example;
  }

  /** An invariant that a state breaks, whether known already or learnt now. */
  against(state: State, reference: State, involved: readonly Slot[]): Bdd | undefined {
    const strays = this.model.slots.filter((slot) => state[slot] !== reference[slot]);
    const known = this.brokenBy(state, strays);
    const isLearnt =
      known === undefined && this.#learning.projections.refuteBySkeleton({ state, strays, reference }, involved);
    return isLearnt ? this.brokenBy(state, strays) : known;
  }

  /** An invariant that the state breaks in one of these variables. */
  brokenBy(state: State, strays: readonly Slot[]): Bdd | undefined {
    if (strays.length === 0) return undefined;
    const { bdd, reach, slots } = this.model;
    const world = this.model.worldIn(null);
    const broken = this.#circle(state, strays) ?? this.#outside(reach, state, strays) ?? this.#outOfPlace(state);
    if (broken !== undefined) return broken;
    for (const [slot, first] of this.oneWay) {
      if (state[slot] !== first) continue;
      const outside = this.#outside(this.whileUnchanged(slot), state, strays.includes(slot) ? slots : strays);
      if (outside !== undefined) return bdd.or(bdd.not(world.is(slot, first)), outside);
    }
    return this.#learning.brokenBy(state);
  }

  /** Those in use that may be broken part of the way between two states that keep them all. */
  entangling(): Bdd[] {
    return [...this.#circles, ...this.#learning.inUse()];
  }

  /** What play can come to while a one-way variable still has its first value. */
  whileUnchanged(slot: Slot): Reach {
    if (!this.#whileUnchanged.has(slot)) this.#whileUnchanged.set(slot, this.whileAllUnchanged([slot]));
    return this.#whileUnchanged.get(slot) as Reach;
  }

  whileAllUnchanged(slots: readonly Slot[]): Reach {
    const { task, openings } = this.model;
    const without = new Set(slots.flatMap((slot) => boundTo(task, slot, openings[0][slot])));
    return relaxationOf(task).reach((slot) => openings.map((opening) => opening[slot]), {
      pinned: new Set(slots),
      without,
    });
  }

  /** Tries to learn an invariant that the example breaks. `involved` are variables to suspect. */
  refute(example: Example, involved: readonly Slot[] = []): boolean {
    return (
      this.#learning.refuteByPlace(example) ||
      this.#learning.projections.refuteByNeighbours(example, involved) ||
      this.#learning.projections.refuteBySkeleton(example, involved) ||
      this.#learning.refuteByPair(example, involved, "striking")
    );
  }

  /** The same at more cost, for when the proof would otherwise fail. */
  refuteHard(example: Example, involved: readonly Slot[] = []): boolean {
    return (
      this.refute(example, involved) ||
      this.#learning.refuteByPair(example, involved, "any") ||
      this.#learning.refuteByLatches(example) ||
      (!this.#learning.isReached(example) &&
        (this.#learning.projections.refuteBySkeleton(example) ||
          this.#learning.projections.refuteByOutline(example, involved)))
    );
  }

  /** A thing in the player's room is written as NEARBY, and never by the room's own number. */
  #misspelt(point: Point, state: State): Bdd | undefined {
    const { bdd, encoding } = this.model;
    const here = encoding.fields.get(HERE) as Field;
    for (const field of [...encoding.fields.values(), ...encoding.twins.values()]) {
      if (!field.isRelative || codeAt(point, field) === 0 || encoding.valueAt(point, field) !== state[HERE]) continue;
      const isMisspelt = (room: Place): Bdd => bdd.and(encoding.is(here, room), encoding.is(field, room));
      if (!this.#spellings.has(field)) this.#spellings.set(field, bdd.not(bdd.any(here.values.map(isMisspelt))));
      return this.#spellings.get(field);
    }
    return undefined;
  }

  #outside(reach: Reach | undefined, state: State, slots: readonly Slot[] = this.model.slots): Bdd | undefined {
    const outside = reach ? slots.filter((slot) => !reach.has(slot, state[slot])) : [];
    if (outside.length === 0) return undefined;
    return this.model.bdd.all(outside.map((slot) => this.#isAmong(slot, reach?.valuesOf(slot) ?? [])));
  }

  /** A value that a variable never has in this room is ruled out for every room that is like it in that. */
  #outOfPlace(state: State): Bdd | undefined {
    const { task, bdd, wholeBudget } = this.model;
    const world = this.model.worldIn(null);
    this.#scenes ??= scenesOf(task, wholeBudget);
    const [slot] = [...(this.#scenes.get(state[HERE]) ?? [])].find(([at, some]) => !some.includes(state[at])) ?? [];
    if (slot === undefined) return undefined;
    const rules = [...this.#scenes].map(([room, scene]) =>
      bdd.minus(world.is(HERE, room), this.#isAmong(slot, scene.get(slot) ?? [])),
    );
    return bdd.not(bdd.any(rules));
  }

  #isAmong(slot: Slot, values: readonly number[]): Bdd {
    const { bdd, encoding } = this.model;
    const key = `${slot} ${values}`;
    if (!this.#ranges.has(key)) {
      const [field, here] = [slot, HERE].map((each) => encoding.fields.get(each) as Field);
      const isAny = (of: Field): Bdd => bdd.any(values.map((value) => encoding.is(of, value)));
      this.#ranges.set(
        key,
        field.isRelative ? bdd.or(isAny(field), bdd.and(isAny(here), encoding.is(field, NEARBY))) : isAny(field),
      );
    }
    return this.#ranges.get(key) as Bdd;
  }

  /** No thing is inside itself. */
  #circle(state: State, strays: readonly Slot[]): Bdd | undefined {
    const { task, bdd } = this.model;
    for (const stray of strays.filter((slot) => task.variables[slot].kind === "place")) {
      const chain = [stray];
      for (let holder = task.things[state[stray]]; holder; holder = task.things[state[holder.place]]) {
        if (!chain.includes(holder.place)) chain.push(holder.place);
        else {
          const circle = bdd.not(bdd.all(chain.map((slot) => this.model.worldIn(null).is(slot, state[slot]))));
          this.#circles.add(circle);
          return circle;
        }
      }
    }
    return undefined;
  }
}

/** The latest state comes first, since it has the most ways open. */
const referencesAmong = (states: readonly State[]): State[] => spreadOver(states, REFERENCES).reverse();
