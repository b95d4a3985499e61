import type { Chance } from "../../core/chance.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import { type Fact, isTrueIn } from "../relaxation/facts.ts";
import type { RelaxedPlan, Subgoal } from "../relaxation/relaxed-plan.ts";
import { Rigged } from "../task/luck.ts";
import type { Operator, State } from "../task/task.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import type { Moment, Simulator, Wish } from "./simulator.ts";
import { type Remedy, walks } from "./walking.ts";

/** How a dive goes about its work. Each dive has its own, so that one may succeed where another stalled. */
export interface Manner {
  /** It stops clocks when it can, and starts them only for the move that needs them. */
  isThrifty: boolean;
  /** The chance of putting off a subgoal that could be met now. */
  whim: number;
  dice: Chance;
}

const MAX_REPEATS = 50_000;
const ALTERNATIVES = 4;

/** The steps of the guided search. Each walks to where a subgoal of the relaxed plan can be met, and meets it. */
export class Macros {
  readonly #catalogue: Catalogue;

  constructor(
    private readonly simulator: Simulator,
    private readonly manner: Manner,
  ) {
    this.#catalogue = catalogueOf(simulator.task);
  }

  /** The nearest first. Those that give up something which the plan relies on come last. */
  *from(start: Moment, plan: RelaxedPlan): Generator<Moment> {
    const { dice, whim } = this.manner;
    const open = new Set(plan.subgoals.filter(({ fact }) => !fact || !isTrueIn(start.state, fact)));
    const later: Moment[] = [];
    const starters = this.#startersAmong(open, start, later);
    const remedy: Remedy = (from, operator, wish) => {
      if (operator.room !== null && operator.room !== from.state[HERE]) return undefined;
      for (const starter of starters) {
        const started = this.#try(from, starter, () => true);
        const next = started?.isGoal ? started : started && this.#try(started, operator, wish);
        if (next) return next;
      }
      return undefined;
    };
    for (const moment of walks(this.simulator, start, remedy)) {
      if (moment.isGoal) yield moment;
      for (const subgoal of open) {
        const wish = wishFor(subgoal);
        const operator = subgoal.operator ?? this.#catalogue.waiting;
        const met = wish(moment.state)
          ? moment
          : operator && (this.#pursue(moment, operator, subgoal) ?? remedy(moment, operator, wish));
        const ways = met
          ? [{ next: met, isCostly: false }]
          : operator
            ? this.#withRoomMade(moment, operator, wish, plan)
            : [];
        for (const { next, isCostly } of ways) {
          open.delete(subgoal);
          if (!next.isGoal && (isCostly || dice.fraction() < whim)) later.push(next);
          else yield this.#braked(next);
        }
      }
      if (open.size === 0) break;
    }
    yield* later;
  }

  #try(from: Moment, operator: Operator, wish: Wish): Moment | undefined {
    return this.simulator.runner.applies(operator, from.state)
      ? this.simulator.attempt(from, operator, wish)
      : undefined;
  }

  /** Repeats the operator for as long as it brings a counter nearer. */
  #pursue(start: Moment, operator: Operator, subgoal: Subgoal): Moment | undefined {
    const { fact } = subgoal;
    if (!fact || this.simulator.task.domains[fact.slot]) return this.#try(start, operator, wishFor(subgoal));
    const gap = (state: State): number => Math.max(fact.least - state[fact.slot], state[fact.slot] - fact.most, 0);
    let moment: Moment | undefined = start;
    for (let count = 0; moment && !moment.isGoal && gap(moment.state) > 0 && count < MAX_REPEATS; count++) {
      const before = gap(moment.state);
      moment = this.#try(moment, operator, (state) => gap(state) < before);
    }
    return moment;
  }

  /** Where the operator fails for the load, puts things down first: those that the plan needs last, or never. */
  *#withRoomMade(start: Moment, operator: Operator, wish: Wish, plan: RelaxedPlan) {
    const { runner, task } = this.simulator;
    const isFull = ({ state }: Moment): boolean =>
      this.#catalogue.loads.get(operator)?.some((fits) => !runner.holds(fits, state)) ?? false;
    if (task.carryLimit === null || !runner.applies(operator, start.state) || !isFull(start)) return;
    const neededAt = new Map<Slot, number>();
    for (const [{ slot }, time] of plan.reliesOn) neededAt.set(slot, Math.min(time, neededAt.get(slot) ?? time));
    const spare = this.#catalogue
      .carriedIn(start.state)
      .map((thing) => ({
        thing,
        time: neededAt.get(task.things[thing]?.place as Slot) ?? 1e9 + this.manner.dice.fraction(),
      }))
      .sort((a, b) => b.time - a.time);
    for (let first = 0; first < Math.min(ALTERNATIVES, spare.length); first++) {
      let [moment, isCostly] = [start, first > 0];
      for (const { thing, time } of spare.slice(first)) {
        moment = this.#putDown(moment, thing) ?? moment;
        isCostly ||= time < 1e9;
        if (moment.isGoal || !isFull(moment)) break;
      }
      const next = moment.isGoal ? moment : this.#try(moment, operator, wish);
      if (next) yield { next, isCostly };
      else if (first === 0 && !isFull(moment) && !isCostly) return;
    }
  }

  #putDown(from: Moment, thing: Place): Moment | undefined {
    const slot = this.simulator.task.things[thing]?.place as Slot;
    for (const operator of this.#catalogue.writersOf(slot)) {
      const next = this.#try(from, operator, (state) => state[slot] === from.state[HERE]);
      if (next) return next;
    }
    return undefined;
  }

  /** Takes out the subgoals that only start a clock which can be stopped again, and gives their operators. */
  #startersAmong(open: Set<Subgoal>, start: Moment, later: Moment[]): Operator[] {
    const starters: Operator[] = [];
    for (const subgoal of this.manner.isThrifty ? open : []) {
      const { operator, fact } = subgoal;
      const next = operator && fact && this.#try(start, operator, wishFor(subgoal));
      if (!next || isTrueIn(this.#braked(next).state, fact as Fact)) continue;
      open.delete(subgoal);
      starters.push(operator);
      later.push(next);
    }
    return starters;
  }

  #braked(moment: Moment): Moment {
    if (!this.manner.isThrifty || moment.isGoal) return moment;
    const running = this.#clocksRunningIn(moment.state);
    for (const brake of running > 0 ? this.#catalogue.brakes : []) {
      const next = this.#try(moment, brake, (state) => this.#clocksRunningIn(state) < running);
      if (next) return next;
    }
    return moment;
  }

  #clocksRunningIn(state: State): number {
    const { timeless, clocks } = this.#catalogue;
    const after = state.slice();
    timeless.run(this.simulator.task.tick, after, new Rigged([]));
    return clocks.filter((slot) => after[slot] !== state[slot]).length;
  }
}

/** The goal itself needs no wish, since an outcome that meets it is always taken. */
const wishFor =
  ({ fact }: Subgoal): Wish =>
  (state) =>
    fact !== null && isTrueIn(state, fact);
