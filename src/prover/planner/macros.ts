import type { Chance } from "../../core/chance.ts";
import { HERE, NOWHERE } from "../../story/form.ts";
import { type Fact, isTrueIn } from "../relaxation/facts.ts";
import type { RelaxedPlan, Subgoal } from "../relaxation/relaxed-plan.ts";
import type { Operator, State } from "../task/task.ts";
import { type Catalogue, catalogueOf, isPortable } from "./catalogue.ts";
import type { Moment, Simulator, Wish } from "./simulator.ts";
import { type Unloading, unloadings } from "./unloading.ts";
import { type Remedy, walks } from "./walking.ts";

/** How a dive goes about its work. Each dive has its own, so that one may succeed where another stalled. */
export interface Manner {
  /** It stops clocks when it can, and starts them only for the move that needs them. */
  isThrifty: boolean;
  /** It puts off a subgoal that can be met without what the plan wants first, which may be a precaution. */
  isOrderly: boolean;
  /** It tries several macros at a time. */
  leaps: boolean;
  /** The chance of putting off a subgoal that could be met now. */
  whim: number;
  /** Any number but 0 varies which ways the relaxed plans take. */
  noise: number;
  dice: Chance;
}

const MAX_REPEATS = 50_000;
const MAX_TRIES = 30;
const MAX_STRIDE = 32;
const MAX_ENABLERS = 6;

/** A macro's end, and the subgoal that it met. */
export interface Advance {
  moment: Moment;
  subgoal?: Subgoal;
}

/** The steps of one dive. Each walks to where a subgoal of the relaxed plan can be met, and meets it. */
export class Macros {
  readonly #catalogue: Catalogue;
  /** How often each fact was brought about to no gain. */
  readonly #futile = new Map<Fact | null, number>();
  /** The operators that did so. They are of use, if at all, just before some other move. */
  #enablers: Operator[] = [];
  #stride = 1;

  constructor(
    private readonly simulator: Simulator,
    private readonly manner: Manner,
  ) {
    this.#catalogue = catalogueOf(simulator.task);
  }

  /** The nearest first. Last come those that are out of turn, only wait, have been futile, or give up what is needed. */
  *from(start: Moment, plan: RelaxedPlan, isSureOnly = false): Generator<Advance> {
    const { dice, whim, isOrderly } = this.manner;
    const open = new Set(plan.subgoals.filter(({ fact }) => !fact || !isTrueIn(start.state, fact)));
    const early = new Set([...open].flatMap((each) => (each.operator && !each.isSacrifice ? each.serves : [])));
    const later: (Advance & { doubt: number })[] = [];
    const remedy: Remedy = (...move) => this.#enabled(...move) ?? this.#afterSacrifices(plan, ...move);
    for (const here of walks(this.simulator, start, remedy)) {
      if (here.isGoal) yield { moment: here };
      for (const subgoal of open) {
        for (const { moment, isCostly } of this.#waysToMeet(subgoal, here, plan)) {
          open.delete(subgoal);
          const doubt =
            (this.#futile.get(subgoal.fact) ?? 0) +
            +isCostly +
            +subgoal.isSacrifice +
            +(isOrderly && early.has(subgoal)) / 8 +
            (subgoal.operator ? 0 : 1 / 4) +
            +(dice.fraction() < whim) / 2;
          if (doubt > 0 && !moment.isGoal) later.push({ moment, subgoal, doubt });
          else yield { moment: this.#braked(moment), subgoal };
        }
      }
      if (open.size === 0) break;
    }
    if (isSureOnly) return;
    for (const { moment, subgoal } of later.sort((a, b) => a.doubt - b.doubt)) {
      const braked = this.#braked(moment);
      yield { moment: subgoal && wishFor(subgoal)(braked.state) ? braked : moment, subgoal };
    }
  }

  /** Several macros by one relaxed plan, which saves working it out after each. The stride grows while that pays. */
  leapFrom(start: Moment, plan: RelaxedPlan): Moment | undefined {
    const stride = Math.min(Math.floor(this.#stride), plan.subgoals.length / 4);
    this.#stride = Math.min(this.#stride * 2, MAX_STRIDE);
    if (stride < 2 || !this.manner.leaps) return undefined;
    let [moment, { subgoals }] = [start, plan];
    for (let count = 0; count < stride && !moment.isGoal; count++) {
      const [advance] = this.from(moment, { ...plan, subgoals }, true);
      if (!advance) break;
      moment = advance.moment;
      subgoals = subgoals.filter((subgoal) => subgoal !== advance.subgoal);
    }
    return moment === start ? undefined : moment;
  }

  shortenStride(): void {
    this.#stride = Math.max(1, this.#stride / 4);
  }

  /** Notes that meeting a subgoal brought the goal no nearer. */
  regret({ fact, operator }: Subgoal): void {
    this.#futile.set(fact, (this.#futile.get(fact) ?? 0) + 1);
    if (!operator || !fact || isPortable(this.simulator.task, fact.slot)) return;
    this.#enablers = [operator, ...this.#enablers.filter((other) => other !== operator)].slice(0, MAX_ENABLERS);
  }

  #waysToMeet(subgoal: Subgoal, here: Moment, plan: RelaxedPlan): Iterable<Unloading> {
    const { runner } = this.simulator;
    const { fact } = subgoal;
    const operator = subgoal.operator ?? this.#catalogue.waiting;
    if (fact && isTrueIn(here.state, fact)) return [{ moment: here, isCostly: false }];
    if (!operator || (operator.room !== null && operator.room !== here.state[HERE])) return [];
    const wish = wishFor(subgoal);
    const moment = this.#pursue(here, operator, subgoal) ?? this.#enabled(here, operator, wish);
    if (moment) return [{ moment, isCostly: false }];
    if (!runner.applies(operator, here.state)) return [];
    // The relaxation may have chosen an operator that makes the fact true only in passing, so the simpler ones are tried.
    for (const simpler of fact && subgoal.operator ? this.#catalogue.writersOf(fact.slot) : []) {
      if (simpler === operator) break;
      const plain = this.#try(here, simpler, wish);
      if (plain) return [{ moment: plain, isCostly: false }];
    }
    // A machine puts what it makes where the ingredient is now, and not where the relaxation first saw it.
    const isMade = (state: State): boolean =>
      !!fact && here.state[fact.slot] === NOWHERE && state[fact.slot] !== NOWHERE;
    const made = fact && isPortable(this.simulator.task, fact.slot) ? this.#try(here, operator, isMade) : undefined;
    return made ? [{ moment: made, isCostly: false }] : this.#withRoomMade(here, operator, wish, plan);
  }

  /** Tries the operator straight after each enabler that might help it. */
  readonly #enabled: Remedy = (from, operator, wish) => {
    for (const enabler of this.#enablers) {
      if (!this.#catalogue.mayEnable(enabler, operator)) continue;
      const enabled = this.#try(from, enabler, () => true);
      const next = enabled?.isGoal ? enabled : enabled && this.#try(enabled, operator, wish);
      if (next) return next;
    }
    return undefined;
  };

  /** Tries the operator after letting go of more and more of what the plan says is in the way. */
  #afterSacrifices({ subgoals }: RelaxedPlan, ...[from, operator, wish]: Parameters<Remedy>): Moment | undefined {
    let moment = from;
    for (const subgoal of subgoals) {
      if (!subgoal.isSacrifice || !subgoal.operator || !this.#catalogue.mayEnable(subgoal.operator, operator)) continue;
      moment = this.#try(moment, subgoal.operator, wishFor(subgoal)) ?? moment;
      const next = moment.isGoal ? moment : this.#try(moment, operator, wish);
      if (next) return next;
    }
    return undefined;
  }

  #try(from: Moment, operator: Operator, wish: Wish): Moment | undefined {
    const { simulator } = this;
    if (!simulator.runner.applies(operator, from.state)) return undefined;
    const mayBeIdle = wish === ONLY_THE_GOAL || operator === this.#catalogue.waiting;
    return mayBeIdle || !this.#catalogue.isIdle(operator, from.state)
      ? simulator.attempt(from, operator, wish)
      : undefined;
  }

  /** Under a seed, a fish that does not bite may at the next cast. */
  #persist(start: Moment, operator: Operator, wish: Wish): Moment | undefined {
    let moment = start;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const next = this.#try(moment, operator, wish);
      if (next || !this.#catalogue.drawing.has(operator)) return next;
      const failed = this.simulator.runner.applies(operator, moment.state)
        ? this.simulator.attempt(moment, operator, (state) => state[HERE] === start.state[HERE])
        : undefined;
      if (!failed || failed.draws === moment.draws) break;
      moment = failed;
    }
    return undefined;
  }

  /** Repeats the operator for as long as it brings a counter nearer. */
  #pursue(start: Moment, operator: Operator, subgoal: Subgoal): Moment | undefined {
    const { fact } = subgoal;
    if (!fact || this.simulator.task.domains[fact.slot]) return this.#persist(start, operator, wishFor(subgoal));
    const gap = (state: State): number => Math.max(fact.least - state[fact.slot], state[fact.slot] - fact.most, 0);
    let moment: Moment | undefined = start;
    for (let count = 0; moment && !moment.isGoal && gap(moment.state) > 0 && count < MAX_REPEATS; count++) {
      const before = gap(moment.state);
      moment = this.#try(moment, operator, (state) => gap(state) < before);
    }
    return moment;
  }

  *#withRoomMade(start: Moment, operator: Operator, wish: Wish, plan: RelaxedPlan): Generator<Unloading> {
    for (const { moment, isCostly } of unloadings(this.simulator, start, operator, plan, this.manner.dice)) {
      const next = moment.isGoal ? moment : this.#try(moment, operator, wish);
      if (next) yield { moment: next, isCostly };
    }
  }

  /** In a thrifty dive, the moment after a move that stops a clock, if there is one. */
  #braked(moment: Moment): Moment {
    if (!this.manner.isThrifty || moment.isGoal) return moment;
    const running = this.#catalogue.clocksRunningIn(moment.state);
    for (const brake of running > 0 ? this.#catalogue.brakes : []) {
      const next = this.#try(moment, brake, (state) => this.#catalogue.clocksRunningIn(state) < running);
      if (next) return next;
    }
    return moment;
  }
}

/** An outcome that meets the goal is always taken. */
const ONLY_THE_GOAL: Wish = () => false;

/** The turn's passing may use a fact up at once, for the very thing that it was wanted for. */
function wishFor({ fact, serves }: Subgoal): Wish {
  if (!fact) return ONLY_THE_GOAL;
  return (state) => isTrueIn(state, fact) || (!!serves?.fact && isTrueIn(state, serves.fact));
}
