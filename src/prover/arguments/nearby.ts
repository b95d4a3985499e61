import { HERE, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { forEachOutcome } from "../task/luck.ts";
import { statesAlong } from "../task/play.ts";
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

const [FEW_GLANCES, MANY_GLANCES] = [30, 150];

const MAX_SUBGOALS = 8;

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
export function closestWay(
  { task, runner, slots: every, waits, timed }: Model,
  { from, to, slots, allows }: Errand,
): Trail {
  const wanted = new Uint8Array(from.length);
  for (const slot of slots) wanted[slot] = 1;
  const trailTo = (state: State, moves: Move[]): Trail => {
    const differing = slots.filter((slot) => state[slot] !== to[slot]);
    const upset = every.reduce((count, slot) => count + +(!wanted[slot] && state[slot] !== from[slot]), 0);
    const isAway = differing.includes(HERE);
    return {
      state,
      moves,
      differing,
      cost:
        3 * differing.length +
        4 * +isAway +
        3 * upset +
        moves.reduce((sum, { operator }) => sum + (waits.includes(operator) ? 0.1 : 1), 0),
    };
  };
  const keyOf = ({ state, differing }: Trail): string => differing.map((slot) => `${slot}=${state[slot]}`).join();
  let closest = trailTo(from.slice(), []);
  const pending = [closest];
  const found: Trail[] = [];
  const seen = new Set([keyOf(closest)]);
  const most = slots.some((slot) => timed.has(slot) && from[slot] !== to[slot]) ? MANY_GLANCES : FEW_GLANCES;
  for (let glances = 0; glances < most && pending.length > 0; glances++) {
    const trail = pending.sort((a, b) => b.cost - a.cost).pop() as Trail;
    const { state, moves, differing } = trail;
    if (differing.length === 0) return trail;
    if (trail.cost < closest.cost) closest = trail;
    const operators = new Set<Operator>(differing.flatMap((slot) => writersOf(task).get(slot) ?? []));
    const before = state.slice();
    for (const operator of [...operators, ...waits]) {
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

/** Puts the things right one at a time, and keeps each right once it is. All else comes last, together. */
export function plannedWay(
  { task, budget }: Model,
  { from, to, slots, allows }: Errand,
  maxStates = 20,
): Move[] | null {
  const way: Move[] = [];
  const settled: Slot[] = [];
  for (let state = from; settled.length <= MAX_SUBGOALS; ) {
    const differing = slots.filter((slot) => state[slot] !== to[slot]);
    if (differing.length === 0) return way;
    const isThing = (slot: Slot): boolean => slot !== HERE && task.variables[slot].kind === "place";
    settled.push(differing.find(isThing) ?? HERE);
    const wanted = differing.some(isThing) ? settled.filter(isThing) : slots;
    const holds = all(wanted.map((slot) => isValue(slot, to[slot])));
    const moves = plan(task, state, { holds }, { luck: "best", budget, allows, maxStates });
    if (typeof moves === "string") return null;
    way.push(...moves);
    state = statesAlong(task, state, moves)[moves.length];
  }
  return null;
}

export function wayBetween(model: Model, errand: Errand, maxStates?: number): Move[] | null {
  const { differing, moves } = closestWay(model, errand);
  return differing.length === 0 ? moves : plannedWay(model, errand, maxStates);
}
