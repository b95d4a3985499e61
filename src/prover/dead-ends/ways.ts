/** The ways in which the moves of a task can be settled. */

import { Arguments } from "../arguments/arguments.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeRaces } from "../clocks/races.ts";
import { SetSearch } from "../exhaustive/every-set.ts";
import { searchEveryState, searchFewStates } from "../exhaustive/every-state.ts";
import { plan } from "../planner/plan.ts";
import { breadthOf, WIDE } from "../task/breadth.ts";
import { leanest } from "../task/leanest.ts";
import { isLimited } from "../task/limits.ts";
import { routeIn, statesAlong } from "../task/play.ts";
import { sketchOf } from "../task/sketch.ts";
import type { Route, Task } from "../task/task.ts";
import { withoutFatalMoves } from "./avoiding.ts";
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

/** Each tells whether it leaves no move open. It may have some `share` of the time that is left, and so many `seconds`. */
export class Ways {
  readonly #searches = new Map<Task, SetSearch | null>();
  #hasArgued = false;
  #hasStrayed = false;

  constructor(
    private readonly versions: Versions,
    private readonly win: Route,
    private readonly settling: Settling,
  ) {}

  get haveSetsBegun(): boolean {
    return [...this.#searches.values()].some((search) => search?.hasBegun);
  }

  byFewStates(): boolean {
    const { findings, budget, only } = this.settling;
    return !only && findings.settleBy(() => searchFewStates(this.versions, findings, budget.share(0.2)));
  }

  byEveryState(): boolean {
    const { findings, budget, only } = this.settling;
    return (
      !only && findings.settleBy(() => searchEveryState(this.versions, findings, { budget, maxStates: MANY_STATES }))
    );
  }

  /** With no limit on what is carried. */
  bySets(share: number, seconds?: number): boolean {
    const { budget } = this.settling;
    const lean = attempt(() => leanest(this.versions.calm, budget.share(0.9)));
    return !(lean instanceof OverBudget) && this.bySetsOf(lean, budget.share(share, seconds));
  }

  bySetsOf(task: Task, trial: Budget): boolean {
    const { findings, budget, only, onActivity } = this.settling;
    if (only === "arguments") return false;
    onActivity("searching every state");
    return findings.settleBy(() => {
      if (!this.#searches.has(task)) this.#searches.set(task, this.#searchOf(task, trial));
      const search = this.#searches.get(task);
      if (!search) throw new OverBudget("memory");
      search.run({ budget: budget.share(0.95), trial });
    });
  }

  /** Within `seconds`, it gives up at the first move that is hard to undo. */
  byArguments(share: number, seconds?: number): boolean {
    const { versions, win } = this;
    const { findings, budget, only, onActivity } = this.settling;
    if (!this.#hasStrayed && this.byStraying("byLastingMoves", 1)) return true;
    if (only === "sets") return false;
    onActivity("weighing each move");
    const time = budget.share(share, seconds);
    let isWorthAnotherWin = false;
    const isSettled = findings.settleBy(() => {
      argue(versions, win, findings, time, !seconds);
      isWorthAnotherWin = !this.#hasArgued && time.secondsLeft > 1;
    });
    this.#hasArgued = time.secondsLeft > 1;
    if (isSettled || !isWorthAnotherWin) return isSettled;
    return findings.settleBy(() => argueAnew(versions, win, findings, budget.share(0.3, 8)));
  }

  byStraying(manner: "byLastingMoves" | "thoroughly", seconds: number): boolean {
    const { findings, budget, onActivity } = this.settling;
    const { unhurried } = this.versions;
    onActivity("looking for dead ends near a win");
    this.#hasStrayed = true;
    attempt(() =>
      new Straying(unhurried, routeIn(unhurried, this.win), findings, budget.share(0.2, seconds))[manner](),
    );
    return findings.isSettled;
  }

  #searchOf(task: Task, budget: Budget): SetSearch | null {
    const { versions, win } = this;
    const { findings } = this.settling;
    const sketch = isLimited(task) ? { task, bystanders: [] } : sketchOf(task, win.moves);
    return breadthOf(sketch.task, win.moves) > WIDE
      ? null
      : new SetSearch(task, sketch, { versions, win, findings }, budget);
  }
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
  const grounds = { task: unhurried, win: routeIn(unhurried, win), findings };
  new Inquest(argued, grounds, budget).hold();
  for (const operator of argued.unsorted) findings.leaveAllOpen(argued.model.task, operator);
  judgeRaces(versions, argued.slowMoves, win, findings, budget);
}
