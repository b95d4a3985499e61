import { Chance } from "../../core/chance.ts";
import { OverBudget } from "../budget.ts";
import type { Gate } from "../relaxation/graph.ts";
import { type Network, networkOf } from "../relaxation/network.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { type RelaxedPlan, relaxedPlan } from "../relaxation/relaxed-plan.ts";
import { Archive, type Entry } from "./archive.ts";
import { catalogueOf } from "./catalogue.ts";
import { type Advance, Macros, type Manner } from "./macros.ts";
import { Novelty, notableFacts } from "./novelty.ts";
import { hashOf, type Moment, type Simulator } from "./simulator.ts";
import { Sweep } from "./sweep.ts";

/** A moment that a dive may go on from. */
interface Branch {
  distance: number;
  priority: number;
  successors: Iterator<Advance>;
}

/** A successor, with the distance of the moment that it came from. */
type Next = Advance & { before: number };

/** How many states a dive considers without getting nearer, before it gives up. */
const PATIENCE = 40;
const SCOUTING = 300;
const MAX_OUTCOMES = 4;
/** With more gates than this, a relaxed plan costs far more than a macro. */
const LARGE_GRAPH = 50_000;
const MAX_BRANCHES = 40;
/** What a branch's priority loses with each successor that is taken from it. */
const WEAR = 0.4;

/**
 * Dives at the goal, greedily by the size of the relaxed plan. When a dive stalls, the next sets out from the archive,
 * in another manner, and perhaps first for some fact that has never been true. A sweep runs between the dives.
 */
export class Search {
  readonly #network: Network;
  readonly #goal: Gate;
  readonly #dice = new Chance(1);
  readonly #archive: Archive;
  /** Until the first dive has stalled, moments only wait here: most goals are met before then. */
  #offers: [Moment, number][] = [];
  #considered = 0;

  constructor(private readonly simulator: Simulator) {
    const { task, goal, options } = simulator;
    const network = networkOf(task, options.budget);
    this.#network = network;
    this.#archive = new Archive(task);
    if (goal === "win") this.#goal = network.won;
    else this.#goal = "site" in goal ? network.sites[goal.site] : relaxationOf(task).gateFor(goal.holds);
  }

  /** It throws OverBudget if it can't tell. */
  run(start: Moment): Moment | "none" {
    const { simulator } = this;
    const dice = this.#dice;
    const canBrake = catalogueOf(simulator.task).brakes.length > 0;
    const sweep = new Sweep(simulator, start);
    for (let round = 0, credit = 0; ; round++) {
      const before = this.#work;
      const isEarly = round < 1 + +canBrake;
      const isThrifty = canBrake && (isEarly ? round === 1 : dice.below(3) > 0);
      const manner = {
        isThrifty,
        leaps: this.#network.graph.size > LARGE_GRAPH,
        whim: isEarly ? 0 : dice.fraction() ** 2 / 2,
        dice,
      };
      const noise = isEarly ? 0 : dice.below(2 ** 30);
      const entry = isEarly || dice.below(8) === 0 ? undefined : this.#archive.pick(dice);
      let from = entry?.moment ?? start;
      if (!isEarly && dice.below(2) === 0) from = this.#explore(from, manner, noise);
      const end = from.isGoal ? from : this.#dive(from, this.#goal, manner, noise);
      if (end?.isGoal) return end;
      if (!end && from === start) return "none";
      if (!end && entry?.moment === from) entry.tries = Infinity;
      for (const [moment, distance] of this.#offers.splice(0)) this.#archive.offer(moment, distance, true);

      const spent = this.#work - before;
      const found = this.#sweepOn(sweep, 100 + spent / 6);
      if (found) return found;
      if (sweep.isExhausted && simulator.isComplete) return "none";
      for (credit += round < 4 ? 0 : spent; credit > 0; ) {
        const begun = this.#work;
        const stumbledOn = this.#scout(this.#archive.pick(dice));
        if (stumbledOn) return stumbledOn;
        credit -= this.#work - begun;
      }
    }
  }

  #sweepOn(sweep: Sweep, work: number): Moment | undefined {
    for (const until = this.#work + work; this.#work < until && !sweep.isFull && !sweep.isExhausted; ) {
      this.#count();
      const found = sweep.advance();
      if (found) return found;
    }
    return undefined;
  }

  /** Roughly in proportion to the time spent, but the same on every machine. */
  get #work(): number {
    return this.simulator.turns + this.#considered * 20;
  }

  /** Looks about breadth first, through states with something new in their room, to stock the archive. */
  #scout({ moment, distance }: Entry): Moment | undefined {
    const novelty = new Novelty(this.simulator.task);
    novelty.add(moment.state);
    const queue = [moment];
    for (let at = 0; at < Math.min(queue.length, SCOUTING); at++) {
      this.#count();
      for (const next of this.#neighbours(queue[at])) {
        if (next.isGoal) return next;
        if (novelty.add(next.state) === 0) continue;
        this.#archive.offer(next, distance, false);
        queue.push(next);
      }
    }
    return undefined;
  }

  /** One move away, in a random order. */
  *#neighbours(from: Moment): Generator<Moment> {
    const operators = catalogueOf(this.simulator.task).optionsIn(from.state);
    while (operators.length > 0) {
      const [operator] = operators.splice(this.#dice.below(operators.length), 1);
      yield* this.simulator.outcomes(from, operator, () => true, MAX_OUTCOMES);
    }
  }

  /** Sets out for a fact that could be true, and by preference one that never was. */
  #explore(from: Moment, manner: Manner, noise: number): Moment {
    const { graph } = this.#network;
    graph.spread(this.#network.factsIn(from.state));
    const possible = [...notableFacts(this.simulator.task).keys()].filter(
      (gate) => graph.lack[gate] <= 0 && graph.time[gate] > 0,
    );
    const unseen = possible.filter((gate) => !this.#archive.novelty.seen.has(gate));
    const choice = unseen.length > 0 && this.#dice.below(3) > 0 ? unseen : possible;
    if (choice.length === 0) return from;
    const [one, other] = [0, 1].map(() => choice[this.#dice.below(choice.length)]);
    return this.#dive(from, graph.time[one] < graph.time[other] ? one : other, manner, noise) ?? from;
  }

  /** Gives the moment that came nearest to the target, or null if the relaxation rules it out from the start. */
  #dive(start: Moment, target: Gate, manner: Manner, noise: number): Moment | null {
    const macros = new Macros(this.simulator, manner);
    const isMain = target === this.#goal;
    const seen = new Set<number>();
    const branches: Branch[] = [];
    let [best, least, patience] = [null as Moment | null, Infinity, isMain ? PATIENCE : PATIENCE / 4];
    let novelty = new Novelty(this.simulator.task);
    for (
      let next: Next | undefined = { moment: start, before: Infinity };
      next && patience > 0;
      next = nextFrom(branches)
    ) {
      const { moment, subgoal, before } = next;
      if (moment.isGoal) return moment;
      const hash = hashOf(moment);
      const isNew = !seen.has(hash);
      if (isNew) this.#count();
      seen.add(hash);
      patience -= +isNew;
      const plan = isNew ? relaxedPlan(this.#network, moment.state, target, noise) : null;
      const distance = plan?.size ?? Infinity;
      if (subgoal && distance >= before) macros.regret(subgoal);
      if (!plan) continue;
      if (isMain) this.#offers.push([moment, Math.floor(distance)]);
      else if (distance === 0) return moment;
      if (distance < least) {
        [best, least, patience] = [moment, distance, isMain ? PATIENCE : PATIENCE / 4];
        novelty = new Novelty(this.simulator.task);
      }
      branches.push({ distance, priority: distance, successors: this.#successors(moment, plan, macros, novelty) });
      if (branches.length > MAX_BRANCHES)
        branches.splice(branches.indexOf(branches.reduce((a, b) => (b.priority > a.priority ? b : a))), 1);
    }
    return best;
  }

  /** Where the relaxed plan misleads, any move that makes something new true may help. */
  *#successors(from: Moment, plan: RelaxedPlan, macros: Macros, novelty: Novelty): Generator<Advance> {
    const leap = macros.leapFrom(from, plan);
    if (leap) {
      yield { moment: leap };
      // The dive has come back, so the leap was a mistake.
      macros.shortenStride();
    }
    yield* macros.from(from, plan);
    novelty.add(from.state);
    for (const moment of this.#neighbours(from)) if (moment.isGoal || novelty.add(moment.state) === 2) yield { moment };
  }

  #count(): void {
    const { budget, maxStates = Infinity } = this.simulator.options;
    budget.check();
    if (++this.#considered > maxStates) throw new OverBudget("memory");
  }
}

/** The next successor of the most promising branch, and of equals the newest. */
function nextFrom(branches: Branch[]): Next | undefined {
  while (branches.length > 0) {
    const branch = branches.reduce((one, other) => (other.priority <= one.priority ? other : one));
    const { value, done } = branch.successors.next();
    branch.priority += WEAR;
    if (!done) return { ...value, before: branch.distance };
    branches.splice(branches.indexOf(branch), 1);
  }
  return undefined;
}
