import { Chance } from "../../core/chance.ts";
import { HERE, NOWHERE, type Slot } from "../../story/form.ts";
import { attempt, OverBudget } from "../budget.ts";
import { type Projection, project } from "../counting/projection.ts";
import type { Bdd } from "../symbolic/diagrams.ts";
import type { State, Term } from "../task/task.ts";
import { all, any, equal, isValue, not, variable } from "../task/terms.ts";
import { writersOf, writtenBy } from "../task/writing.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";

/** Something that is true of one variable in an example. */
interface Literal {
  key: string;
  slots: Slot[];
  test: Term;
  /** A bit for each state that has been seen, set where it holds. */
  seenIn: Uint32Array;
}

const MAX_TUPLES = 2000;
/** Variables in a projection, besides the player's room. */
const MAX_WIDTH = 5;
const [WALKS, STEPS_IN_A_WALK] = [30, 40];

/** Learns invariants from examples that play never reaches. */
export class Learning {
  readonly #learnt: { holds(state: State): boolean; test: Term; diagram?: Bdd }[] = [];
  readonly #literals = new Map<string, Literal>();
  readonly #pairsTried = new Set<string>();
  /** By their variables. Null where there were too many combinations. */
  readonly #projections = new Map<string, Projection | null>();
  /** States that play reaches. What is seen in one is not worth trying to rule out. */
  #seen?: State[];

  constructor(private readonly model: Model) {}

  brokenBy(state: State): Bdd | undefined {
    const learnt = this.#learnt.find(({ holds }) => !holds(state));
    if (learnt) learnt.diagram ??= this.model.worldIn(null).holds(learnt.test);
    return learnt?.diagram;
  }

  /** Two facts that never hold together. `involved` are variables to suspect, besides those that the set tests. */
  refuteByPair({ state, strays, set }: Example, involved: readonly Slot[], depth = 2): boolean {
    const tested = [...this.model.encoding.fieldsIn(set)].flatMap(({ slot }) => slot ?? []);
    const others = [...new Set([...strays, ...involved, ...tested, HERE])].flatMap((slot) =>
      this.#literalsOf(slot, state),
    );
    const isUnseen = (one: Literal, other: Literal): boolean =>
      one.seenIn.every((bits, at) => (bits & other.seenIn[at]) === 0);
    return strays
      .flatMap((slot) => this.#literalsOf(slot, state))
      .some((one) => others.some((other) => isUnseen(one, other) && this.#staysApart(one, other, depth)));
  }

  /** The values that the player's room and a few flags and counters can have together. */
  refuteByProjection({ state, strays, set }: Example, involved: readonly Slot[]): boolean {
    const { encoding, task, openings, reach, budget, invariants } = this.model;
    const isNarrow = (slot: Slot): boolean => slot !== HERE && !encoding.fields.get(slot)?.isRelative;
    const tested = [...encoding.fieldsIn(set)].flatMap(({ slot }) => slot ?? []);
    const suspects = [...new Set([...strays, ...involved, ...tested])].filter(isNarrow);
    const widest = suspects
      .toSorted((a, b) => +invariants.oneWay.has(a) - +invariants.oneWay.has(b))
      .slice(0, MAX_WIDTH);
    return [...strays.filter(isNarrow).map((slot) => [slot]), widest].some((chosen) => {
      const slots = [HERE, ...chosen.toSorted((a, b) => a - b)];
      const tupleIn = (some: State): string => slots.map((slot) => some[slot]).join();
      const until = ({ tuples }: Projection): boolean => tuples.has(tupleIn(state));
      const earlier = this.#projections.get(slots.join());
      if (earlier === null || earlier?.isWhole || (earlier && until(earlier))) return false;
      if (this.#wanderings().some((other) => slots.every((slot) => other[slot] === state[slot]))) return false;
      const found = attempt(() => project(task, slots, openings, { reach, budget, maxTuples: MAX_TUPLES, until }));
      this.#projections.set(slots.join(), found instanceof OverBudget ? null : found);
      if (found instanceof OverBudget || !found.isWhole) return false;
      const test = any(
        [...found.tuples.values()].map((tuple) => all(slots.map((slot, at) => isValue(slot, tuple[at])))),
      );
      this.#learnt.push({ test, holds: (some) => found.tuples.has(tupleIn(some)) });
      return !until(found);
    });
  }

  /** By induction: they are not both true at first, and no turn makes them so. */
  #staysApart(one: Literal, other: Literal, depth: number): boolean {
    const { model } = this;
    const { task, bdd, invariants, runner } = model;
    const key = [one.key, other.key].sort().join();
    if (this.#pairsTried.has(key)) return false;
    this.#pairsTried.add(key);
    const both = all([one.test, other.test]);
    const slots = [...one.slots, ...other.slots];
    const isTimed = slots.some((slot) => writtenBy(task.tick).has(slot));
    for (const operator of isTimed
      ? task.operators
      : new Set(slots.flatMap((slot) => writersOf(task).get(slot) ?? []))) {
      const { goesOn, world } = model.turnOf(operator);
      const joining = bdd.minus(bdd.and(goesOn, world.holds(both)), model.worldIn(operator.room).holds(both));
      for (
        let example = invariants.example(joining, operator);
        example;
        example = invariants.example(example.set, operator)
      ) {
        if (depth === 0 || !this.refuteByPair(example, slots, depth - 1)) return false;
      }
    }
    this.#learnt.push({ test: not(both), holds: (state) => !runner.holds(both, state) });
    return true;
  }

  /** The most general come first. */
  #literalsOf(slot: Slot, state: State): Literal[] {
    const { encoding, task, runner } = this.model;
    const value = state[slot];
    const tests: [string, Term][] = [[`=${value}`, isValue(slot, value)]];
    if (encoding.fields.get(slot)?.isRelative) {
      const isHere = equal(variable(slot), variable(HERE));
      if (task.gloom[value]) tests.pop();
      tests.unshift(value === state[HERE] ? ["here", isHere] : ["away", not(isHere)]);
      const absences = new Set([NOWHERE, task.start[slot]].filter((other) => other !== value && !task.gloom[other]));
      for (const absence of absences) tests.unshift([`not ${absence}`, not(isValue(slot, absence))]);
    }
    return tests.map(([name, test]) => {
      const key = `${slot} ${name}`;
      let literal = this.#literals.get(key);
      if (!literal) {
        const seen = this.#wanderings();
        const seenIn = new Uint32Array(Math.ceil(seen.length / 32));
        for (const [at, some] of seen.entries()) if (runner.holds(test, some)) seenIn[at >> 5] |= 1 << (at & 31);
        literal = { key, slots: name === "here" || name === "away" ? [slot, HERE] : [slot], test, seenIn };
        this.#literals.set(key, literal);
      }
      return literal;
    });
  }

  /** The known states, and those of short random walks from them. */
  #wanderings(): State[] {
    if (this.#seen) return this.#seen;
    const { known, runner } = this.model;
    const chance = new Chance(1);
    const seen = [...known];
    for (let walk = 0; walk < WALKS; walk++) {
      const state = known[Math.floor((walk * known.length) / WALKS)].slice();
      for (let step = 0; step < STEPS_IN_A_WALK; step++) {
        const operators = runner.operatorsAt(state);
        if (
          operators.length === 0 ||
          runner.run(operators[chance.below(operators.length)].steps, state, chance) !== "playing"
        )
          break;
        seen.push(state.slice());
      }
    }
    this.#seen = seen;
    return seen;
  }
}
