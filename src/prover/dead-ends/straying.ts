import { Chance } from "../../core/chance.ts";
import type { Budget } from "../budget.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, movesAt, statesAlong } from "../task/play.ts";
import type { Move, State, Task } from "../task/task.ts";
import { causesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";

const [WALKS, STEPS_IN_A_WALK] = [300, 12];
/** A change that was harmless this many times is not tried again. */
const MAX_TRIES = 6;

/**
 * The last resort, for a story that the arguments can't take in: it tries every move at each point of a win, and then
 * wanders off it. It finds dead ends and never rules one out.
 */
export function strayFrom(task: Task, win: Route, findings: Findings, budget: Budget, walks = WALKS): void {
  const tries = new Map<string, number>();
  const tryEveryMove = (state: State, moves: readonly Move[]): Move[] => {
    const harmless: Move[] = [];
    for (const move of movesAt(task, state)) {
      budget.check();
      const causes = causesOf(task, state, move).filter((cause) => !findings.isListed(cause));
      const next = after(task, state, move).state;
      const changes = causes.map(({ key, slots }) => `${key} ${slots.map((slot) => `${slot}=${next[slot]}`)}`);
      const isNew = changes.some((change) => (tries.get(change) ?? 0) < MAX_TRIES);
      for (const change of changes) tries.set(change, (tries.get(change) ?? 0) + 1);
      if (isNew && !relaxationOf(task).reach(next).canWin)
        findings.report({ start: win.start, moves: [...moves, move] });
      else harmless.push(move);
    }
    return harmless;
  };
  const states = statesAlong(task, win.start, win.moves).slice(0, -1);
  for (const [at, state] of states.entries()) tryEveryMove(state, win.moves.slice(0, at));
  const chance = new Chance(1);
  for (let walk = 0; walk < walks && states.length > 0; walk++) {
    if (walk % 20 === 0) tries.clear();
    const at = chance.below(states.length);
    const moves = win.moves.slice(0, at);
    for (
      let [state, step] = [states[at], 0];
      step < STEPS_IN_A_WALK && relaxationOf(task).reach(state).canWin;
      step++
    ) {
      const options = tryEveryMove(state, moves);
      if (options.length === 0) break;
      moves.push(options[chance.below(options.length)]);
      state = after(task, state, moves[moves.length - 1]).state;
    }
  }
}
