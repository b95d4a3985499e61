import { Chance } from "../../core/chance.ts";
import { attempt, type Budget } from "../budget.ts";
import { canAffordToWin, isSpender } from "../counting/spending.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, movesAt, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { isStorys } from "../task/writing.ts";
import { causesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";

const [WALKS, STEPS_IN_A_WALK] = [300, 12];
/** A change that was harmless this many times is not tried again. */
const MAX_TRIES = 6;

/**
 * At each point of a win it tries the story's own moves, two in a row, and then every move. Then it wanders off the win.
 * It finds dead ends and never rules one out.
 */
export function strayFrom(task: Task, win: Route, findings: Findings, budget: Budget, walks = WALKS): void {
  const tries = new Map<string, number>();
  const isLost = ({ operator }: Move, state: State): boolean =>
    !relaxationOf(task).reach(state).canWin ||
    (isSpender(task, operator) && attempt(() => canAffordToWin(task, state, budget.share(0.2, 0.5))) === false);
  /** Gives the moves that did no harm. */
  const tryMoves = (state: State, moves: readonly Move[], operators?: Operator[]): Move[] =>
    movesAt(task, state, operators).filter((move) => {
      budget.check();
      const causes = causesOf(task, state, move).filter((cause) => !cause.isTimed || !operators);
      const next = after(task, state, move).state;
      const changes = causes.flatMap((cause) =>
        findings.isListed(cause) ? [] : `${cause.key} ${cause.slots.map((slot) => `${slot}=${next[slot]}`)}`,
      );
      const isNew = changes.some((change) => (tries.get(change) ?? 0) < MAX_TRIES);
      for (const change of changes) tries.set(change, (tries.get(change) ?? 0) + 1);
      if (!isNew || !isLost(move, next)) return causes.length > 0;
      findings.report({ start: win.start, moves: [...moves, move] });
      return false;
    });
  const own = task.operators.filter(isStorys);
  const tryOwnMoves = (state: State, moves: readonly Move[]): Move[] =>
    tryMoves(
      state,
      moves,
      own.filter((operator) => runnerOf(task).applies(operator, state)),
    );

  const states = statesAlong(task, win.start, win.moves).slice(0, -1);
  for (const [at, state] of states.entries()) {
    const way = win.moves.slice(0, at);
    for (const move of tryOwnMoves(state, way)) {
      const next = after(task, state, move).state;
      if (relaxationOf(task).reach(next).canWin) tryOwnMoves(next, [...way, move]);
    }
  }
  tries.clear();
  for (const [at, state] of states.entries()) tryMoves(state, win.moves.slice(0, at));
  const chance = new Chance(1);
  for (let walk = 0; walk < walks && states.length > 0; walk++) {
    if (walk % 20 === 0) tries.clear();
    const at = chance.below(states.length);
    const moves = win.moves.slice(0, at);
    let state = states[at];
    for (let step = 0; step < STEPS_IN_A_WALK && relaxationOf(task).reach(state).canWin; step++) {
      const options = tryMoves(state, moves);
      if (options.length === 0) break;
      moves.push(options[chance.below(options.length)]);
      state = after(task, state, moves[moves.length - 1]).state;
    }
  }
}
