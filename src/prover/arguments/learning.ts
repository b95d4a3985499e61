import { Chance } from "../../core/chance.ts";
import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { attempt, OverBudget } from "../budget.ts";
import { type Projection, project } from "../counting/projection.ts";
import { plan } from "../planner/plan.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { PASSING } from "../task/slice.ts";
import type { Operator, State, Term } from "../task/task.ts";
import { all, any, equal, isValue, not, variable } from "../task/terms.ts";
import { influencesOf, isStorys, lightingOf, writersOf } from "../task/writing.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";
import { wayBetween } from "./nearby.ts";

/** Something that is true of one variable in an example. */
interface Literal {
  key: string;
  slots: Slot[];
  test: Term;
  /** A bit for each state that has been seen, set where it holds. */
  seenIn: Uint32Array;
}

const [FEW_TUPLES, MANY_TUPLES] = [1000, 12_000];
const MAX_PAIRS = 16;
/** Variables in a projection, besides the player's room. */
const MAX_WIDTH = 5;
const [WALKS, STEPS_IN_A_WALK] = [50, 40];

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

  /** Two facts that never hold together. `involved` are variables to suspect. */
  refuteByPair(example: Example, involved: readonly Slot[], depth = 1): boolean {
    const { state, strays, reference } = example;
    if (strays.length === 0) return false;
    const literalsOf = (slots: Iterable<Slot>): Literal[] =>
      [...slots].flatMap((slot) => this.#literalsOf(slot, state, reference));
    const others = literalsOf(new Set([...involved, ...strays, HERE]));
    const isUntried = (one: Literal, other: Literal): boolean =>
      one.seenIn.every((bits, at) => (bits & other.seenIn[at]) === 0) && !this.#pairsTried.has(keyOf(one, other));
    const suspects = literalsOf(new Set([...strays.filter((slot) => involved.includes(slot)), ...strays]));
    const untried = others.flatMap((other) =>
      suspects.filter((one) => isUntried(one, other)).map((one) => [one, other]),
    );
    const pairs = untried.slice(0, depth > 0 ? MAX_PAIRS : MAX_PAIRS / 4);
    if (pairs.length === 0 || this.isReached(example)) return false;
    return pairs.some(
      ([one, other]) =>
        !this.#pairsTried.has(keyOf(one, other)) &&
        !this.#isSeenNear(one, other, example) &&
        this.#staysApart(one, other, depth),
    );
  }

  /** Whether a real way to the example is soon found. That costs far less than failing to rule it out. */
  isReached({ state, reference }: Example): boolean {
    return wayBetween(this.model, { from: reference, to: state, slots: this.model.slots }, 5) !== null;
  }

  #isSeenNear(one: Literal, other: Literal, { reference }: Example): boolean {
    const { task, budget } = this.model;
    const isSeen =
      typeof plan(task, reference, { holds: all([one.test, other.test]) }, { luck: "best", budget, maxStates: 3 }) !==
      "string";
    if (isSeen) this.#pairsTried.add(keyOf(one, other));
    return isSeen;
  }

  /** Several one-way variables that are all unchanged may rule out what none does alone, as two gates to one room do. */
  refuteByLatches({ state, strays }: Example): boolean {
    const { invariants, slots, runner } = this.model;
    const unchanged = [...invariants.oneWay].flatMap(([slot, first]) => (state[slot] === first ? [slot] : []));
    const reach = strays.length > 0 ? invariants.whileAllUnchanged(unchanged) : undefined;
    const stray = slots.find((slot) => reach?.has(slot, state[slot]) === false);
    if (stray === undefined) return false;
    let needed = unchanged;
    for (let size = Math.ceil(needed.length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let at = needed.length - size; at > -size; at -= size) {
        const fewer = needed.filter((_, index) => index < at || index >= at + size);
        if (!invariants.whileAllUnchanged(fewer).has(stray, state[stray])) needed = fewer;
      }
    }
    const values = invariants.whileAllUnchanged(needed).valuesOf(stray) ?? [];
    const test = any([
      ...needed.map((slot) => not(isValue(slot, state[slot]))),
      ...values.map((value) => isValue(stray, value)),
    ]);
    this.#learnt.push({ test, holds: (some) => runner.holds(test, some) });
    return true;
  }

  /** The values that the player's room can have together with a story's own variable, and those that it depends on. */
  refuteByNeighbours({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { model } = this;
    const isOwn = (slot: Slot): boolean =>
      !model.isCarried(slot) && influencesOf(model.task).has(slot) && slot !== HERE;
    const seeds = [...new Set([...involved, ...strays])].filter(
      (slot) => isOwn(slot) && !model.invariants.oneWay.has(slot),
    );
    const groups = [1, 3, MAX_WIDTH].flatMap((width) =>
      seeds.map((seed) => this.#around([seed], isOwn).slice(0, width)),
    );
    return strays.length > 0 && groups.some((slots) => this.#rulesOut(state, slots, new Map(), FEW_TUPLES));
  }

  /** The same with any variables, one thing that is carried and, in the dark, the lamps. */
  refuteByProjection({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { task, runner, invariants } = this.model;
    const lamps = runner.holds({ op: "dark", room: null }, state) ? lightingOf(task) : [];
    const groups = [[...involved, ...lamps], [...lamps, ...involved], strays, ...involved.map((slot) => [slot])];
    // A one-way flag that is still unset has been so all along, which costs nothing to know.
    const isLatch = (slot: Slot): boolean => task.variables[slot].kind === "flag" && invariants.oneWay.has(slot);
    const gates = new Set([...(influencesOf(task).get(HERE) ?? []), ...involved, ...lamps].filter(isLatch));
    const pinned = new Map([...invariants.oneWay].filter(([slot, first]) => gates.has(slot) && state[slot] === first));
    return [false, true].some((mayCarry) => {
      const isWanted = (slot: Slot): boolean => !isLatch(slot) && (mayCarry || !this.model.isCarried(slot));
      return groups.some((seeds) => this.#rulesOut(state, this.#around(seeds, isWanted), pinned, MANY_TUPLES));
    });
  }

  #rulesOut(state: State, others: Slot[], pinned: ReadonlyMap<Slot, number>, maxTuples: number): boolean {
    const { task, openings, reach, budget } = this.model;
    const slots = [HERE, ...others.toSorted((a, b) => a - b)];
    const key = `${slots} ${[...pinned.keys()]} ${maxTuples}`;
    const tupleIn = (some: State): string => slots.map((slot) => some[slot]).join();
    const isPinned = (some: State): boolean => [...pinned].every(([slot, first]) => some[slot] === first);
    const until = ({ tuples }: Projection): boolean => tuples.has(tupleIn(state));
    const earlier = this.#projections.get(key);
    if (earlier === null || earlier?.isWhole || (earlier && until(earlier))) return false;
    if (this.#wanderings().some((other) => slots.every((slot) => other[slot] === state[slot]) && isPinned(other)))
      return false;
    const found = attempt(() => project(task, slots, openings, { reach, budget, maxTuples, pinned, until }));
    budget.check();
    this.#projections.set(key, found instanceof OverBudget ? null : found);
    if (found instanceof OverBudget || !found.isWhole) return false;
    const tuples = [...found.tuples.values()].map((tuple) => all(slots.map((slot, at) => isValue(slot, tuple[at]))));
    const test = any([...[...pinned].map(([slot, first]) => not(isValue(slot, first))), ...tuples]);
    this.#learnt.push({ test, holds: (some) => !isPinned(some) || found.tuples.has(tupleIn(some)) });
    return !until(found);
  }

  /** The variables, and then those that they most directly depend on. Each thing that is carried multiplies the cost. */
  #around(seeds: readonly Slot[], isWanted: (slot: Slot) => boolean): Slot[] {
    const { model } = this;
    const chosen: Slot[] = [];
    const found = new Set(seeds);
    for (const slot of found) {
      const isTooMany =
        model.isCarried(slot) && (!seeds.includes(slot) || chosen.some((other) => model.isCarried(other)));
      if (
        slot === HERE ||
        isTooMany ||
        !isWanted(slot) ||
        !model.encoding.fields.has(slot) ||
        chosen.length === MAX_WIDTH
      )
        continue;
      chosen.push(slot);
      const leadsOn = !model.isCarried(slot) && !model.invariants.oneWay.has(slot);
      for (const other of leadsOn ? (influencesOf(model.task).get(slot) ?? []) : []) found.add(other);
    }
    return chosen;
  }

  /** By induction: they are not both true at first, and no turn makes them so. */
  #staysApart(one: Literal, other: Literal, depth: number): boolean {
    const { model } = this;
    const { bdd, invariants, runner } = model;
    const both = all([one.test, other.test]);
    const slots = [...one.slots, ...other.slots];
    const joins = (operator: Operator): boolean => {
      const { goesOn, world } = model.turnOf(operator);
      const joining = bdd.minus(bdd.and(goesOn, world.holds(both)), model.worldIn(operator.room).holds(both));
      let example = invariants.example(joining, operator);
      while (
        example &&
        depth > 0 &&
        (this.refuteByNeighbours(example, slots) || this.refuteByPair(example, slots, depth - 1))
      )
        example = invariants.example(example.set, operator);
      return example !== null;
    };
    const staysApart = ![...this.#suspectsOfJoining(both, slots)].some(joins);
    this.#pairsTried.add(keyOf(one, other));
    if (staysApart) this.#learnt.push({ test: not(both), holds: (state) => !runner.holds(both, state) });
    return staysApart;
  }

  /** If time alone never makes a test true, only the moves that write its variables can. */
  #suspectsOfJoining(test: Term, slots: readonly Slot[]): Iterable<Operator> {
    const { model } = this;
    const { task, bdd } = model;
    const passing = model.turnOf(PASSING);
    const joining = bdd.minus(bdd.and(passing.goesOn, passing.world.holds(test)), model.worldIn(null).holds(test));
    return joining === NEVER ? new Set(slots.flatMap((slot) => writersOf(task).get(slot) ?? [])) : task.operators;
  }

  /** The most general come first. */
  #literalsOf(slot: Slot, state: State, reference: State): Literal[] {
    const { encoding, task, runner } = this.model;
    const value = state[slot];
    const tests: [string, Term][] = [[`=${value}`, isValue(slot, value)]];
    if (encoding.fields.get(slot)?.isRelative) {
      const isHere = equal(variable(slot), variable(HERE));
      if (task.gloom[value] && this.model.isCarried(slot)) tests.pop();
      tests.unshift(value === state[HERE] ? ["here", isHere] : ["away", not(isHere)]);
      const absences = new Set(
        [PLAYER, NOWHERE, task.start[slot], reference[slot]].filter((other) => other !== value && !task.gloom[other]),
      );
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
        const applicable = runner.operatorsAt(state);
        // Most operators only move things about, and show little that is new.
        const telling = step % 3 === 0 ? [] : applicable.filter(isStorys);
        const operators = telling.length > 0 ? telling : applicable;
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

const keyOf = (one: Literal, other: Literal): string => [one.key, other.key].sort().join();
