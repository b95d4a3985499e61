import { HERE, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { forEachOutcome } from "../task/luck.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { writersOf } from "../task/writing.ts";
import type { Model } from "./model.ts";

export interface Errand {
  from: State;
  to: State;
  /** The variables that must come to be as they are in `to`. The others had better stay as they are. */
  slots: readonly Slot[];
  allows?: (before: State, after: State, move: Move) => boolean;
}

const MAX_GLANCES = 30;
const MAX_STATES = 200;

export interface Trail {
  state: State;
  moves: Move[];
  /** The variables of the errand that are not yet right. */
  differing: Slot[];
  cost: number;
}

/**
 * A few moves that each put right a variable that differs, as many as can be. Most errands need no more, and this needs
 * no relaxation.
 */
export function closestWay({ task, runner, slots: every, waiting }: Model, { from, to, slots, allows }: Errand): Trail {
  const wanted = new Uint8Array(from.length);
  for (const slot of slots) wanted[slot] = 1;
  const trailTo = (state: State, moves: Move[]): Trail => {
    const differing = slots.filter((slot) => state[slot] !== to[slot]);
    const upset = every.reduce((count, slot) => count + +(!wanted[slot] && state[slot] !== from[slot]), 0);
    const isAway = differing.includes(HERE);
    return { state, moves, differing, cost: 3 * differing.length + 4 * +isAway + 3 * upset + moves.length };
  };
  const keyOf = ({ state, differing }: Trail): string => differing.map((slot) => `${slot}=${state[slot]}`).join();
  let closest = trailTo(from.slice(), []);
  const pending = [closest];
  const found: Trail[] = [];
  const seen = new Set([keyOf(closest)]);
  for (let glances = 0; glances < MAX_GLANCES && pending.length > 0; glances++) {
    const trail = pending.sort((a, b) => b.cost - a.cost).pop() as Trail;
    const { state, moves, differing } = trail;
    if (differing.length === 0) return trail;
    if (trail.cost < closest.cost) closest = trail;
    const operators = new Set<Operator>(differing.flatMap((slot) => writersOf(task).get(slot) ?? []));
    const before = state.slice();
    for (const operator of waiting ? [...operators, waiting] : operators) {
      if (!runner.applies(operator, state)) continue;
      forEachOutcome(runner, operator.steps, state, (status, draws) => {
        if (status !== "playing" || runner.journal.length === 0) return;
        const next = trailTo(state.slice(), [...moves, { operator, draws }]);
        if (seen.has(keyOf(next))) return;
        seen.add(keyOf(next));
        found.push(next);
      });
    }
    for (const next of found.splice(0)) {
      if (allows?.(before, next.state, next.moves[moves.length]) ?? true) pending.push(next);
    }
  }
  return closest;
}

export function plannedWay({ task, budget }: Model, { from, to, slots, allows }: Errand): Move[] | null {
  const holds = all(slots.map((slot) => isValue(slot, to[slot])));
  const found = plan(task, from, { holds }, { luck: "best", budget, allows, maxStates: MAX_STATES });
  return typeof found === "string" ? null : found;
}

export function wayBetween(model: Model, errand: Errand): Move[] | null {
  const { differing, moves } = closestWay(model, errand);
  return differing.length === 0 ? moves : plannedWay(model, errand);
}
