/**
 * The relaxation can't tell that a thing is left behind when it is put down to get past a guard. So where a dive
 * stalls, a scout tries all that can be done with the few things that its next milestone needs.
 */

import { HERE, type Slot } from "../../story/form.ts";
import { type Fact, isTrueIn } from "../relaxation/facts.ts";
import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { relaxedPlan, type Subgoal } from "../relaxation/relaxed-plan.ts";
import type { Task } from "../task/task.ts";
import { isPortable } from "./catalogue.ts";
import type { Manner } from "./macros.ts";
import { isMilestone } from "./novelty.ts";
import { scouting } from "./scouting.ts";
import type { Moment, Simulator } from "./simulator.ts";

const MAX_THINGS = 3;
const MAX_STATES = 4000;

export class Puzzles {
  /** How often each milestone has been met with. */
  readonly #met = new Map<Fact, number>();

  constructor(
    private readonly simulator: Simulator,
    private readonly goal: Gate,
  ) {}

  /** A moment that is past a milestone, or nearer to the goal. A milestone that has baffled it is tried ever less often. */
  solved(from: Moment, { dice, noise }: Manner): Moment | undefined {
    const { task } = this.simulator;
    const planFrom = ({ state }: Moment) => relaxedPlan(networkOf(task), state, this.goal, noise);
    const { subgoals = [], size = 0 } = planFrom(from) ?? {};
    const open = subgoals.filter(({ fact }) => !fact || !isTrueIn(from.state, fact));
    const milestones = open.flatMap(({ fact }) => (fact && isMilestone(task, fact) ? fact : []));
    const times = (this.#met.get(milestones[0]) ?? 0) + 1;
    this.#met.set(milestones[0], times);
    if (!Number.isInteger(Math.log2(times))) return undefined;
    const next = open.findIndex(({ fact }) => !fact || milestones.includes(fact));
    const things = [...new Set(open.slice(0, next + 1).flatMap((subgoal) => thingsIn(task, subgoal)))];
    const unmet = new Set(open.flatMap(({ fact, operator }) => (operator && fact) ?? []));
    const isSolved = (moment: Moment): boolean => {
      if (moment.isGoal || milestones.some((fact) => isTrueIn(moment.state, fact))) return true;
      // To measure costs far more than to move, so it is done once for each subgoal.
      const met = [...unmet].filter((fact) => isTrueIn(moment.state, fact) && unmet.delete(fact));
      return met.length > 0 && Math.floor(planFrom(moment)?.size ?? Infinity) < Math.floor(size);
    };
    for (const found of scouting(this.simulator, from, dice, MAX_STATES, things.slice(0, MAX_THINGS))) {
      const end = found.find(isSolved);
      if (!end) continue;
      this.#met.delete(milestones[0]);
      return end;
    }
    return undefined;
  }
}

function thingsIn(task: Task, { fact, operator }: Subgoal): Slot[] {
  const named = (operator?.sight ?? []).flatMap((thing) => task.things[thing]?.place ?? []);
  return [...(fact ? [fact.slot] : []), ...named].filter((slot) => slot !== HERE && isPortable(task, slot));
}
