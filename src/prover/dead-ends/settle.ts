/** Settles each move of a task that can't be undone: as safe, as fatal, or else as open. */

import { Arguments } from "../arguments/arguments.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeSlowMoves, judgeTriggers } from "../clocks/races.ts";
import { strands } from "../clocks/stranding.ts";
import { fuelsOf, losingTimers } from "../clocks/timers.ts";
import { isDead } from "../counting/dead.ts";
import { bitsOf, searchEverySet } from "../exhaustive/every-set.ts";
import { searchEveryState } from "../exhaustive/every-state.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { counterpart, startsOf, statesAlong } from "../task/play.ts";
import type { Operator, Task } from "../task/task.ts";
import { possibleCausesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";
import { Inquest } from "./inquest.ts";
import { strayFrom } from "./straying.ts";
import type { Versions } from "./versions.ts";

export interface Settling {
  findings: Findings;
  budget: Budget;
  /** False leaves the arguments to stand alone. */
  exhaustive: boolean;
  onActivity(activity: string): void;
}

/** A search of this many states costs less than the arguments do. */
const FEW_STATES = 1500;
/** The same goes for a search of sets of states that take this many bits. */
const FEW_BITS = 42;
const MANY_STATES = 600_000;

/** `win` is a route of the timed version. */
export function settle(running: Versions, win: Route, { findings, budget, exhaustive, onActivity }: Settling): void {
  const calmWin = { ...win, moves: movesIn(running.unhurried, win) };
  const versions = withStrandingStill(running, calmWin, findings, budget.share(0.3));
  /** Whether a search of everything came to an end. Its findings then replace what was left open before. */
  const isSettledBy = (search: () => void): boolean => {
    const earlier = [...findings.open];
    findings.open.clear();
    const isDone = exhaustive && !(attempt(search) instanceof OverBudget);
    if (!isDone) for (const [key, move] of earlier) findings.open.set(key, move);
    return isDone;
  };
  const byStates = (maxStates: number, share: number): boolean =>
    isSettledBy(() => searchEveryState(versions, findings, { budget: budget.share(share), maxStates }));
  const bySets = (share: number): boolean =>
    losingTimers(versions.timed).length === 0 &&
    isSettledBy(() => searchEverySet(versions, findings, budget.share(share)));
  const isNarrow = bitsOf(versions.calm) <= FEW_BITS;
  if (byStates(FEW_STATES, 0.2) || (isNarrow && bySets(0.4))) return;

  onActivity("weighing each move");
  if (attempt(() => argue(versions, win, findings, budget.share(0.9))) instanceof OverBudget) {
    for (const operator of versions.calm.operators) leaveOpen(versions.calm, operator, findings);
  }
  if (findings.isSettled) return;
  onActivity("looking for dead ends near a win");
  attempt(() => strayFrom(versions.unhurried, calmWin, findings, budget.share(0.4, 10)));
  onActivity("searching every state");
  if (!findings.isSettled && (isNarrow || !bySets(0.7))) byStates(MANY_STATES, 1);
}

const movesIn = (task: Task, { moves }: Route): Route["moves"] =>
  moves.flatMap(({ operator, draws }) => {
    const same = counterpart(task, operator);
    return same ? [{ operator: same, draws }] : [];
  });

/** Each fuel that can strand the player is reported once. The rest is proved with it standing still. */
function withStrandingStill(running: Versions, win: Route, findings: Findings, budget: Budget): Versions {
  let versions = running;
  for (const fuel of fuelsOf(running.unhurried).keys()) {
    if (attempt(() => strands(running.unhurried, fuel, win, findings, budget)) !== true) continue;
    const still = versions.withStill(fuel);
    if (typeof plan(still.calm, win.start, "win", { luck: "best", budget: budget.share(0.5) }) !== "string")
      versions = still;
  }
  return versions;
}

function leaveOpen(task: Task, operator: Operator, findings: Findings): void {
  for (const cause of possibleCausesOf(task, operator)) findings.leaveOpen(cause, operator);
}

function argue(versions: Versions, win: Route, findings: Findings, budget: Budget): void {
  const { timed, unhurried } = versions;
  const played = { moves: win.moves, states: statesAlong(timed, win.start, win.moves) };
  const argued = new Arguments(versions.calm, played, budget);
  const grounds = { task: unhurried, win: { ...win, moves: movesIn(unhurried, win) }, findings };
  new Inquest(argued, grounds, budget).hold();
  for (const operator of argued.unsorted) leaveOpen(argued.model.task, operator, findings);

  for (const start of startsOf(timed)) {
    const verdict = start.every((value, slot) => value === win.start[slot])
      ? false
      : isDead(timed, start, budget.share(0.2));
    if (verdict) findings.reportOpening(start, isDead(unhurried, start, budget.share(0.2)) === false);
    if (verdict === undefined) findings.leaveOpeningOpen();
  }
  const raced = attempt(() => {
    judgeTriggers(versions, win, findings, budget);
    judgeSlowMoves(versions, argued.cases, win, findings, budget);
  });
  if (raced instanceof OverBudget) findings.leaveRestOpen();
}
