import { HERE, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { readingOf } from "../task/reading.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, State, Step, Task, Term } from "../task/task.ts";
import { all, any, conjunctsOf, isValue, not, YES } from "../task/terms.ts";
import { PASSING } from "../task/waiting.ts";
import { influencesOf, namedIn, writersOf, writtenBy } from "../task/writing.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";
import { wayBetween } from "./nearby.ts";
import type { Lemma } from "./outline.ts";
import { Projections } from "./projections.ts";
import { type Literal, Sightings } from "./sightings.ts";

const MAX_PAIRS = 16;
/** How often two facts would have been seen together, if they had nothing to do with each other. */
const STRIKING = 30;

/** Learns invariants from examples that play never reaches. */
export class Learning {
  readonly projections: Projections;
  readonly #sightings: Sightings;
  readonly #learnt: (Partial<Lemma> & { holds(state: State): boolean; test: Term })[] = [];
  readonly #pairsTried = new Set<string>();

  /** What time acts on at once may never be so between turns. These are yet to be tried. */
  readonly #triggers: Set<Term>;

  constructor(private readonly model: Model) {
    this.#sightings = new Sightings(model);
    this.projections = new Projections(model, this.#sightings, (lemma) => this.#learnt.push({ ...lemma, test: YES }));
    this.#triggers = new Set(triggersIn(model.task.tick, []));
  }

  brokenBy(state: State): Bdd | undefined {
    const { model } = this;
    for (const test of this.#triggers) {
      if (!model.runner.holds(test, state)) continue;
      this.#triggers.delete(test);
      if (!this.#sightings.states.some((seen) => model.runner.holds(test, seen)))
        this.#neverHolds(test, [...readingOf(model.task).ofTerm(test)], 0);
    }
    const learnt = this.#learnt.find(({ holds }) => !holds(state));
    if (learnt) learnt.diagram ??= model.worldIn(null).holds(learnt.test);
    if (learnt) return learnt.diagram;
    return this.projections.isOutsideSkeleton(state) ? this.brokenBy(state) : undefined;
  }

  /** Those that have ruled out a state, with all that they rest on. */
  inUse(): Bdd[] {
    return [...new Set(this.#learnt.flatMap(({ whole, diagram }) => whole?.() ?? diagram ?? []))];
  }

  /** A thing that is never in some place. */
  refuteByPlace({ state, strays }: Example): boolean {
    return strays.some((slot) => {
      const key = `${slot} ${state[slot]}`;
      if (!this.model.isCarried(slot) || !this.model.task.gloom[state[slot]] || this.#pairsTried.has(key)) return false;
      this.#pairsTried.add(key);
      const isSeen = this.#sightings.states.some((seen) => seen[slot] === state[slot]);
      return !isSeen && this.#neverHolds(isValue(slot, state[slot]), [slot], 0);
    });
  }

  /** Two facts that never hold together. `involved` are variables to suspect. At first only a striking pair is tried. */
  refuteByPair(example: Example, involved: readonly Slot[], effort: "striking" | "any", depth = 1): boolean {
    const { state, strays, reference } = example;
    if (strays.length === 0) return false;
    const literalsOf = (slots: Iterable<Slot>): Literal[] =>
      [...slots].flatMap((slot) => this.#sightings.literalsOf(slot, state, reference));
    const isUntried = (one: Literal, other: Literal): boolean =>
      one.seenIn.every((bits, at) => (bits & other.seenIn[at]) === 0) && !this.#pairsTried.has(keyOf(one, other));
    const suspects = literalsOf(new Set([...strays.filter((slot) => involved.includes(slot)), ...strays]));
    const pairsWith = (slots: Iterable<Slot>): Literal[][] =>
      literalsOf(slots).flatMap((other) => suspects.filter((one) => isUntried(one, other)).map((one) => [one, other]));
    // Two facts that are each often seen, but never together, are likely to exclude each other.
    const surprise = ([one, other]: Literal[]): number => (one.count * other.count) / this.#sightings.states.length;
    const striking = pairsWith(this.model.slots)
      .filter((pair) => surprise(pair) >= STRIKING)
      .sort((a, b) => surprise(b) - surprise(a));
    const most = depth > 0 ? MAX_PAIRS : MAX_PAIRS / 4;
    const close = effort === "any" ? pairsWith(new Set([...involved, ...strays, HERE])) : [];
    const related = pairsWith(new Set(strays.flatMap((slot) => this.#flagsBoundUpWith(slot))));
    const pairs = [...related.slice(0, most / 4), ...striking.slice(0, most / 4), ...close.slice(0, most)];
    if (pairs.length === 0 || (effort === "any" && this.isReached(example))) return false;
    return pairs.some(
      ([one, other]) =>
        !this.#pairsTried.has(keyOf(one, other)) &&
        (effort === "striking" || !this.#isSeenNear(one, other, example)) &&
        this.#staysApart(one, other, effort === "any" ? depth : 0),
    );
  }

  /** Such as whether a thing is worn, for its place, or whether it is locked, for its being open. */
  #flagsBoundUpWith(slot: Slot): Slot[] {
    const { model } = this;
    const { task, invariants } = model;
    const simple = (writersOf(task).get(slot) ?? []).filter(({ sight }) => sight.length === 1);
    const steps = simple.flatMap((operator) => stepsIn(operator.steps));
    const related = model.isCarried(slot)
      ? [...writtenBy(steps), ...(influencesOf(task).get(slot) ?? [])]
      : steps.flatMap(termsOf).flatMap((term) => namedIn(task, term));
    return related.filter(
      (other) =>
        other !== HERE && model.encoding.fields.has(other) && !model.isCarried(other) && !invariants.oneWay.has(other),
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

  #staysApart(one: Literal, other: Literal, depth: number): boolean {
    const staysApart = this.#neverHolds(all([one.test, other.test]), [...one.slots, ...other.slots], depth);
    this.#pairsTried.add(keyOf(one, other));
    return staysApart;
  }

  /** By induction: a test of these variables is not true at first, and no turn makes it so. */
  #neverHolds(both: Term, slots: readonly Slot[], depth: number): boolean {
    const { model } = this;
    const { bdd, invariants, runner } = model;
    const joins = (operator: Operator): boolean => {
      const { goesOn, world } = model.turnOf(operator);
      const joining = bdd.minus(bdd.and(goesOn, world.holds(both)), model.worldIn(operator.room).holds(both));
      let example = invariants.example(joining, operator);
      while (
        example &&
        depth > 0 &&
        (this.projections.refuteBySkeleton(example, slots) || this.refuteByPair(example, slots, "any", depth - 1))
      )
        example = invariants.example(example.set, operator);
      return example !== null;
    };
    const isSoAtFirst = model.openings.some((opening) => runner.holds(both, opening));
    const isNever = !isSoAtFirst && ![...this.#suspectsOfJoining(both, slots)].some(joins);
    if (isNever) this.#learnt.push({ test: not(both), holds: (state) => !runner.holds(both, state) });
    return isNever;
  }

  /** If time alone never makes a test true, only the moves that write its variables can. */
  #suspectsOfJoining(test: Term, slots: readonly Slot[]): Iterable<Operator> {
    const { model } = this;
    const { task, bdd } = model;
    const passing = model.turnOf(PASSING);
    const joining = bdd.minus(bdd.and(passing.goesOn, passing.world.holds(test)), model.worldIn(null).holds(test));
    return joining === NEVER ? new Set(slots.flatMap((slot) => writersTowards(task, slot, test))) : task.operators;
  }
}

/** The conditions under which the steps set something or end the game, each after the looser ones that it begins with. */
const triggersIn = (steps: readonly Step[], path: readonly Term[]): Term[] => [
  ...(steps.some((step) => step.do === "set" || step.do === "end")
    ? path.map((_, at) => all(path.slice(0, at + 1)))
    : []),
  ...steps.flatMap((step) => (step.do === "if" ? triggersIn(step.then, [...path, ...conjunctsOf(step.when)]) : [])),
];

/** The writers of a variable, less those that never give it the one value that the test asks of it. */
function writersTowards(task: Task, slot: Slot, test: Term): Operator[] {
  const asking = conjunctsOf(test).filter((part) => readingOf(task).ofTerm(part).has(slot));
  const [only] = asking;
  const wanted = asking.length === 1 && only.op === "==" && only.left.op === "slot" ? only.right : undefined;
  const mayGive = (step: Step): boolean =>
    step.do === "set" &&
    step.slot === slot &&
    (step.value.op !== "value" || wanted?.op !== "value" || step.value.value === wanted.value);
  return (writersOf(task).get(slot) ?? []).filter(({ steps }) => stepsIn(steps).some(mayGive));
}

const keyOf = (one: Literal, other: Literal): string => [one.key, other.key].sort().join();
