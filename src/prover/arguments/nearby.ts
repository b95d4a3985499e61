import { HERE, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { forEachOutcome } from "../task/luck.ts";
import { statesAlong } from "../task/play.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { isStorys, writersOf } from "../task/writing.ts";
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
/** A search that may consider this many states may also sweep that many. */
const [SWEEPS_FROM, MAX_SWEPT] = [30, 2500];
/** To be in the wrong room is worse than anything that walking back may upset. */
const AWAY = 100;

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
        AWAY * +isAway +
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
export function plannedWay(model: Model, { from, to, slots, allows }: Errand, maxStates = 20): Move[] | null {
  const { task, budget } = model;
  const way: Move[] = [];
  const settled: Slot[] = [];
  for (let state = from; settled.length <= MAX_SUBGOALS; ) {
    const differing = slots.filter((slot) => state[slot] !== to[slot]);
    if (differing.length === 0) return way;
    const isThing = (slot: Slot): boolean => slot !== HERE && task.variables[slot].kind === "place";
    settled.push(differing.find(isThing) ?? HERE);
    const wanted = differing.some(isThing) ? settled.filter(isThing) : slots;
    const holds = all(wanted.map((slot) => isValue(slot, to[slot])));
    const planned = plan(task, state, { holds }, { luck: "best", budget, allows, maxStates });
    const isSweepable =
      planned === "undecided" &&
      maxStates >= SWEEPS_FROM &&
      differing.every((slot) => slot === HERE || model.timed.has(slot));
    const moves = isSweepable ? sweptWay(model, { from: state, to, slots, allows }) : planned;
    if (!Array.isArray(moves)) return null;
    way.push(...moves);
    state = statesAlong(task, state, moves)[moves.length];
  }
  return null;
}

/** Breadth first, by the story's own moves. The relaxation is no guide to having several clocks agree. */
function sweptWay(
  { task, runner, budget, waits, invariants }: Model,
  { from, to, slots, allows }: Errand,
): Move[] | null {
  const operators = task.operators.filter((operator) => waits.includes(operator) || isStorys(operator));
  const unspoilt = slots.filter((slot) => invariants.oneWay.has(slot) && from[slot] === to[slot]);
  const trails = new Map<string, Pick<Trail, "state" | "moves">>([[from.join(), { state: from.slice(), moves: [] }]]);
  for (const { state, moves } of trails.values()) {
    budget.check();
    if (slots.every((slot) => state[slot] === to[slot])) return moves;
    const next: Pick<Trail, "state" | "moves">[] = [];
    for (const operator of trails.size < MAX_SWEPT ? operators.filter((each) => runner.applies(each, state)) : []) {
      forEachOutcome(runner, operator.steps, state, (status, draws) => {
        const isSpoilt = unspoilt.some((slot) => state[slot] !== to[slot]);
        if (status === "playing" && !isSpoilt)
          next.push({ state: state.slice(), moves: [...moves, { operator, draws }] });
      });
    }
    for (const trail of next) {
      const key = trail.state.join();
      if (!trails.has(key) && (allows?.(state, trail.state, trail.moves[moves.length]) ?? true)) trails.set(key, trail);
    }
  }
  return null;
}

export function wayBetween(model: Model, errand: Errand, maxStates?: number): Move[] | null {
  const { differing, moves } = closestWay(model, errand);
  return differing.length === 0 ? moves : plannedWay(model, errand, maxStates);
}
