import { playableIn, statesAlong } from "../task/play.ts";
import type { Move, Route, State, Task } from "../task/task.ts";
import { fuelsOf } from "./timers.ts";

/** The route with each move that sets a fuel burning put off, for as long as it still ends in the same way. */
export function thrifty(task: Task, { start, moves }: Route): Move[] {
  const fuels = fuelsOf(task);
  const states = statesAlong(task, start, moves);
  const burns = (at: number): boolean =>
    at >= 0 && [...fuels.keys()].some((slot) => states[at][slot] !== states[at + 1][slot]);
  const isAlike = (end: State): boolean =>
    end.every((value, slot) => fuels.has(slot) || value === states[moves.length][slot]);
  let best = [...moves];
  for (let at = moves.length - 1; at >= 0; at--) {
    if (!burns(at) || burns(at - 1)) continue;
    for (let later = moves.length - 1; later > at; later--) {
      const tried = playableIn(task, { start, moves: best.toSpliced(at, 1).toSpliced(later, 0, best[at]) });
      if (!tried || !isAlike(statesAlong(task, start, tried)[tried.length])) continue;
      best = tried;
      break;
    }
  }
  return best;
}
