/**
 * The relaxation can't tell that a thing is left behind when it is put down to get past a guard. So where a dive
 * stalls, this tries all that can be done with the few things that its next milestone needs, and leaves the others alone.
 */

import { HERE, type Slot } from "../../story/form.ts";
import { type Fact, isTrueIn } from "../relaxation/facts.ts";
import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { relaxedPlan, type Subgoal } from "../relaxation/relaxed-plan.ts";
import { changingIn } from "../task/play.ts";
import type { Operator, State, Task } from "../task/task.ts";
import { isOneWay } from "../task/writing.ts";
import { catalogueOf, isPortable } from "./catalogue.ts";
import { lastingFacts } from "./novelty.ts";
import type { Moment, Simulator } from "./simulator.ts";

const MAX_THINGS = 3;
const MAX_STATES = 4000;
const MAX_OUTCOMES = 2;

export class Puzzles {
  /** How often each milestone has been met with. */
  readonly #met = new Map<Fact, number>();

  constructor(
    private readonly simulator: Simulator,
    private readonly goal: Gate,
  ) {}

  /** A moment at which one of the relaxed plan's milestones is passed. One that has baffled it is tried ever less often. */
  solved(from: Moment): Moment | undefined {
    const { task } = this.simulator;
    const subgoals = relaxedPlan(networkOf(task), from.state, this.goal)?.subgoals ?? [];
    const open = subgoals.filter(({ fact }) => !fact || !isTrueIn(from.state, fact));
    const milestones = open.flatMap(({ fact }) => (fact && isMilestone(task, fact) ? fact : []));
    const times = (this.#met.get(milestones[0]) ?? 0) + 1;
    this.#met.set(milestones[0], times);
    if (!Number.isInteger(Math.log2(times))) return undefined;
    const next = open.findIndex(({ fact }) => !fact || milestones.includes(fact));
    const things = [...new Set(open.slice(0, next + 1).flatMap((subgoal) => thingsIn(task, subgoal)))];
    const end = this.#search(from, things.slice(0, MAX_THINGS), milestones);
    if (end) this.#met.delete(milestones[0]);
    return end;
  }

  /** Breadth first, through states with something new for where the player and the things are. */
  #search(from: Moment, things: readonly Slot[], milestones: readonly Fact[]): Moment | undefined {
    const { simulator } = this;
    const { task } = simulator;
    const isMeant = ({ sight }: Operator): boolean => {
      const place = task.things[sight[0]]?.place;
      return place === undefined || things.includes(place) || !isPortable(task, place);
    };
    const operators = task.operators.filter(isMeant);
    const isNew = noveltyFor(task, [HERE, ...things]);
    const isLittered = (state: State): boolean =>
      things.some((slot) => state[slot] !== from.state[slot] && task.gloom[state[slot]]);
    // A thing can be dropped in so many rooms that those states wait until the others are done.
    const queues: Moment[][] = [[from], []];
    isNew(from.state);
    for (let count = 0; count < MAX_STATES; count++) {
      const moment = queues[0].shift() ?? queues[1].shift();
      if (!moment) break;
      for (const operator of catalogueOf(task).optionsIn(moment.state, operators))
        for (const next of simulator.outcomes(moment, operator, () => true, MAX_OUTCOMES)) {
          if (next.isGoal || milestones.some((fact) => isTrueIn(next.state, fact))) return next;
          if (isNew(next.state)) queues[+isLittered(next.state)].push(next);
        }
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

/** Notes a state, and tells whether some variable has a value that it never had while the `keys` were as they are. */
function noveltyFor(task: Task, keys: readonly Slot[]): (state: State) => boolean {
  const { clocks } = catalogueOf(task);
  const slots = changingIn(task).filter((slot) => !clocks.includes(slot));
  const seen = new Map<string, { first: State; changes: Set<number> }>();
  return (state) => {
    const key = keys.map((slot) => state[slot]).join();
    const known = seen.get(key);
    if (!known) return !!seen.set(key, { first: state, changes: new Set() });
    const { size } = known.changes;
    for (const slot of slots)
      if (state[slot] !== known.first[slot]) known.changes.add(slot + state.length * state[slot]);
    return known.changes.size > size;
  };
}
