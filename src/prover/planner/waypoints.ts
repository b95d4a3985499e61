/** The sets find a way for a player with hands and fuel enough. This makes a real one of it. */

import { HERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { placeSlotsIn } from "../task/domains.ts";
import { statesAlong, steeredIn } from "../task/play.ts";
import type { Move, State, Task, Term } from "../task/task.ts";
import { all, isAsIn, isValue } from "../task/terms.ts";
import { type Goal, plan } from "./plan.ts";

export type Aim = Extract<Goal, { holds: Term }>;

const STATES_TO_A_WAYPOINT = 300;

/**
 * Moves from the first of the states that bring the `known` variables to be as in each of the others in turn, and then
 * meet the goal. What is only carried along may be put down, and is fetched again when it is needed.
 */
export function byWaypoints(
  task: Task,
  states: readonly State[],
  known: readonly Slot[],
  goal: Aim | "win",
  budget: Budget,
): Move[] | undefined {
  const slots = known.filter((slot) => steeredIn(task).includes(slot));
  const moves: Move[] = [];
  let [state] = states;
  const goesTo = (next: Goal): boolean => {
    const way = plan(task, state, next, { luck: "best", budget, maxStates: STATES_TO_A_WAYPOINT, isRough: true });
    if (typeof way === "string") return false;
    moves.push(...way);
    state = statesAlong(task, state, way)[way.length];
    return true;
  };
  const isAs = (meant: State, some: readonly Slot[]): Term =>
    isAsIn(
      meant,
      some.filter((slot) => state[slot] !== meant[slot]),
    );
  const isCarried = (meant: State, slot: Slot): boolean => meant[slot] === PLAYER && placeSlotsIn(task).includes(slot);

  for (const [at, meant] of states.slice(1).entries()) {
    const changed = slots.filter((slot) => meant[slot] !== states[at][slot]);
    const wanted = slots.filter((slot) => changed.includes(slot) || !isCarried(meant, slot));
    // A plan that upsets nothing else is tried first. A state that is not reached may yet be on the way to a later one.
    if (changed.length > 0 && !goesTo({ holds: isAsIn(meant, wanted) })) goesTo({ holds: isAs(meant, wanted) });
  }
  if (goal === "win") return goesTo(goal) ? moves : undefined;
  const last = states[states.length - 1];
  const endsAs = (some: readonly Slot[]): boolean =>
    goesTo({ ...goal, holds: all([goal.holds, isValue(HERE, last[HERE]), isAs(last, some)]) });
  return endsAs(slots) || endsAs(slots.filter((slot) => !isCarried(last, slot))) ? moves : undefined;
}
