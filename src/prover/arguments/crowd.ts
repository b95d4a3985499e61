/** The states that one stage stands for. It may take in states that play never reaches, but it leaves none out. */

import type { Slot } from "../../story/form.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import type { Bdd } from "../symbolic/diagrams.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import type { State } from "../task/task.ts";
import { boundTo } from "../task/writing.ts";
import { type Case, type Change, hasValue } from "./cases.ts";
import type { Example } from "./invariants.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Variant } from "./stages.ts";

/** The states in which players come to a stage. */
export interface Arrivals {
  /** By variable. */
  values: readonly (readonly number[])[];
  /** The progress that they may have made beyond the stage's own. */
  gains: readonly Change[];
}

const FEW_VALUES = 3;

export class Crowd {
  readonly #values: Set<number>[];
  readonly #gains = new Set<Change>();
  #reach?: Reach;

  /** At first it is only a player in the state that examples are taken from `near`. */
  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
    private readonly near: State,
  ) {
    this.#values = near.map((value) => new Set([value]));
  }

  /** What the arrivals can come to, short of the next choice or cut. */
  get reach(): Reach {
    if (!this.#reach) {
      const { task } = this.model;
      const { serious, seriousOperators } = this.ledger;
      const values = this.#values.map((some) => [...some]);
      const marks = new Set(serious.flatMap(({ residue }) => [...residue.keys()]));
      const pinned = [...marks].filter(
        (slot) => values[slot].length === 1 && this.ledger.keepsAtAStage(slot, values[slot][0]),
      );
      const without = new Set([...seriousOperators, ...pinned.flatMap((slot) => boundTo(task, slot, values[slot][0]))]);
      this.#reach = relaxationOf(task).reach((slot) => values[slot], { pinned: new Set(pinned), without });
    }
    return this.#reach;
  }

  /** The progress that a member may have made, before arriving or since. */
  gains(): Change[] {
    const isOpen = (each: Case): boolean => this.reach.mayApply(each.operator) && this.exampleOf(each) !== null;
    for (const change of this.ledger.progress)
      if (!this.#gains.has(change) && change.cases.some(isOpen)) this.#gains.add(change);
    return [...this.#gains];
  }

  /** False if they bring nothing new. */
  admit({ values, gains }: Arrivals): boolean {
    const isKnown = (slot: Slot, value: number): boolean =>
      this.#values[slot].has(value) || (this.#reach?.has(slot, value) ?? false);
    const widened = this.model.slots.filter((slot) => values[slot].some((value) => !isKnown(slot, value)));
    for (const slot of widened) for (const value of values[slot]) this.#values[slot].add(value);
    if (widened.length > 0) this.#reach = undefined;
    const known = this.#gains.size;
    for (const gain of gains) this.#gains.add(gain);
    return widened.length > 0 || this.#gains.size > known;
  }

  /** A member in which the case is made, or this part of it. */
  exampleOf({ operator, where }: Case, part: Bdd = where, isFirm = false): Example | null {
    const { invariants } = this.model;
    const search = { room: operator.room, near: [this.near], within: this.reach };
    return isFirm ? invariants.firmExample(part, search) : invariants.example(part, search);
  }

  /** The values that a member can have just after the case. Those in which `next` differs are looked at more closely. */
  valuesAfter(each: Case, next: State): Arrivals["values"] {
    const { model, near, reach } = this;
    const { written } = model.turnOf(each.operator).world;
    // The way back from any move may have waits in it, so those who have yet to wait go along.
    const isWait = model.waits.includes(each.operator);
    return near.map((old, slot) => {
      const field = model.encoding.fields.get(slot);
      if (!field) return [old];
      const before = reach.valuesOf(slot) ?? field.values;
      if (isWait || next[slot] === old) return written.has(slot) ? this.#withOutcomes(each, slot, before) : before;
      const few = this.#withOutcomes(each, slot, [], FEW_VALUES);
      const others = before.filter((value) => value !== old);
      return few.length < FEW_VALUES ? few : this.#withOutcomes(each, slot, others);
    });
  }

  /**
   * The members who were making some other move when time made this cut. Their way back ends where waiting would have,
   * so they come to its landings too, and may make choices on the way that are open to none who only waited.
   */
  stragglersAfter({ residue }: Case): Arrivals {
    const { model, near, reach } = this;
    const world = model.worldIn(null);
    const isCut = model.bdd.all([...residue].map(([slot, value]) => hasValue(world, slot, value)));
    const search = { room: null, near: [near], within: reach };
    const values = near.map((old, slot) => {
      const field = model.encoding.fields.get(slot);
      if (!field) return [old];
      const before = reach.valuesOf(slot) ?? field.values;
      const lasting = residue.get(slot);
      if (lasting !== undefined && lasting !== NEARBY) return [lasting];
      return before.filter((value) => model.invariants.example(model.bdd.and(isCut, world.is(slot, value)), search));
    });
    return { values, gains: this.gains() };
  }

  /** Adds each value that the case can leave a variable with, until there are `most`. */
  #withOutcomes(each: Case, slot: Slot, known: readonly number[], most = Number.POSITIVE_INFINITY): number[] {
    const { model } = this;
    const { world } = model.turnOf(each.operator);
    const values = [...known];
    let rest = model.bdd.minus(each.where, model.bdd.any(known.map((value) => world.is(slot, value))));
    while (values.length < most) {
      const example = this.exampleOf(each, rest);
      if (!example) break;
      const value = model.playAt(example.point, each.operator, example.state).state[slot];
      values.push(value);
      rest = model.bdd.minus(example.set, world.is(slot, value));
    }
    return values;
  }
}

/** Those who are in just this state, but for the indifferent variables. */
export function arrivalsAt({ reach, encoding }: Model, { state, indifferent }: Variant): Arrivals {
  const anyOf = (slot: Slot): readonly number[] => reach.valuesOf(slot) ?? encoding.fields.get(slot)?.values ?? [];
  return { values: state.map((value, slot) => (indifferent.has(slot) ? anyOf(slot) : [value])), gains: [] };
}
