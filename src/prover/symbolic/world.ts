import { HERE, ITS_ROOMS, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { surroundingsOf } from "../task/domains.ts";
import { readingOf } from "../task/reading.ts";
import { perTask } from "../task/steps.ts";
import type { Holding, Task, Term } from "../task/task.ts";
import { any, constant, less, NO, sum } from "../task/terms.ts";
import { ALWAYS, type Bdd, NEVER } from "./diagrams.ts";
import { type Field, NEARBY } from "./encoding.ts";
import { only, type Value, type Values } from "./values.ts";

type Derived = Extract<Term, { op: "within" | "dark" }> | { op: "near"; thing: Place };

/** For each thing: the things that it could be directly in, and how deep it could lie in them. */
const nestingOf = perTask((task) => {
  const holders = task.things.map((thing) => (task.domains[thing?.place ?? -1] ?? []).filter((at) => task.things[at]));
  return holders.map((direct, thing) => {
    const inner = [...surroundingsOf(task)[thing]].filter((holder) => holders[holder].length > 0);
    return { holders: direct, depth: direct.length > 0 ? inner.length + 1 : 0 };
  });
});

const isTest = ({ op }: Term): boolean => !["value", "slot", "sum", "pick"].includes(op);

const DARK: Term = { op: "dark", room: null };

const lampsOf = perTask(({ things }) => [...things.keys()].filter((thing) => (things[thing]?.light ?? NO) !== NO));

const readsOf = perTask(() => new Map<string, Set<Slot>>());

/** Whether everything fits the carry limit, or nothing that the player lacks, or just what really does. */
export type Hands = "free" | "full" | "counted";

/** Every state at once: what each variable is now, in terms of what all of them were at first. */
export class SymbolicWorld {
  /** The variables that are no longer what they were. */
  readonly written: Map<Slot, Value>;
  readonly #task: Task;
  readonly #first: SymbolicWorld;
  #derived = new Map<string, Bdd>();
  /** The states in which this world comes about. What is derived need be right only there. */
  #care: Bdd = ALWAYS;

  constructor(
    readonly values: Values,
    readonly hands: Hands = "free",
    earlier?: SymbolicWorld,
  ) {
    this.#task = values.encoding.task;
    this.written = new Map(earlier?.written);
    this.#first = earlier ? earlier.#first : this;
    if (earlier) [this.#derived, this.#care] = [earlier.#derived, earlier.#care];
  }

  copy(hands = this.hands): SymbolicWorld {
    return new SymbolicWorld(this.values, hands, this);
  }

  /** The first world, with just these variables changed. */
  withOnly(changes: readonly (readonly [Slot, Value])[]): SymbolicWorld {
    const world = this.#first.copy(this.hands);
    for (const [slot, value] of changes) world.set(slot, value);
    return world;
  }

  get(slot: Slot): Value {
    const { room, encoding } = this.values;
    const first = slot === HERE && room !== null ? room : (encoding.fields.get(slot) ?? this.#task.start[slot]);
    return this.written.get(slot) ?? only(first);
  }

  set(slot: Slot, value: Value, care = ALWAYS): void {
    this.written.set(slot, value);
    this.#care = this.values.bdd.and(this.#care, care);
    this.#derived = new Map();
  }

  is(slot: Slot, value: number): Bdd {
    return this.values.is(this.get(slot), value);
  }

  /** Where the two worlds agree on these variables. */
  agrees(other: SymbolicWorld, slots: Iterable<Slot>): Bdd {
    return this.values.bdd.all([...slots].map((slot) => this.values.equal(this.get(slot), other.get(slot))));
  }

  holds(test: Term): Bdd {
    const { values } = this;
    const { bdd } = values;
    switch (test.op) {
      case "not":
        return bdd.not(this.holds(test.of));
      case "and":
        return test.of.reduce((sum, part) => (sum === NEVER ? sum : bdd.and(sum, this.holds(part))), ALWAYS);
      case "or":
        return test.of.reduce((sum, part) => (sum === ALWAYS ? sum : bdd.or(sum, this.holds(part))), NEVER);
      case "==":
        return values.equal(this.valueOf(test.left), this.valueOf(test.right));
      case "<": {
        const isLess = values.combined(this.#upTo(test.left, test.right), this.valueOf(test.right), (a, b) => +(a < b));
        return values.is(isLess, 1);
      }
      case "within":
      case "dark":
        return this.#derive(test);
      case "near":
        return this.#derive({ op: "near", thing: test.thing });
      case "sees": {
        const near = this.#derive({ op: "near", thing: test.thing });
        const dark = near === NEVER ? NEVER : this.#derive({ op: "dark", room: null });
        return dark === NEVER ? near : bdd.minus(near, bdd.minus(dark, this.#has(test.thing)));
      }
      case "fits":
        return this.hands === "free"
          ? ALWAYS
          : bdd.or(this.#has(test.thing), this.hands === "full" ? NEVER : this.#isLightEnough(test.thing));
      case "spare":
        return this.hands === "counted" ? this.#hasSpareHand() : +(this.hands === "free");
      case "value":
      case "slot":
      case "sum":
      case "pick":
        return bdd.not(values.is(this.valueOf(test), 0));
      default:
        return test satisfies never;
    }
  }

  /** Where this world is in a set of first states. */
  isIn(set: Bdd, known = new Map<Bdd, Bdd>()): Bdd {
    if (set === ALWAYS || set === NEVER) return set;
    if (!known.has(set)) {
      const { bdd, encoding } = this.values;
      const { field, parts } = encoding.split(set);
      known.set(
        set,
        bdd.any(parts.map(({ value, rest }) => bdd.and(this.#spells(field, value), this.isIn(rest, known)))),
      );
    }
    return known.get(set) as Bdd;
  }

  #spells(field: Field, value: number): Bdd {
    const { bdd, encoding } = this.values;
    const { slot } = field;
    if (slot === null) return value ? this.holds(DARK) : bdd.not(this.holds(DARK));
    if (!this.written.has(slot) && !this.written.has(HERE)) return encoding.is(field, value);
    const isNearby = field.isRelative ? this.values.equal(this.get(slot), this.get(HERE)) : NEVER;
    return value === NEARBY ? isNearby : bdd.minus(this.is(slot, value), isNearby);
  }

  valueOf(term: Term): Value {
    const { values } = this;
    switch (term.op) {
      case "value":
        return only(term.value);
      case "slot":
        return this.get(term.slot);
      case "sum":
        return term.parts.reduce(
          (total, { times, of }) => values.combined(total, this.valueOf(of), (a, b) => a + times * b),
          only(0),
        );
      case "pick": {
        const by = this.valueOf(term.by);
        return term.cases.reduce(
          (rest, { value, of }) => values.either(values.is(by, value), this.valueOf(of), rest),
          only(0),
        );
      }
      default:
        return values.either(this.holds(term), only(1), only(0));
    }
  }

  /** A count of tests need not be followed past the number that it is compared with. */
  #upTo(term: Term, bound: Term): Value {
    if (term.op !== "sum" || bound.op !== "value" || !term.parts.every(({ times, of }) => times === 1 && isTest(of)))
      return this.valueOf(term);
    const { values } = this;
    const tests = term.parts.map(({ of }) => this.holds(of)).sort((a, b) => values.bdd.level(b) - values.bdd.level(a));
    return tests.reduce(
      (total, test) =>
        values.combined(total, values.either(test, only(1), only(0)), (a, b) => Math.min(a + b, bound.value)),
      only(0),
    );
  }

  /** What ties the unknown for darkness to the lamps. It is asked of a first world. */
  get darknessIsRight(): Bdd {
    const isDark = this.#remembered("really dark", () => this.#isDark(null));
    return this.values.bdd.either(this.#darkness, isDark, this.values.bdd.not(isDark));
  }

  get #darkness(): Bdd {
    return this.values.encoding.is(this.values.encoding.darkness, 1);
  }

  #isLightEnough(thing: Place): Bdd {
    const { things, carryLimit } = this.#task;
    const comesAlong = (other: Place): Term =>
      any([PLAYER, thing].map((holder) => ({ op: "within", thing: other, holder })));
    const others = [...things.keys()].filter((other) => things[other]?.isWeightless === false && other !== thing);
    const load = sum(others.map((other) => ({ times: 1, of: comesAlong(other) })));
    return carryLimit === null ? ALWAYS : this.holds(less(load, constant(carryLimit)));
  }

  #hasSpareHand(): Bdd {
    const { hands } = this.#task;
    const filled = sum([...(hands?.filledBy.values() ?? [])].map((of) => ({ times: 1, of })));
    return hands ? this.#remembered("spare", () => this.holds(less(filled, constant(hands.most)))) : ALWAYS;
  }

  #has(thing: Place): Bdd {
    return this.#derive({ op: "within", thing, holder: PLAYER });
  }

  /** Most moves change nothing that sight or light depends on, so the first world's answer usually stands. */
  #derive(test: Derived): Bdd {
    const key = test.op === "dark" ? `d${test.room}` : `${test.thing} ${test.op === "within" ? test.holder : ""}`;
    return this.#remembered(key, () => {
      if (this !== this.#first) {
        const known = readsOf(this.#task);
        const reads = known.get(key) ?? readingOf(this.#task).ofTerm(test);
        known.set(key, reads);
        const isChanged = (slot: Slot): boolean => this.values.equal(this.get(slot), this.#first.get(slot)) !== ALWAYS;
        if (![...this.written.keys()].some((slot) => reads.has(slot) && isChanged(slot)))
          return this.#first.#derive(test);
      }
      if (test.op === "dark") {
        const isOpaque = test.room === null && this.values.encoding.style === "relative";
        return isOpaque ? this.#isDarkByComparison() : this.#isDark(test.room);
      }
      const { depth } = nestingOf(this.#task)[test.thing];
      return test.op === "near"
        ? this.#isExposed(test.thing, null, depth)
        : this.#isWithin(test.thing, test.holder, depth);
    });
  }

  #remembered(key: string, work: () => Bdd): Bdd {
    let known = this.#derived.get(key);
    if (known === undefined) {
      known = work();
      this.#derived.set(key, known);
    }
    return known;
  }

  /** That the thing is directly in some holder of which `ask` is true. Things that hold each other are nowhere. */
  #isInHolder(thing: Place, depth: number, ask: (holder: Place, depth: number) => Bdd): Bdd {
    const { bdd } = this.values;
    const nesting = nestingOf(this.#task);
    const { place } = this.#task.things[thing] as Holding;
    let found = NEVER;
    for (const holder of depth > 0 ? nesting[thing].holders : []) {
      const isInside = this.is(place, holder);
      if (isInside === NEVER) continue;
      found = bdd.or(found, bdd.and(isInside, ask(holder, Math.min(depth - 1, nesting[holder].depth))));
    }
    return found;
  }

  #isWithin(thing: Place, outer: Place, depth: number): Bdd {
    if (!surroundingsOf(this.#task)[thing].has(outer)) return NEVER;
    return this.#remembered(`w${thing} ${outer} ${depth}`, () => {
      const deeper = this.#isInHolder(thing, depth, (holder, left) => this.#isWithin(holder, outer, left));
      return this.values.bdd.or(this.is((this.#task.things[thing] as Holding).place, outer), deeper);
    });
  }

  /** In the room, or with the player there, with nothing closed around it. Null is the player's room. */
  #isExposed(thing: Place, room: Place | null, depth: number): Bdd {
    return this.#remembered(`e${thing} ${room} ${depth}`, () => {
      const { values } = this;
      const { bdd } = values;
      const { place, rooms } = this.#task.things[thing] as Holding;
      const where = room === null ? this.get(HERE) : only(room);
      const deeper = this.#isInHolder(thing, depth, (holder, left) => {
        const { open } = this.#task.things[holder] as Holding;
        const exposed = this.#isExposed(holder, room, left);
        return open === null || exposed === NEVER ? exposed : bdd.minus(exposed, this.is(open, 0));
      });
      return bdd.any([
        values.equal(this.get(place), where),
        bdd.and(this.is(place, PLAYER), room === null ? ALWAYS : this.is(HERE, room)),
        bdd.and(this.is(place, ITS_ROOMS), bdd.any(rooms.map((each) => values.is(where, each)))),
        deeper,
      ]);
    });
  }

  #isGloomy(room: Place | null): Bdd {
    const { bdd } = this.values;
    let isGloomy = NEVER;
    for (const [place, test] of this.#task.gloom.entries()) {
      const isThere = !test || test === NO ? NEVER : room === null ? this.is(HERE, place) : +(place === room);
      if (test && isThere !== NEVER) isGloomy = bdd.or(isGloomy, bdd.and(isThere, this.holds(test)));
    }
    return isGloomy;
  }

  #isDark(room: Place | null, among = ALWAYS): Bdd {
    const { bdd } = this.values;
    return lampsOf(this.#task).reduce(
      (isDark, lamp) => (isDark === NEVER ? NEVER : bdd.minus(isDark, this.#shines(lamp, room))),
      bdd.and(among, this.#isGloomy(room)),
    );
  }

  /** Where each lamp shines just as it did at first, the unknown for darkness still answers. That is far cheaper. */
  #isDarkByComparison(): Bdd {
    const { bdd } = this.values;
    const first = this.#first;
    const isGloomy = this.#isGloomy(null);
    if (this === first || isGloomy === NEVER) return bdd.and(isGloomy, this.#darkness);
    const care = bdd.and(this.#care, isGloomy);
    const wasGloomy = first.#isGloomy(null);
    const changes = lampsOf(this.#task).map((lamp) => {
      const [now, before] = [this, first].map((world) => bdd.and(care, world.#shines(lamp, null)));
      return bdd.either(now, bdd.not(before), before);
    });
    const isChanged = bdd.any([bdd.minus(care, wasGloomy), ...changes]);
    return bdd.or(this.#isDark(null, isChanged), bdd.minus(bdd.and(isGloomy, this.#darkness), isChanged));
  }

  #shines(lamp: Place, room: Place | null): Bdd {
    const exposed = this.#isExposed(lamp, room, nestingOf(this.#task)[lamp].depth);
    return this.values.bdd.and(exposed, this.holds((this.#task.things[lamp] as Holding).light));
  }
}
