import type { Chance } from "../../core/chance.ts";
import { PLAYER } from "../../story/form.ts";
import type { Fact } from "../relaxation/facts.ts";
import type { Gate } from "../relaxation/graph.ts";
import { type Network, networkOf } from "../relaxation/network.ts";
import { type RelaxedPlan, relaxedPlan } from "../relaxation/relaxed-plan.ts";
import type { Archive } from "./archive.ts";
import { isPortable } from "./catalogue.ts";
import { Dive } from "./dive.ts";
import type { Manner } from "./macros.ts";
import { isMilestone, lastingFacts, notableFacts } from "./novelty.ts";
import type { Moment, Simulator } from "./simulator.ts";

const PATIENCE = 10;
const MAX_MISSES = 8;
/** An errand that is this far off in the relaxation is half as tempting as one at hand. */
const FAR = 400;

/**
 * A tour takes the relaxed plan one milestone at a time, so that the hands are filled only for that. When it misses one,
 * it aims at a step on the way. Failing that, it goes on an errand for some other fact, which may open a way that the
 * relaxation did not know was needed.
 */
export class Tours {
  readonly #network: Network;
  /** How often each fact has been an errand. */
  readonly #errands = new Map<Gate, number>();

  constructor(
    private readonly simulator: Simulator,
    private readonly goal: Gate,
    private readonly archive: Archive,
  ) {
    this.#network = networkOf(simulator.task);
  }

  /** Gives the end of one tour, and offers each stop on it to the archive. If it `fetches`, each thing is a milestone too. */
  from(start: Moment, manner: Manner, fetches: boolean): Moment {
    const { dice, noise } = manner;
    const planFrom = ({ state }: Moment) => relaxedPlan(this.#network, state, this.goal, noise);
    const [passed, missed]: Gate[][] = [[], []];
    let [moment, plan] = [start, planFrom(start)];
    let detour: Gate | undefined;
    while (plan && missed.length < MAX_MISSES) {
      // A milestone that was missed may be one that the win can do without.
      const skipped = dice.below(2) === 0 ? passed : [...passed, ...missed];
      const target: Gate = detour ?? this.#milestoneOf(plan, skipped, fetches);
      const end = this.#reach(moment, target, manner);
      if (end?.isGoal) return end;
      const next: RelaxedPlan | null = end && planFrom(end);
      (next ? passed : missed).push(target);
      detour = next
        ? undefined
        : (this.#stepTo(target, moment, [...passed, ...missed], noise) ??
          this.#errandFrom(moment, passed, missed, dice));
      if (!end || !next) continue;
      [moment, plan] = [end, next];
      this.archive.offer(moment, Math.floor(plan.size), true);
    }
    return moment;
  }

  #reach(start: Moment, target: Gate, manner: Manner): Moment | null {
    let isReached = false;
    const onMeasured = (_: Moment, distance: number): boolean => {
      // The goal may ask for more than the relaxation can see.
      isReached = distance === 0 && target !== this.goal;
      return isReached;
    };
    const end = new Dive(this.simulator, manner).run(start, { target, patience: PATIENCE, onMeasured });
    return isReached || end?.isGoal ? end : null;
  }

  /** The first gain that will keep, or else the goal. What may be undone, such as a brew, is done only on the way to one. */
  #milestoneOf({ subgoals }: RelaxedPlan, skipped: readonly Gate[], fetches: boolean): Gate {
    const { task } = this.simulator;
    const keeps = (fact: Fact): boolean =>
      isMilestone(task, fact) || (fetches && isPortable(task, fact.slot) && fact.least === PLAYER);
    const gates = subgoals.flatMap(({ fact }) =>
      fact && keeps(fact) ? this.#network.facts.exactly(fact.slot, fact.least) : [],
    );
    return gates.find((gate) => !skipped.includes(gate)) ?? this.goal;
  }

  /** The furthest thing that the target needs. Once that is had, to lose it shows as a step back. */
  #stepTo(target: Gate, { state }: Moment, tried: readonly Gate[], noise: number): Gate | undefined {
    const subgoals = relaxedPlan(this.#network, state, target, noise)?.subgoals ?? [];
    const gate = subgoals.findLast(({ serves, fact }) => serves && fact && !fact.isUnderfoot)?.fact?.gate;
    return gate === undefined || tried.includes(gate) ? undefined : gate;
  }

  /** A fact that needs nothing that was missed: by preference a near and lasting one, never true and seldom tried. */
  #errandFrom({ state }: Moment, passed: readonly Gate[], missed: readonly Gate[], dice: Chance): Gate | undefined {
    const [{ graph }, { task }] = [this.#network, this.simulator];
    graph.spread(this.#network.factsIn(state), { blocked: missed });
    let best: { gate: Gate; cost: number; tries: number } | undefined;
    for (const gate of notableFacts(task).keys()) {
      if (graph.lack[gate] > 0 || graph.time[gate] === 0 || passed.includes(gate)) continue;
      const tries = this.#errands.get(gate) ?? 0;
      const dullness = (this.archive.novelty.seen.has(gate) ? 2 : 1) * (lastingFacts(task).has(gate) ? 1 : 3);
      const cost = (tries + dullness) * (1 + graph.time[gate] / FAR) * (1 + dice.fraction());
      if (!best || cost < best.cost) best = { gate, cost, tries };
    }
    if (best) this.#errands.set(best.gate, best.tries + 1);
    return best?.gate;
  }
}
