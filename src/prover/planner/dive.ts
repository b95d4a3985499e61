import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { type RelaxedPlan, relaxedPlan } from "../relaxation/relaxed-plan.ts";
import { isTally } from "./catalogue.ts";
import { type Advance, Macros, type Manner } from "./macros.ts";
import { NEW_FACT, Novelty } from "./novelty.ts";
import { hashOf, type Moment, type Simulator } from "./simulator.ts";
import { neighbours } from "./walking.ts";

export interface Aim {
  target: Gate;
  /** How many states the dive considers without getting nearer, before it gives up. */
  patience: number;
  /** It is told of each moment that can still reach the target. If it answers true, the dive ends there. */
  onMeasured(moment: Moment, distance: number): boolean;
}

/** A moment that a dive may go on from. */
interface Branch {
  distance: number;
  priority: number;
  successors: Iterator<Advance>;
}

const MAX_BRANCHES = 40;
/** What a branch's priority loses with each successor that is taken from it. */
const WEAR = 0.4;

/** One greedy best-first run, by the size of the relaxed plan. */
export class Dive {
  readonly #macros: Macros;
  readonly #branches: Branch[] = [];
  readonly #seen = new Set<number>();

  constructor(
    private readonly simulator: Simulator,
    private readonly manner: Manner,
  ) {
    this.#macros = new Macros(simulator, manner);
  }

  /** Gives the moment that came nearest to the target, or null if the relaxation rules it out from the start. */
  run(start: Moment, { target, patience, onMeasured }: Aim): Moment | null {
    const { simulator } = this;
    const network = networkOf(simulator.task);
    let best: { moment: Moment; distance: number; novelty: Novelty } | undefined;
    let fruitless = 0;
    for (const { moment, subgoal, before } of this.#candidates(start)) {
      if (moment.isGoal) return moment;
      // To come back to a state with other draws ahead is still to go round in a circle.
      const isNew = this.#seen.size < this.#seen.add(hashOf({ ...moment, draws: 0 })).size;
      if (isNew) simulator.consider();
      const plan = isNew ? relaxedPlan(network, moment.state, target, this.manner.noise) : null;
      if (subgoal && !(plan && plan.size < before)) this.#macros.regret(subgoal);
      fruitless += +isNew;
      if (plan) {
        if (onMeasured(moment, plan.size)) return moment;
        // The relaxation counts on one deed again and again, so the goal may seem further off once that is done.
        const isTallied = !!subgoal?.fact && isTally(simulator.task, subgoal.fact.slot) && plan.size >= before;
        if (isTallied) this.#branches.length = 0;
        if (!best || plan.size < best.distance || isTallied) {
          best = { moment, distance: plan.size, novelty: new Novelty(simulator.task) };
          fruitless = 0;
        }
        this.#branch(plan.size, this.#successors(moment, plan, best.novelty));
      }
      if (fruitless >= patience) break;
    }
    return best?.moment ?? null;
  }

  /** Always the next successor of the most promising branch, and of equals the newest, with that branch's distance. */
  *#candidates(start: Moment): Generator<Advance & { before: number }> {
    const branches = this.#branches;
    yield { moment: start, before: Infinity };
    while (branches.length > 0) {
      const branch = branches.reduce((one, other) => (other.priority <= one.priority ? other : one));
      const { value, done } = branch.successors.next();
      branch.priority += WEAR;
      if (done) branches.splice(branches.indexOf(branch), 1);
      else yield { ...value, before: branch.distance };
    }
  }

  #branch(distance: number, successors: Iterator<Advance>): void {
    const branches = this.#branches;
    if (branches.push({ distance, priority: distance, successors }) <= MAX_BRANCHES) return;
    const worst = branches.reduce((one, other) => (other.priority > one.priority ? other : one));
    branches.splice(branches.indexOf(worst), 1);
  }

  *#successors(from: Moment, plan: RelaxedPlan, novelty: Novelty): Generator<Advance> {
    const leap = this.#macros.leapFrom(from, plan);
    if (leap) {
      yield { moment: leap };
      // The dive has come back, so the leap was a mistake.
      this.#macros.shortenStride();
    }
    yield* this.#macros.from(from, plan);
    // Where the relaxed plan misleads, any move that makes something new true may help.
    novelty.add(from.state);
    for (const moment of neighbours(this.simulator, from, this.manner.dice)) {
      if (moment.isGoal || novelty.add(moment.state) === NEW_FACT) yield { moment };
    }
  }
}
