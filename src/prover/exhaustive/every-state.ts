/** Settles a small story by looking at every state of it. */

import type { Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { isDawdling } from "../clocks/dawdling.ts";
import { isTriggered, losingTimers } from "../clocks/timers.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { breadthOf } from "../task/breadth.ts";
import { movesIn, startsOf } from "../task/play.ts";
import type { Operator, State } from "../task/task.ts";
import { assignmentsOf } from "../task/writing.ts";
import { type Edge, StateGraph, type Survey } from "./state-graph.ts";

/** A search of this many states costs less than anything else does, but is seldom enough past this breadth. */
const [FEW_STATES, SLIM] = [1500, 80];
/** A cause is given up as open once this many routes to it have failed to replay. */
const MAX_TRIES = 5;

export function searchFewStates(versions: Versions, findings: Findings, budget: Budget): void {
  if (breadthOf(versions.calm) > SLIM) throw new OverBudget("memory");
  searchEveryState(versions, findings, { budget, maxStates: FEW_STATES });
}

/** It throws OverBudget, with nothing claimed, if the states are too many. */
export function searchEveryState(versions: Versions, findings: Findings, survey: Survey): void {
  const calm = new StateGraph(versions.calm, startsOf(versions.calm), survey);
  const distances = calm.distancesToWin();
  const timers = losingTimers(versions.timed);
  const longest = calm.depths[calm.size - 1] + distances.reduce((most, each) => Math.max(most, each), 0) + 1;
  const canRunOut = timers.some(({ left }) => {
    const lengths = (assignmentsOf(versions.timed).get(left) ?? []).filter(({ origin }) => !origin.isTimed);
    const isCut = lengths.some(({ value }) => value.op !== "value" || value.value <= longest);
    return isCut || startsOf(versions.timed).some((start) => start[left] <= longest);
  });
  const graph = canRunOut ? new StateGraph(versions.racing, startsOf(versions.racing), survey) : calm;
  const timerSlots = timers.flatMap(({ left, running }) => [left, running]);
  const calmTwins = Int32Array.from(graph.depths, (_, number) => {
    return canRunOut ? twinIn(calm, graph.stateAt(number), timerSlots) : number;
  });
  const isLive = (number: number): boolean => distances[calmTwins[number]] > 0;
  const inTime = canRunOut ? graph.distancesToWin() : distances;

  const tries = new Map<string, number>();
  const report = (edge: Edge, isRace: boolean): void => {
    survey.budget.check();
    const move = graph.moveAlong(edge);
    const causes = causesOf(graph.task, graph.stateAt(edge.from), move);
    const key = `${isRace} ${causes.map((cause) => cause.key)}`;
    const tried = tries.get(key) ?? 0;
    if (tried >= MAX_TRIES || causes.every((cause) => findings.isListed(cause))) return;
    const { start, moves } = graph.routeTo(edge.from);
    const isReported = findings.report(
      { start, moves: [...moves, move] },
      { isRace, isSure: versions.fuels.length === 0 },
    );
    tries.set(key, tried + 1);
    if (!isReported && !causes.some((cause) => findings.isListed(cause))) findings.leaveOpen(causes[0], move.operator);
  };

  for (let start = 0; graph.depths[start] === 0; start++) {
    if (inTime[start] === 0) findings.reportOpening(graph.stateAt(start), isLive(start));
  }
  for (const edge of graph.edges()) if (isLive(edge.from) && !isLive(edge.to)) report(edge, false);
  if (canRunOut) {
    const triggered = timers.filter((timer) => isTriggered(versions.timed, timer));
    const earliest = new Map<number, number>();
    for (const [number, twin] of calmTwins.entries()) if (!earliest.has(twin)) earliest.set(twin, number);
    const judged = new Set<Operator>();
    const isForgiven = (edge: Edge): boolean =>
      movesIn(calm.task, { moves: [graph.moveAlong(edge)] }).every((move) =>
        isDawdling(calm.task, calm.stateAt(calmTwins[edge.from]), move),
      );
    for (const edge of graph.edges()) {
      if (earliest.get(calmTwins[edge.from]) !== edge.from) continue;
      const [before, after] = [graph.stateAt(edge.from), graph.stateAt(edge.to)];
      const isRunningIn = (state: State): boolean => timers.some(({ running }) => state[running]);
      const started = triggered.find(({ running }) => after[running] && !before[running]);
      if (inTime[edge.from] === 0) {
        // Either timer may be to blame, and only a search with one standing still can tell.
        if (started && isRunningIn(before) && isLive(edge.to)) findings.leaveTimerOpen(started);
        continue;
      }
      const hastens =
        started || triggered.some(({ left, running }) => after[running] && after[left] < before[left] - 1);
      // Where no timer runs, nobody dawdles: what is lost there is lost to one that can no longer be avoided.
      const mayBeForgiven = !hastens && isRunningIn(after);
      if (mayBeForgiven && (judged.has(edge.operator) || isForgiven(edge))) continue;
      if (isRunningIn(after)) judged.add(edge.operator);
      if (inTime[edge.to] === 0 && isLive(edge.to)) report(edge, true);
    }
  }

  findings.reportEndlessIn(calm);
  const components = calm.components();
  const counted = new Set<Operator>();
  for (const edge of calm.edges()) {
    if (components[edge.from] === components[edge.to] || distances[edge.to] === 0 || counted.has(edge.operator))
      continue;
    counted.add(edge.operator);
    findings.noteLasting(causesOf(calm.task, calm.stateAt(edge.from), calm.moveAlong(edge)));
  }
}

/** The state as it would be with the losing timers standing still. */
function twinIn(calm: StateGraph, state: State, timerSlots: readonly Slot[]): number {
  const starts = startsOf(calm.task);
  for (const start of starts) {
    for (const slot of timerSlots) state[slot] = start[slot];
    const twin = calm.find(state);
    if (twin !== undefined) return twin;
  }
  throw new RangeError("A state in time is missing from those with no hurry.");
}
