import { HERE, type Place } from "../../story/form.ts";
import { ALWAYS, type Bdd, type Diagrams, NEVER } from "./diagrams.ts";
import { type Encoding, type Field, NEARBY } from "./encoding.ts";

/** A number, or whatever an unknown was at first. */
export type Atom = number | Field;

/** A value that depends on the unknowns. Exactly one of its cases holds. */
export type Value = readonly { when: Bdd; is: Atom }[];

export const only = (is: Atom): Value => [{ when: ALWAYS, is }];

/** Compares and combines values, for a player who is at first in `room` or, if that is null, anywhere. */
export class Values {
  readonly bdd: Diagrams;
  readonly #here: Field;
  readonly #sameness = new Map<Field, Map<Atom, Bdd>>();

  constructor(
    readonly encoding: Encoding,
    readonly room: Place | null,
  ) {
    this.bdd = encoding.bdd;
    this.#here = encoding.fields.get(HERE) as Field;
  }

  either(test: Bdd, then: Value, otherwise: Value): Value {
    if (test === ALWAYS || test === NEVER) return test === ALWAYS ? then : otherwise;
    const { bdd } = this;
    return this.merged([
      ...then.map(({ when, is }) => ({ when: bdd.and(when, test), is })),
      ...otherwise.map(({ when, is }) => ({ when: bdd.minus(when, test), is })),
    ]);
  }

  merged(cases: Value): Value {
    const byAtom = new Map<Atom, Bdd>();
    for (const { when, is } of cases) if (when !== NEVER) byAtom.set(is, this.bdd.or(byAtom.get(is) ?? NEVER, when));
    return [...byAtom].map(([is, when]) => ({ when, is }));
  }

  /** A case for each number that the value can be. */
  spelledOut(value: Value): readonly { when: Bdd; is: number }[] {
    const cases = value.flatMap(({ when, is }) => {
      if (typeof is === "number") return [{ when, is }];
      const numbers = is.values.filter((number) => number !== NEARBY);
      return numbers.map((number) => ({ when: this.bdd.and(when, this.same(is, number)), is: number }));
    });
    return this.merged(cases) as readonly { when: Bdd; is: number }[];
  }

  /** Works out a number from each pair of numbers that two values can be. */
  combined(left: Value, right: Value, combine: (left: number, right: number) => number): Value {
    const others = this.spelledOut(right);
    return this.merged(
      this.spelledOut(left).flatMap((one) =>
        others.map((other) => ({ when: this.bdd.and(one.when, other.when), is: combine(one.is, other.is) })),
      ),
    );
  }

  equal(left: Value, right: Value): Bdd {
    let equal = NEVER;
    for (const { when, is } of right) equal = this.bdd.or(equal, this.bdd.and(when, this.is(left, is)));
    return equal;
  }

  is(value: Value, atom: Atom): Bdd {
    let equal = NEVER;
    for (const { when, is } of value) equal = this.bdd.or(equal, this.bdd.and(when, this.same(is, atom)));
    return equal;
  }

  same(one: Atom, other: Atom): Bdd {
    if (one === other) return ALWAYS;
    if (typeof one === "number") return typeof other === "number" ? NEVER : this.same(other, one);
    if (typeof other === "number" && !(one.isRelative && this.encoding.task.gloom[other])) {
      return this.encoding.is(one, other);
    }
    const known = this.#sameness.get(one) ?? new Map<Atom, Bdd>();
    this.#sameness.set(one, known);
    if (!known.has(other)) known.set(other, this.#compared(one, other));
    return known.get(other) as Bdd;
  }

  #compared(field: Field, other: Atom): Bdd {
    const { bdd, encoding } = this;
    if (typeof other === "number") {
      const isHere = this.room === null ? encoding.is(this.#here, other) : +(other === this.room);
      return bdd.either(isHere, encoding.is(field, NEARBY), encoding.is(field, other));
    }
    if (field.isRelative && other === this.#here) return encoding.is(field, NEARBY);
    if (other.isRelative && field === this.#here) return encoding.is(other, NEARBY);
    if (field.isRelative && other.isRelative) {
      return bdd.any(field.values.map((value) => bdd.and(encoding.is(field, value), encoding.is(other, value))));
    }
    const { values } = field.isRelative ? other : field;
    return bdd.any(values.map((value) => bdd.and(this.same(field, value), this.same(other, value))));
  }
}
