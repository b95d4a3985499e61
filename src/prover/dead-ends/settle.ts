/** Settles each move of a task that can't be undone: as safe, as fatal, or else as open. */

import { Arguments } from "../arguments/arguments.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeRaces } from "../clocks/races.ts";
import { strands } from "../clocks/stranding.ts";
import { fuelsOf } from "../clocks/timers.ts";
import { SetSearch } from "../exhaustive/every-set.ts";
import { searchEveryState, searchFewStates } from "../exhaustive/every-state.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { breadthOf } from "../task/breadth.ts";
import { leanest } from "../task/leanest.ts";
import { isLimited, withoutLimits } from "../task/limits.ts";
import { movesIn, statesAlong } from "../task/play.ts";
import { sketchOf } from "../task/sketch.ts";
import { slice } from "../task/slice.ts";
import { perTask } from "../task/steps.ts";
import type { Operator, Task } from "../task/task.ts";
import { withoutFatalMoves } from "./avoiding.ts";
import { possibleCausesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";
import { Inquest } from "./inquest.ts";
import { Straying } from "./straying.ts";
import type { Versions } from "./versions.ts";

export interface Settling {
  findings: Findings;
  budget: Budget;
  only?: "arguments" | "sets";
  onActivity(activity: string): void;
}

const MANY_STATES = 600_000;
/** Sets of states are mostly found in seconds up to the first breadth, at times up to the second, and seldom past it. */
const [NARROW, WIDE] = [200, 260];
/** Between the two, they come first only if the simplest of them are found this soon. */
const SECONDS_TO_BEGIN = 1.5;
/** Neither the sets nor the arguments can tell whether they will get through, so they take turns. */
const [STEPS_AT_FIRST, SECONDS_TO_ARGUE] = [3_000_000, 5];

/** Tries one way after another, from the cheapest, until one leaves no move open. `win` is a route of the timed version. */
export function settle(running: Versions, win: Route, settling: Settling): void {
  const { findings, budget, only, onActivity } = settling;
  const secondsAtFirst = budget.secondsLeft;
  const calmWin = { ...win, moves: movesIn(running.unhurried, win) };
  const versions = withStrandingStill(running, calmWin, findings, budget.share(0.3));
  findings.pardon(versions, budget.share(0.2));
  const strandingAtFirst = findings.stranding.size;
  const isStrandedAnew = (): boolean => findings.stranding.size > strandingAtFirst;
  const byStates = (search: () => void): boolean => !only && findings.settleBy(search);
  const searches = new Map<Task, SetSearch>();
  const sketched = perTask((task) => (isLimited(task) ? { task, bystanders: [] } : sketchOf(task, win.moves)));
  const bySets = (task: Task | OverBudget, trial: Budget, maxSteps = Number.POSITIVE_INFINITY): boolean => {
    if (only === "arguments" || task instanceof OverBudget || breadthOf(sketched(task).task, win.moves) > WIDE)
      return false;
    onActivity("searching every state");
    return findings.settleBy(() => {
      const time = budget.share(0.95);
      if (!searches.has(task))
        searches.set(task, new SetSearch(task, sketched(task), { versions, win, findings }, time));
      searches.get(task)?.run({ budget: time, trial, maxSteps });
    });
  };
  const lean = (): Task | OverBudget => attempt(() => leanest(versions.calm, budget.share(0.9)));
  let [hasArgued, hasStrayed] = [false, false];
  const byArguments = (share: number, seconds?: number): boolean => {
    if (!hasStrayed && byStraying("byLastingMoves", 1)) return true;
    onActivity("weighing each move");
    if (only === "sets") return false;
    const time = budget.share(share, seconds);
    let isWorthAnotherWin = false;
    const isSettled = findings.settleBy(() => {
      argue(versions, win, findings, time, !seconds);
      isWorthAnotherWin = !hasArgued && time.secondsLeft > 1;
    });
    hasArgued = time.secondsLeft > 1;
    return (
      isSettled ||
      (isWorthAnotherWin && findings.settleBy(() => argueAnew(versions, win, findings, budget.share(0.3, 8))))
    );
  };
  const byStraying = (manner: "byLastingMoves" | "thoroughly", seconds: number): boolean => {
    onActivity("looking for dead ends near a win");
    hasStrayed = true;
    attempt(() => new Straying(versions.unhurried, calmWin, findings, budget.share(0.2, seconds))[manner]());
    return findings.isSettled;
  };

  const isOver = (way: () => boolean): boolean => way() || isStrandedAnew();
  const byTurns = (): boolean =>
    [
      () => byArguments(0.3, SECONDS_TO_ARGUE),
      // A fatal move that is listed already spares the sets all the states that it leads to.
      () => byStraying("thoroughly", Math.max(1, (secondsAtFirst - budget.secondsLeft) / 8)),
      () => bySets(lean(), budget.share(0.6)),
    ].some(isOver);

  for (const operator of versions.calm.operators) leaveOpen(versions.calm, operator, findings);
  findings.leaveRestOpen();
  const breadth = only ? Number.POSITIVE_INFINITY : breadthOf(slice(withoutLimits(versions.calm)), win.moves);
  const suitsSets = (): boolean => breadth <= NARROW || [...searches.values()].some(({ isPromising }) => isPromising);
  [
    () => byStates(() => searchFewStates(versions, findings, budget.share(0.2))),
    () =>
      breadth <= WIDE && bySets(lean(), budget.share(0.7, suitsSets() ? undefined : SECONDS_TO_BEGIN), STEPS_AT_FIRST),
    () => suitsSets() && byTurns(),
    () => byArguments(suitsSets() ? 0.75 : 0.9),
    () => byStraying("thoroughly", 10),
    () => bySets(lean(), budget.share(0.9)),
    () => isLimited(versions.calm) && bySets(versions.calm, budget.share(0.8)),
    () =>
      breadthOf(versions.calm) <= WIDE &&
      byStates(() => searchEveryState(versions, findings, { budget, maxStates: MANY_STATES })),
  ].some(isOver);
  if (!findings.isSettled && isStrandedAnew()) settle(versions, win, settling);
}

/** Each fuel that can strand the player is reported once. The rest is proved with it standing still. */
function withStrandingStill(running: Versions, win: Route, findings: Findings, budget: Budget): Versions {
  let versions = running;
  for (const fuel of fuelsOf(running.calm).keys()) {
    if (running.fuels.includes(fuel)) continue;
    const isListed = findings.stranding.has(fuel);
    if (!isListed && attempt(() => strands(running.unhurried, fuel, win, findings, budget)) !== true) continue;
    const still = versions.withStill(fuel);
    const stillWin = plan(still.calm, win.start, "win", { luck: "best", budget: budget.share(0.5) });
    versions = typeof stillWin === "string" ? versions.withStill(fuel, true) : still;
  }
  return versions;
}

function leaveOpen(task: Task, operator: Operator, findings: Findings): void {
  for (const cause of possibleCausesOf(task, operator)) findings.leaveOpen(cause, operator);
}

/** The arguments take their examples from a win, and one with the best luck may give plainer ones than a seed's did. */
function argueAnew(versions: Versions, { start }: Route, findings: Findings, budget: Budget): void {
  const moves = plan(versions.timed, start, "win", { luck: "best", budget });
  if (typeof moves === "string") throw new OverBudget("time");
  argue(versions, { start, moves }, findings, budget, false);
}

function argue(versions: Versions, win: Route, findings: Findings, budget: Budget, isPatient: boolean): void {
  const { timed, unhurried } = versions;
  const played = { moves: win.moves, states: statesAlong(timed, win.start, win.moves) };
  const argued = new Arguments(
    withoutFatalMoves(versions.calm, { versions, win, findings }),
    played,
    budget,
    isPatient,
  );
  const grounds = { task: unhurried, win: { ...win, moves: movesIn(unhurried, win) }, findings };
  new Inquest(argued, grounds, budget).hold();
  for (const operator of argued.unsorted) leaveOpen(argued.model.task, operator, findings);
  judgeRaces(versions, argued.slowMoves, win, findings, budget);
}
