/**
 * The relaxation can't tell that a thing is left behind when it is put down to get past a guard. So where a dive
 * stalls, a scout tries all that can be done with the few things that its next milestone needs.
 */

import type { Chance } from "../../core/chance.ts";
import { HERE, type Slot } from "../../story/form.ts";
import { type Fact, isTrueIn } from "../relaxation/facts.ts";
import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { relaxedPlan, type Subgoal } from "../relaxation/relaxed-plan.ts";
import type { Task } from "../task/task.ts";
import { isOneWay } from "../task/writing.ts";
import { isPortable } from "./catalogue.ts";
import { lastingFacts } from "./novelty.ts";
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

  /** A moment at which one of the relaxed plan's milestones is passed. One that has baffled it is tried ever less often. */
  solved(from: Moment, dice: Chance): Moment | undefined {
    const { task } = this.simulator;
    const subgoals = relaxedPlan(networkOf(task), from.state, this.goal)?.subgoals ?? [];
    const open = subgoals.filter(({ fact }) => !fact || !isTrueIn(from.state, fact));
    const milestones = open.flatMap(({ fact }) => (fact && isMilestone(task, fact) ? fact : []));
    const times = (this.#met.get(milestones[0]) ?? 0) + 1;
    this.#met.set(milestones[0], times);
    if (!Number.isInteger(Math.log2(times))) return undefined;
    const next = open.findIndex(({ fact }) => !fact || milestones.includes(fact));
    const things = [...new Set(open.slice(0, next + 1).flatMap((subgoal) => thingsIn(task, subgoal)))];
    const isSolved = ({ isGoal, state }: Moment): boolean => isGoal || milestones.some((fact) => isTrueIn(state, fact));
    for (const found of scouting(this.simulator, from, dice, MAX_STATES, things.slice(0, MAX_THINGS))) {
      const end = found.find(isSolved);
      if (!end) continue;
      this.#met.delete(milestones[0]);
      return end;
    }
    return undefined;
  }
}

const isMilestone = (task: Task, { slot, least }: Fact): boolean =>
  lastingFacts(task).has(networkOf(task).facts.exactly(slot, least)) && isOneWay(task, slot, task.start[slot]);

function thingsIn(task: Task, { fact, operator }: Subgoal): Slot[] {
  const named = (operator?.sight ?? []).flatMap((thing) => task.things[thing]?.place ?? []);
  return [...(fact ? [fact.slot] : []), ...named].filter((slot) => slot !== HERE && isPortable(task, slot));
}
