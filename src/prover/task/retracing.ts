import { forEachOutcome } from "./luck.ts";
import { changingIn, counterpart } from "./play.ts";
import { runnerOf } from "./runner.ts";
import type { Move, Operator, State, Task } from "./task.ts";
import { waitingIn } from "./waiting.ts";

/** Moves, with the states before and after each. */
export interface Played {
  moves: readonly Move[];
  states: readonly State[];
}

/**
 * Makes the moves of a win in another task of the same story, with the luck that keeps nearest to the states that it
 * passed through. `alongside` are made after each, as part of the turn. Null unless that wins too.
 */
export function retraced(task: Task, start: State, win: Played, alongside: readonly Operator[] = []): Move[] | null {
  const runner = runnerOf(task);
  const made: Move[] = [];
  let state = start.slice();
  for (const [at, move] of win.moves.entries()) {
    const own = counterpart(task, move.operator);
    const operators = [own && runner.applies(own, state) ? own : (waitingIn(task) ?? []), alongside].flat();
    for (const operator of operators) {
      let best: { move: Move; state: State; distance: number } | undefined;
      forEachOutcome(runner, operator.steps, state, (status, draws) => {
        const distance =
          status === "won" ? -1 : changingIn(task).filter((slot) => state[slot] !== win.states[at + 1][slot]).length;
        if (status !== "lost" && distance < (best?.distance ?? Infinity))
          best = { move: { operator, draws }, state: state.slice(), distance };
      });
      if (!best) return null;
      made.push(best.move);
      if (best.distance < 0) return made;
      state = best.state.slice();
    }
  }
  return null;
}
