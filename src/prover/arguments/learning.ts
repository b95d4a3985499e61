import { Chance } from "../../core/chance.ts";
import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { attempt, type OverBudget } from "../budget.ts";
import { plan } from "../planner/plan.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { Selection } from "../task/outline.ts";
import { readingOf } from "../task/reading.ts";
import { PASSING } from "../task/slice.ts";
import { stepsIn } from "../task/steps.ts";
import type { Operator, State, Step, Task, Term } from "../task/task.ts";
import { all, any, conjunctsOf, equal, isValue, not, variable, YES } from "../task/terms.ts";
import { influencesOf, isStorys, lightingOf, writersOf, writtenBy } from "../task/writing.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";
import { wayBetween } from "./nearby.ts";
import { Outline, skeletonOf } from "./outline.ts";

/** Something that is true of one variable in an example. */
interface Literal {
  key: string;
  slots: Slot[];
  test: Term;
  /** A bit for each state that has been seen, set where it holds. */
  seenIn: Uint32Array;
  count: number;
}

const [SECONDS_FOR_THE_SKELETON, SECONDS_FOR_AN_OUTLINE] = [4, 1.5];
const MAX_PAIRS = 16;
/** How often two facts would have been seen together, if they had nothing to do with each other. */
const STRIKING = 30;
/** Variables in a projection, besides the player's room. */
const MAX_WIDTH = 5;
const MAX_SKELETON = 60;
const MAX_CARRIED = 2;
/** After this many outlines have grown too large, no more are tried. */
const MAX_FAILURES = 3;
const [WALKS, STEPS_IN_A_WALK] = [50, 40];

/** Learns invariants from examples that play never reaches. */
export class Learning {
  readonly #learnt: { holds(state: State): boolean; test: Term; diagram?: Bdd }[] = [];
  readonly #literals = new Map<string, Literal>();
  readonly #pairsTried = new Set<string>();
  /** By their variables. */
  readonly #outlines = new Map<string, Outline | OverBudget>();
  /** States that play reaches. What is seen in one is not worth trying to rule out. */
  #seen?: State[];

  /** What time acts on at once may never be so between turns. These are yet to be tried. */
  readonly #triggers: Set<Term>;

  constructor(private readonly model: Model) {
    this.#triggers = new Set(triggersIn(model.task.tick, []));
  }

  brokenBy(state: State): Bdd | undefined {
    const { model } = this;
    for (const test of this.#triggers) {
      if (!model.runner.holds(test, state)) continue;
      this.#triggers.delete(test);
      if (!this.#wanderings().some((seen) => model.runner.holds(test, seen)))
        this.#neverHolds(test, [...readingOf(model.task).ofTerm(test)], 0);
    }
    const learnt = this.#learnt.find(({ holds }) => !holds(state));
    if (learnt) learnt.diagram ??= model.worldIn(null).holds(learnt.test);
    if (learnt) return learnt.diagram;
    const skeleton = skeletonOf(model.task);
    const isOutside = this.#outlines.has(nameOf(skeleton)) && this.#rulesOut(skeleton, state, 0);
    return isOutside ? this.brokenBy(state) : undefined;
  }

  /** A thing that is never in some place. */
  refuteByPlace({ state, strays }: Example): boolean {
    return strays.some((slot) => {
      const key = `${slot} ${state[slot]}`;
      if (!this.model.isCarried(slot) || !this.model.task.gloom[state[slot]] || this.#pairsTried.has(key)) return false;
      this.#pairsTried.add(key);
      const isSeen = this.#wanderings().some((seen) => seen[slot] === state[slot]);
      return !isSeen && this.#neverHolds(isValue(slot, state[slot]), [slot], 0);
    });
  }

  /** Two facts that never hold together. `involved` are variables to suspect. At first only a striking pair is tried. */
  refuteByPair(example: Example, involved: readonly Slot[], effort: "striking" | "any", depth = 1): boolean {
    const { state, strays, reference } = example;
    if (strays.length === 0) return false;
    const literalsOf = (slots: Iterable<Slot>): Literal[] =>
      [...slots].flatMap((slot) => this.#literalsOf(slot, state, reference));
    const isUntried = (one: Literal, other: Literal): boolean =>
      one.seenIn.every((bits, at) => (bits & other.seenIn[at]) === 0) && !this.#pairsTried.has(keyOf(one, other));
    const suspects = literalsOf(new Set([...strays.filter((slot) => involved.includes(slot)), ...strays]));
    const pairsWith = (slots: Iterable<Slot>): Literal[][] =>
      literalsOf(slots).flatMap((other) => suspects.filter((one) => isUntried(one, other)).map((one) => [one, other]));
    // Two facts that are each often seen, but never together, are likely to exclude each other.
    const surprise = ([one, other]: Literal[]): number => (one.count * other.count) / this.#wanderings().length;
    const striking = pairsWith(this.model.slots)
      .filter((pair) => surprise(pair) >= STRIKING)
      .sort((a, b) => surprise(b) - surprise(a));
    const most = depth > 0 ? MAX_PAIRS : MAX_PAIRS / 4;
    const close = effort === "any" ? pairsWith(new Set([...involved, ...strays, HERE])) : [];
    const related = pairsWith(new Set(strays.flatMap((slot) => this.#flagsSetWith(slot))));
    const pairs = [...related.slice(0, most / 4), ...striking.slice(0, most / 4), ...close.slice(0, most)];
    if (pairs.length === 0 || (effort === "any" && this.isReached(example))) return false;
    return pairs.some(
      ([one, other]) =>
        !this.#pairsTried.has(keyOf(one, other)) &&
        (effort === "striking" || !this.#isSeenNear(one, other, example)) &&
        this.#staysApart(one, other, effort === "any" ? depth : 0),
    );
  }

  /** Such as whether a thing is worn, for its place. */
  #flagsSetWith(slot: Slot): Slot[] {
    const { task, invariants } = this.model;
    const simple = this.model.isCarried(slot)
      ? writersOf(task)
          .get(slot)
          ?.filter(({ sight }) => sight.length === 1)
      : [];
    const written = writtenBy((simple ?? []).flatMap(({ steps }) => steps));
    const own = this.model.isCarried(slot) ? (influencesOf(task).get(slot) ?? []) : [];
    return [...written, ...own].filter(
      (other) =>
        other !== HERE &&
        this.model.encoding.fields.has(other) &&
        !this.model.isCarried(other) &&
        !invariants.oneWay.has(other),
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

  /** By all that one of the story's own variables can come to, with those that it most directly depends on. */
  refuteByNeighbours({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { kept } = skeletonOf(this.model.task);
    const isRestless = (slot: Slot): boolean => kept.has(slot) && !this.model.invariants.oneWay.has(slot);
    return [...new Set([...involved, ...strays])].filter(isRestless).some((seed) => {
      const slots = [HERE, ...this.#around([seed], isRestless)];
      const isLike = (seen: State): boolean => slots.every((slot) => seen[slot] === state[slot]);
      const selection = { kept: new Set(slots), tokens: new Set<Slot>() };
      return (
        seed !== HERE && !this.#wanderings().some(isLike) && this.#rulesOut(selection, state, SECONDS_FOR_AN_OUTLINE)
      );
    });
  }

  /** By all that the story's own variables can come to. With `involved`, only if one of those can go back and forth. */
  refuteBySkeleton({ state, strays, reference }: Omit<Example, "point" | "set">, involved?: readonly Slot[]): boolean {
    const { model } = this;
    const skeleton = skeletonOf(model.task);
    const isRestless = (slot: Slot): boolean =>
      slot !== HERE &&
      (skeleton.kept.has(slot)
        ? !model.invariants.oneWay.has(slot)
        : skeleton.tokens.has(slot) && (state[slot] === NOWHERE) !== (reference[slot] === NOWHERE));
    if (skeleton.kept.size + skeleton.tokens.size > MAX_SKELETON) return false;
    if (strays.length === 0 || (involved && ![...involved, ...strays].some(isRestless))) return false;
    return this.#rulesOut(skeleton, state, SECONDS_FOR_THE_SKELETON);
  }

  /** By all that a few variables can come to: one thing that is carried, with its bags, and in the dark the lamps. */
  refuteByOutline({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { model } = this;
    const { task, runner, invariants } = model;
    const lamps = runner.holds({ op: "dark", room: null }, state) ? lightingOf(task) : [];
    const groups = [[...involved, ...lamps], [...lamps, ...involved], strays, ...involved.map((slot) => [slot])];
    const isUnchanged = (slot: Slot): boolean =>
      task.variables[slot].kind !== "number" && invariants.oneWay.get(slot) === state[slot];
    const latches = new Set([...(influencesOf(task).get(HERE) ?? []), ...involved, ...lamps].filter(isUnchanged));
    const placing = (slot: Slot): Slot[] => {
      const thing = task.things.findIndex((each) => each?.place === slot);
      return model.isCarried(slot) ? [...readingOf(task).ofTerm({ op: "within", thing, holder: PLAYER })] : [slot];
    };
    const reach = latches.size > 0 ? invariants.whileAllUnchanged([...latches]) : model.reach;
    const varies = (slot: Slot): boolean => reach.valuesOf(slot)?.length !== 1;
    return groups.some((seeds) => {
      const slots = this.#around(
        seeds,
        (slot) => varies(slot) && !(task.variables[slot].kind === "flag" && invariants.oneWay.has(slot)),
      );
      const isLike = (seen: State): boolean => [HERE, ...slots, ...latches].every((slot) => seen[slot] === state[slot]);
      const withBags = slots.flatMap(placing).filter(varies);
      const kept = new Set([
        HERE,
        ...(withBags.filter((slot) => model.isCarried(slot)).length > MAX_CARRIED ? slots : withBags),
      ]);
      return (
        !this.#wanderings().some(isLike) &&
        this.#rulesOut({ kept, tokens: new Set() }, state, SECONDS_FOR_AN_OUTLINE, latches)
      );
    });
  }

  #rulesOut(selection: Selection, state: State, seconds: number, latches: ReadonlySet<Slot> = new Set()): boolean {
    const { model } = this;
    const key = nameOf(selection) + [...latches].sort();
    const failures = [...this.#outlines.values()].filter((each) => !(each instanceof Outline)).length;
    if (!this.#outlines.has(key) && failures < MAX_FAILURES)
      this.#outlines.set(
        key,
        attempt(() => new Outline(model, selection, [...latches], model.wholeBudget.share(0.1, seconds))),
      );
    const outline = this.#outlines.get(key);
    const lemma = outline instanceof Outline ? outline.brokenBy(state) : undefined;
    if (lemma) this.#learnt.push({ ...lemma, test: YES });
    return lemma !== undefined;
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
        (this.refuteBySkeleton(example, slots) || this.refuteByPair(example, slots, "any", depth - 1))
      )
        example = invariants.example(example.set, operator);
      return example !== null;
    };
    const isNever = ![...this.#suspectsOfJoining(both, slots)].some(joins);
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

  /** The most general come first. */
  #literalsOf(slot: Slot, state: State, reference: State): Literal[] {
    const { encoding, task, runner } = this.model;
    const value = state[slot];
    const tests: [string, Term][] = [[`=${value}`, isValue(slot, value)]];
    if (encoding.fields.get(slot)?.isRelative) {
      const isHere = equal(variable(slot), variable(HERE));
      if (task.gloom[value] && this.model.isCarried(slot)) tests.pop();
      tests.unshift(value === state[HERE] ? ["here", isHere] : ["away", not(isHere)]);
      const usual = [...[PLAYER, NOWHERE, task.start[slot]].filter((other) => !task.gloom[other]), reference[slot]];
      const absences = new Set(usual.filter((other) => other !== value));
      for (const absence of absences) tests.unshift([`not ${absence}`, not(isValue(slot, absence))]);
      const holders = task.domains[slot]?.filter((place) => !task.gloom[place]) ?? [];
      if (holders.includes(value)) tests.unshift(["off the floor", any(holders.map((place) => isValue(slot, place)))]);
    }
    return tests.map(([name, test]) => {
      const key = `${slot} ${name}`;
      let literal = this.#literals.get(key);
      if (!literal) {
        const seen = this.#wanderings();
        const seenIn = new Uint32Array(Math.ceil(seen.length / 32));
        const holding = [...seen.keys()].filter((at) => runner.holds(test, seen[at]));
        for (const at of holding) seenIn[at >> 5] |= 1 << (at & 31);
        const slots = name === "here" || name === "away" ? [slot, HERE] : [slot];
        literal = { key, slots, test, seenIn, count: holding.length };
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

/** The conditions under which the steps set something, each after the looser ones that it begins with. */
const triggersIn = (steps: readonly Step[], path: readonly Term[]): Term[] => [
  ...(steps.some((step) => step.do === "set") ? path.map((_, at) => all(path.slice(0, at + 1))) : []),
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

const nameOf = ({ kept, tokens }: Selection): string => `${[...kept].sort()} ${[...tokens]} `;

const keyOf = (one: Literal, other: Literal): string => [one.key, other.key].sort().join();
