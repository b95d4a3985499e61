import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER, BEFORE, type Field, type Layout } from "../diagrams/layout.ts";

/** Carries conditions over to a layout with another order of variables, and fewer values for each place. */
export class Translation {
  readonly #known = new Map<Bdd, Bdd>();

  constructor(
    private readonly source: Layout,
    private readonly target: Layout,
  ) {}

  of(condition: Bdd): Bdd {
    if (condition <= ALWAYS) return condition;
    let translated = this.#known.get(condition);
    if (translated !== undefined) return translated;
    const { bdd } = this.target;
    // Most relations are conjunctions, whose parts are cheap to join in the new order and dear in the old.
    const parts: Bdd[] = [];
    let branches = new Map([[condition, ALWAYS]]);
    while (branches.size === 1 && !branches.has(ALWAYS)) {
      const [[rest, part]] = branches;
      parts.push(part);
      branches = this.#branches(rest);
    }
    translated = bdd.all([...parts, bdd.any([...branches].map(([rest, part]) => bdd.and(part, this.of(rest))))]);
    this.#known.set(condition, translated);
    return translated;
  }

  /** What can remain of a condition past its first test, each with the translated test that leads there. */
  #branches(condition: Bdd): Map<Bdd, Bdd> {
    const { source, target } = this;
    const level = source.bdd.level(condition);
    const { slot, firstBit } = source.fieldAt(level) as Field;
    const field = target.field(slot);
    const branches = new Map<Bdd, Bdd>();
    const add = (rest: Bdd, test: Bdd): void => {
      if (rest !== NEVER) branches.set(rest, target.bdd.or(branches.get(rest) ?? NEVER, test));
    };
    if ("min" in field.domain) {
      const bit = target.bdd.bit(level + 2 * (field.firstBit - firstBit));
      add(source.bdd.low(condition), target.bdd.not(bit));
      add(source.bdd.high(condition), bit);
      return branches;
    }
    for (const before of field.domain) {
      const [part, was] = [
        source.bdd.given(condition, source.is(slot, before, BEFORE)),
        target.is(slot, before, BEFORE),
      ];
      if (source.fieldAt(source.bdd.level(part))?.slot !== slot) add(part, was);
      else {
        for (const after of field.domain) {
          add(
            source.bdd.given(part, source.is(slot, after, AFTER)),
            target.bdd.and(was, target.is(slot, after, AFTER)),
          );
        }
      }
    }
    return branches;
  }
}
