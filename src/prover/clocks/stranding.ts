import { firstThat } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { type Brief, groundsOf } from "../dead-ends/brief.ts";
import { causesOf } from "../dead-ends/causes.ts";
import { catalogueOf, isPortable } from "../planner/catalogue.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, movesAt, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import { withoutPassing } from "../task/steps.ts";
import type { Holding, Move, State, Task } from "../task/task.ts";
import { isValue, NO, not } from "../task/terms.ts";
import { waitingIn } from "../task/waiting.ts";
import { lightingOf, writtenBy } from "../task/writing.ts";
import { fuelsOf } from "./timers.ts";

/** A longer wait is no route that anyone could follow. */
const MAX_WAITS = 20_000;
const PLACES_TO_WAIT = 5;
const STATES_TO_REFUEL = 20;
const SECONDS_FOR_A_GUESS = 0.25;

/** Whether a player who waits until the fuel has run out is stuck, at some point of a win or one move off it. If so, it is reported. */
export function strands(brief: Brief, fuel: Slot, budget: Budget): boolean {
  const { task, win, findings } = groundsOf(brief);
  const states = statesAlong(task, win.start, win.moves).slice(0, -1);
  // Those that stand still would strand the player too, and might do it first.
  const listed = brief.versions.fuels.filter((each) => !writtenBy(brief.versions.calm.tick).has(each));
  const isPlainlyLost = (state: State): boolean => !relaxationOf(task).reach(state).canWin;
  const isLost = (state: State): boolean => isDead(task, state, budget.share(0.1, SECONDS_FOR_A_GUESS)) === true;
  /** It is far easier to plan than a win, and nearly as telling. */
  const canRefuel = (state: State): boolean => {
    const holds = not(isValue(fuel, state[fuel]));
    return Array.isArray(
      plan(task, state, { holds }, { luck: "best", budget, maxStates: STATES_TO_REFUEL, isRough: true }),
    );
  };
  const strandsAt = (at: number, slip?: Move): boolean => {
    budget.check();
    const from = slip ? after(task, states[at], slip).state : states[at];
    const waits = waitingOut(task, fuel, from, MAX_WAITS);
    const waited = statesHolding(task, from, waits, listed);
    const first = (isSo: (state: State) => boolean, last: number): number =>
      firstThat((count) => isSo(waited[count]), 0, last);
    const end = waited[waits.length];
    const isPlain = isPlainlyLost(end);
    if (
      slip
        ? !isPlain || isDead(task, from, budget.share(0.3, 1)) !== false
        : !isPlain && (canRefuel(end) || !isLost(end))
    )
      return false;
    const plain = isPlain ? first(isPlainlyLost, waits.length) : waits.length;
    const count = plain > 1 && isLost(waited[plain - 1]) ? first(isLost, plain - 1) : plain;
    const fatal = waits.slice(0, count);
    const endsLost = (held: readonly Slot[]): boolean => {
      const state = statesHolding(task, from, fatal, held)[count];
      return isPlainlyLost(state) || isLost(state);
    };
    // Something else may do harm in the same wait.
    if (endsLost([...listed, fuel]) || !endsLost([])) return false;
    const moves = [...win.moves.slice(0, at), ...(slip ? [slip] : []), ...fatal];
    return findings.report({ start: win.start, moves }, { isSure: true, fuel });
  };

  const burning = [...states.keys()].filter((at) => waitingOut(task, fuel, states[at], 1).length > 0);
  const stride = Math.ceil(burning.length / PLACES_TO_WAIT);
  if (burning.some((at, index) => (index % stride === 0 || index === burning.length - 1) && strandsAt(at))) return true;
  // Things that are only put elsewhere can mostly be fetched, so a slip changes a door or the like, or leaves a lamp.
  const isTelling = (slot: Slot): boolean => task.variables[slot].kind !== "place" || lightingOf(task).includes(slot);
  const isCarried = (thing: Place): boolean => isPortable(task, (task.things[thing] as Holding).place);
  // What is done to a thing that can be carried is much the same in every room that has light.
  const settingOf = (room: Place, { operator: { sight } }: Move): Place | "lit" =>
    task.gloom[room] === NO && sight.length > 0 && sight.every(isCarried) ? "lit" : room;
  const tried = new Set<string>();
  const isNew = (state: State, slip: Move): boolean =>
    causesOf(task, state, slip).some(({ slots, isTimed }) => {
      const { size } = tried;
      const changed = isTimed || slots.includes(HERE) ? [] : slots.filter(isTelling);
      return changed.length > 0 && tried.add(`${settingOf(state[HERE], slip)} ${changed}`).size > size;
    });
  const telling = task.operators.filter(({ steps }) => [...writtenBy(steps)].some(isTelling));
  const slipsAt = (state: State): Move[] => movesAt(task, state, catalogueOf(task).optionsIn(state, telling));
  return burning.some((at) => slipsAt(states[at]).some((slip) => isNew(states[at], slip) && strandsAt(at, slip)));
}

/** The states along the moves, with some counts put back after each. */
function statesHolding(task: Task, start: State, moves: readonly Move[], held: readonly Slot[]): State[] {
  const states = [start];
  for (const [at, move] of moves.entries()) {
    const { state } = after(task, states[at], move);
    for (const slot of held) state[slot] = start[slot];
    states.push(state);
  }
  return states;
}

/** Turns in which the player does nothing and the fuel runs on. */
function waitingOut(task: Task, fuel: Slot, start: State, most: number): Move[] {
  const [runner, waiting] = [runnerOf(task), waitingIn(task)];
  const isIdle = (move: Move): boolean => after(task, start, move).state.every((value, slot) => value === start[slot]);
  const operator = (waiting ? [waiting] : runner.operatorsAt(start)).find(
    (each) =>
      isIdle({ operator: withoutPassing(each), draws: [] }) &&
      after(task, start, { operator: each, draws: [] }).state[fuel] !== start[fuel],
  );
  const moves: Move[] = [];
  for (let state = start; operator && moves.length < most && runner.applies(operator, state); ) {
    const next = after(task, state, { operator, draws: [] });
    if (next.status !== "playing" || Math.sign(next.state[fuel] - state[fuel]) !== fuelsOf(task).get(fuel)) break;
    moves.push({ operator, draws: [] });
    state = next.state;
  }
  return moves;
}
