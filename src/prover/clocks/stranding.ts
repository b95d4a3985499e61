import type { Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import type { Findings } from "../dead-ends/findings.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import { waitingIn } from "../task/slice.ts";
import { withoutPassing } from "../task/steps.ts";
import type { Move, State, Task } from "../task/task.ts";

/** A longer wait is no route that anyone could follow. */
const MAX_WAITS = 20_000;
const PLACES_TO_WAIT = 5;
const SECONDS_FOR_A_GUESS = 0.25;

/** Whether a player who waits at some point of a win, until the fuel has run out, is stuck. If so, it is reported. */
export function strands(task: Task, fuel: Slot, win: Route, findings: Findings, budget: Budget): boolean {
  const states = statesAlong(task, win.start, win.moves).slice(0, -1);
  const burning = [...states.keys()].filter((at) => waitingOut(task, fuel, states[at], 1).length > 0);
  const stride = Math.ceil(burning.length / PLACES_TO_WAIT);
  return burning.some((at, index) => {
    if (index % stride !== 0 && index !== burning.length - 1) return false;
    const waits = waitingOut(task, fuel, states[at], MAX_WAITS);
    const waited = statesAlong(task, states[at], waits);
    const isPlainlyLost = (count: number): boolean => !relaxationOf(task).reach(waited[count]).canWin;
    const isLost = (count: number): boolean =>
      isDead(task, waited[count], budget.share(0.1, SECONDS_FOR_A_GUESS)) === true;
    if (!isLost(waits.length)) return false;
    const plain = isPlainlyLost(waits.length) ? firstThat(isPlainlyLost, waits.length) : waits.length;
    const count = plain > 1 && isLost(plain - 1) ? firstThat(isLost, plain - 1) : plain;
    const moves = [...win.moves.slice(0, at), ...waits.slice(0, count)];
    return findings.report({ start: win.start, moves }, { isSure: true, fuel });
  });
}

/** Turns in which the player does nothing and the fuel runs on. */
function waitingOut(task: Task, fuel: Slot, start: State, most: number): Move[] {
  const runner = runnerOf(task);
  const isIdle = (move: Move): boolean => after(task, start, move).state.every((value, slot) => value === start[slot]);
  const operator = [waitingIn(task) ?? [], runner.operatorsAt(start)]
    .flat()
    .find(
      (each) =>
        isIdle({ operator: withoutPassing(each), draws: [] }) &&
        after(task, start, { operator: each, draws: [] }).state[fuel] !== start[fuel],
    );
  const moves: Move[] = [];
  for (let state = start; operator && moves.length < most && runner.applies(operator, state); ) {
    const next = after(task, state, { operator, draws: [] });
    if (next.status !== "playing" || next.state[fuel] === state[fuel]) break;
    moves.push({ operator, draws: [] });
    state = next.state;
  }
  return moves;
}

/** A number from 1 to `last` that passes the test, where the one before it does not. The last must pass. */
function firstThat(passes: (count: number) => boolean, last: number): number {
  let [failed, passed] = [0, last];
  while (passed - failed > 1) {
    const middle = (failed + passed) >> 1;
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return passed;
}
