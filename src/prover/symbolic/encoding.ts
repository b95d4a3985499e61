import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { holdersIn } from "../task/domains.ts";
import { Rigged } from "../task/luck.ts";
import { runnerOf } from "../task/runner.ts";
import type { Draw, Move, State, Task } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { assignmentsOf, namedIn, writtenBy } from "../task/writing.ts";
import { ALWAYS, type Bdd, Diagrams, type Level, NEVER } from "./diagrams.ts";

/** At 20 bytes each. */
const MAX_NODES = 1 << 24;

/**
 * Stands for the player's room, in a variable that could be any room. "It lies here" is then one value, and not a
 * case for each room.
 */
export const NEARBY = -(2 ** 31);

/** The bits that hold one unknown. Its value is `values[code]`, and codes past the end mean the last. */
export interface Field {
  index: number;
  /** Null for a draw, and for darkness. */
  slot: Slot | null;
  values: readonly number[];
  levels: readonly Level[];
  codes: Map<number, number>;
  isRelative: boolean;
  /** The diagram for each code, once it is needed. */
  diagrams: Bdd[];
}

/** One member of a set: the code of each field, by its `index`. One that is missing is 0. */
export type Point = readonly number[];

export const codeAt = (point: Point, { index }: Field): number => point[index] ?? 0;

export function withCode(point: Point, { index }: Field, code: number): Point {
  const changed = point.slice();
  changed[index] = code;
  return changed;
}

/** How a task's states and draws are written as bits. */
export class Encoding {
  readonly bdd: Diagrams;
  /** For each variable that can change, in the order of their bits. */
  readonly fields = new Map<Slot, Field>();
  /** A second unknown for each, for a state to compare with. */
  readonly twins = new Map<Slot, Field>();
  /** Whether the player's room is dark at first. Most moves leave that alone, and need not know which lamp is where. */
  readonly darkness: Field;
  readonly #draws = new Map<Draw, Field>();
  readonly #all: Field[] = [];
  readonly #byLevel: Field[] = [];
  #bits = 0;

  constructor(
    readonly task: Task,
    budget: Budget,
    /** The plain style has no NEARBY and no unknown for darkness. Only it can be followed from turn to turn. */
    readonly style: "relative" | "plain" = "relative",
    order: readonly Slot[] = inOrder(task),
  ) {
    this.bdd = new Diagrams(budget, MAX_NODES);
    const rooms = task.domains[HERE] ?? [];
    this.darkness = this.#field(null, [0, 1], this.#newBits(2), 0);
    for (const slot of order) {
      const domain = task.domains[slot];
      if (!domain) throw new OverBudget("memory");
      const isPlace = slot !== HERE && task.variables[slot].kind === "place";
      const listed = new Set(domain);
      const isRelative = style === "relative" && isPlace && rooms.length > 1 && rooms.every((room) => listed.has(room));
      const isRoom = (place: Place): number => +(task.gloom[place] !== undefined);
      const values = isRelative ? [NEARBY, ...domain.toSorted((a, b) => isRoom(a) - isRoom(b))] : domain;
      const bits = this.#newBits(values.length);
      this.fields.set(slot, this.#field(slot, values, bits, 0));
      this.twins.set(slot, this.#field(slot, values, bits, 1));
    }
  }

  /** Which of a draw's branches chance takes. */
  fieldOfDraw(draw: Draw): Field {
    let field = this.#draws.get(draw);
    if (!field) {
      field = this.#field(null, [...draw.branches.keys()], this.#newBits(draw.branches.length), 0);
      this.#draws.set(draw, field);
    }
    return field;
  }

  is(field: Field, value: number): Bdd {
    const code = field.codes.get(value);
    if (code === undefined) return NEVER;
    field.diagrams[code] ??= this.#diagram(field, code);
    return field.diagrams[code];
  }

  fieldsIn(set: Bdd): Set<Field> {
    return new Set([...this.bdd.support(set)].map((level) => this.#byLevel[level]));
  }

  /** The first unknown that a set depends on, and what is left of the set for each of its values. */
  split(set: Bdd): { field: Field; parts: { value: number; rest: Bdd }[] } {
    const { bdd } = this;
    const field = this.#byLevel[bdd.level(set)];
    const restFor = (code: number): Bdd =>
      field.levels.reduce(
        (rest, level) => (code & maskOf(field, level) ? bdd.highAt(rest, level) : bdd.lowAt(rest, level)),
        set,
      );
    return { field, parts: field.values.map((value, code) => ({ value, rest: restFor(code) })) };
  }

  /** The state as a point. Its twin is the same state, and every draw takes its first branch. */
  pointOf(state: State): Point {
    const isDark = runnerOf(this.task).value({ op: "dark", room: null }, state);
    return this.#all.map((field) => {
      const { slot, codes, isRelative } = field;
      if (slot === null) return field === this.darkness ? isDark : 0;
      return codes.get(isRelative && state[slot] === state[HERE] ? NEARBY : state[slot]) ?? 0;
    });
  }

  /** A state and the draws of a move from it, as a point. */
  pointOfMove(before: State, { operator, draws }: Move): Point {
    const [luck, drawn] = [new Rigged(draws), new Map<Field, number>()];
    runnerOf(this.task).run(operator.steps, before.slice(), (draw, eligible) => {
      const lot = eligible[eligible.length > 1 ? luck.choose(eligible.map(({ weight }) => weight)) : 0];
      drawn.set(this.fieldOfDraw(draw), draw.branches.indexOf(lot));
      return lot;
    });
    return [...drawn].reduce((point, [field, code]) => withCode(point, field, code), this.pointOf(before));
  }

  contains(set: Bdd, point: Point): boolean {
    return this.bdd.contains(set, (level) => this.#bitOf(point, level));
  }

  /** Where each of the tests comes out as it does at the point. */
  alikeIn(tests: readonly Bdd[], point: Point): Bdd {
    return this.bdd.all(tests.map((test) => (this.contains(test, point) ? test : this.bdd.not(test))));
  }

  /** The member of a set that is most like the point, and the fields in which it differs. */
  nearest(set: Bdd, point: Point): { point: Point; differing: Field[] } {
    const [found, changed] = [point.slice(), new Set<Field>()];
    for (const level of this.bdd.differences(set, (each) => this.#bitOf(point, each))) {
      const field = this.#byLevel[level];
      found[field.index] = codeAt(found, field) ^ maskOf(field, level);
      changed.add(field);
    }
    // A thing that has to be elsewhere is most naturally in hand, and other changes may then be needless.
    const tryCode = ({ index }: Field, code: number | undefined): void => {
      const earlier = found[index];
      if (code === undefined || code === earlier) return;
      found[index] = code;
      if (!this.contains(set, found)) found[index] = earlier;
    };
    for (const field of changed) if (field.isRelative) tryCode(field, field.codes.get(PLAYER));
    for (const field of changed) tryCode(field, codeAt(point, field));
    return { point: found, differing: [...changed].filter((field) => codeAt(found, field) !== codeAt(point, field)) };
  }

  valueAt(point: Point, field: Field): number {
    const value = field.values[Math.min(codeAt(point, field), field.values.length - 1)];
    return value === NEARBY ? this.valueAt(point, this.fields.get(HERE) as Field) : value;
  }

  stateAt(point: Point): State {
    const state = this.task.start.slice();
    for (const [slot, field] of this.fields) state[slot] = this.valueAt(point, field);
    return state;
  }

  #bitOf(point: Point, level: Level): boolean {
    const field = this.#byLevel[level];
    return (codeAt(point, field) & maskOf(field, level)) !== 0;
  }

  #newBits(size: number): number[] {
    return Array.from({ length: Math.ceil(Math.log2(size)) }, () => this.#bits++);
  }

  #field(slot: Slot | null, values: readonly number[], bits: number[], offset: number): Field {
    const levels = bits.map((bit) => 2 * bit + offset);
    const codes = new Map(values.map((value, code) => [value, code]));
    const field: Field = {
      index: this.#all.length,
      slot,
      values,
      levels,
      codes,
      isRelative: values[0] === NEARBY,
      diagrams: [],
    };
    this.#all.push(field);
    for (const level of levels) this.#byLevel[level] = field;
    return field;
  }

  #diagram(field: Field, code: number): Bdd {
    const isLast = code === field.values.length - 1;
    return field.levels.reduceRight((rest, level) => {
      if (code & maskOf(field, level)) return this.bdd.node(level, NEVER, rest);
      return this.bdd.node(level, rest, isLast ? ALWAYS : NEVER);
    }, ALWAYS);
  }
}

const maskOf = ({ levels }: Field, level: Level): number => 1 << ((levels[levels.length - 1] - level) >> 1);

/**
 * A thing comes before all that decides whether it is in sight: the lamps, then the holders, each with its own flags.
 * Every thing then shares one diagram for that.
 */
function inOrder(task: Task): Slot[] {
  const ranks = new Map<Slot, number>([[HERE, 0]]);
  const holders = holdersIn(task);
  for (const [place, thing] of task.things.entries()) {
    if (!thing) continue;
    const isNestable = task.domains[thing.place]?.some((holder) => task.things[holder]);
    const group = holders.has(place) ? (isNestable ? 4 : 5) : thing.light !== NO ? 3 : 2;
    const own = [
      thing.place,
      ...(holders.has(place) && thing.open !== null ? [thing.open] : []),
      ...namedIn(task, thing.light),
    ];
    for (const slot of own) if (slot !== HERE) ranks.set(slot, group + place / task.things.length);
  }
  const slots = new Set([HERE, ...assignmentsOf(task).keys(), ...writtenBy(task.intro)]);
  return [...slots].sort((a, b) => (ranks.get(a) ?? 1) - (ranks.get(b) ?? 1) || a - b);
}
