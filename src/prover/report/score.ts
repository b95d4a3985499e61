import { spreadOver } from "../../core/collections.ts";
import type { Slot } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { StateGraph } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { openingsOf, startsOf, statesAlong } from "../task/play.ts";
import { type Played, retraced } from "../task/retracing.ts";
import { slice } from "../task/slice.ts";
import { revised, stepsIn } from "../task/steps.ts";
import type { State, Step, Task } from "../task/task.ts";
import { all, isValue, variable } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import { reachOfPlay } from "./tour.ts";

const [FEW_STATES, MANY_STATES] = [3000, 200_000];
const POINTS_ALONG_THE_WIN = 12;

/** The most points with which the task can be won, if that is more than `known`, and whether no win has more. */
export function bestScoreIn(
  whole: Task,
  known: number,
  played: Played | undefined,
  budget: Budget,
): { score: number; proved: boolean } {
  const pointsOf = (slot: Slot): number => whole.variables[slot].points ?? 0;
  const scored = [...whole.variables.keys()].filter(pointsOf);
  const scoreOf = (state: State): number => scored.reduce((sum, slot) => sum + pointsOf(slot) * state[slot], 0);
  const task = slice(whole, { terms: scored.map(variable) });
  const reach = reachOfPlay(whole);
  const wanted = (slot: Slot): number => +(pointsOf(slot) > 0);
  const attainable = scored.filter((slot) => reach.has(slot, wanted(slot)));
  const most = scored.reduce(
    (sum, slot) => sum + pointsOf(slot) * (attainable.includes(slot) ? wanted(slot) : 1 - wanted(slot)),
    0,
  );
  let score = Math.max(
    known,
    ...openingsOf(task).flatMap(({ state, status }) => (status === "won" ? [scoreOf(state)] : [])),
  );

  const [first] = startsOf(task);
  const along = first && played ? statesAlong(task, first, retraced(task, first, played) ?? []).slice(1, -1) : [];
  const winWith = (slots: readonly Slot[], time: Budget): boolean => {
    const demanding = winningOnlyIf(task, slots, wanted);
    // Most points can be picked up late, and the rest of a win is far easier to plan than the whole.
    const canWin = (state: State): boolean => relaxationOf(demanding).reach(state).canWin;
    const late = spreadOver(along, POINTS_ALONG_THE_WIN).findLast(canWin);
    for (const start of new Set([...(late ? [late] : []), ...startsOf(task)])) {
      const maxStates = start === late ? FEW_STATES / 10 : FEW_STATES;
      const moves = plan(demanding, start, "win", { luck: "best", budget: time, maxStates, isRough: true });
      if (typeof moves === "string") continue;
      score = Math.max(score, scoreOf(statesAlong(demanding, start, moves)[moves.length]));
      return true;
    }
    return false;
  };
  const searchEveryState = (maxStates: number, time: Budget): boolean => {
    const observe = (state: State, status: string): void => {
      if (status === "won") score = Math.max(score, scoreOf(state));
    };
    return !(
      attempt(() => new StateGraph(task, startsOf(task), { budget: time, maxStates, observe })) instanceof OverBudget
    );
  };

  if (score < most) winWith(attainable, budget.share(0.4));
  if (score === most || searchEveryState(FEW_STATES, budget.share(0.3))) return { score, proved: true };
  const kept: Slot[] = [];
  const greedy = budget.share(0.5, 5);
  for (const slot of attainable.toSorted((a, b) => Math.abs(pointsOf(b)) - Math.abs(pointsOf(a)))) {
    if (greedy.secondsLeft > 0 && winWith([...kept, slot], greedy.share(0.3))) kept.push(slot);
  }
  const proved = score === most || searchEveryState(MANY_STATES, budget.share(1, 3));
  return { score, proved };
}

/** The task in which a win counts only with these flags as wanted. Those that the winning turn sets come by themselves. */
function winningOnlyIf(task: Task, slots: readonly Slot[], wanted: (slot: Slot) => number): Task {
  const winners = [task.tick, ...task.operators.map(({ steps }) => steps)].filter((steps) =>
    stepsIn(steps).some(isWin),
  );
  const setInWinning = writtenBy(winners.flat());
  const when = all(slots.filter((slot) => !setInWinning.has(slot)).map((slot) => isValue(slot, wanted(slot))));
  const step = (each: Step): Step[] =>
    isWin(each) ? [{ do: "if", when, then: [each], otherwise: [{ do: "end", status: "lost" }] }] : [each];
  return revised(task, { step, keepsDraws: false });
}

const isWin = (step: Step): boolean => step.do === "end" && step.status === "won";
