/** The ways in which the moves of a task can be settled. */

import { Arguments } from "../arguments/arguments.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeRaces } from "../clocks/races.ts";
import { SetSearch } from "../exhaustive/every-set.ts";
import { searchEveryState, searchFewStates } from "../exhaustive/every-state.ts";
import { plan } from "../planner/plan.ts";
import { lockersIn } from "../sets/locks.ts";
import { breadthOf, WIDE } from "../task/breadth.ts";
import { leanest } from "../task/leanest.ts";
import { isLimited } from "../task/limits.ts";
import { routeIn, statesAlong } from "../task/play.ts";
import { sketchOf } from "../task/sketch.ts";
import type { Operator, Route, Task } from "../task/task.ts";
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

  haveSetsFound(states: keyof SetSearch["hasFound"]): boolean {
    return [...this.#searches.values()].some((search) => search?.hasFound[states]);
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
    const lean = this.#lean();
    return !!lean && this.bySetsOf(lean, this.settling.budget.share(share, seconds));
  }

  /** For a player who locks nothing again. That leaves just those moves open, and finds the dead ends that need none. */
  bySetsWithoutLocking(share: number): boolean {
    const [lean, trial] = [this.#lean(), this.settling.budget.share(share)];
    const lockers = lean ? lockersIn(lean, this.win.moves) : [];
    return !!lean && lockers.length > 0 && this.#bySearch(() => this.#searchOf(lean, trial, lockers), trial);
  }

  bySetsOf(task: Task, trial: Budget): boolean {
    return this.#bySearch(() => {
      if (!this.#searches.has(task)) this.#searches.set(task, this.#searchOf(task, trial));
      return this.#searches.get(task) ?? null;
    }, trial);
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

  #lean(): Task | undefined {
    const lean = attempt(() => leanest(this.versions.calm, this.settling.budget.share(0.9)));
    return lean instanceof OverBudget ? undefined : lean;
  }

  #bySearch(searchOf: () => SetSearch | null, trial: Budget): boolean {
    const { findings, budget, only, onActivity } = this.settling;
    if (only === "arguments") return false;
    onActivity("searching every state");
    return findings.settleBy(() => {
      const search = searchOf();
      if (!search) throw new OverBudget("memory");
      search.run({ budget: budget.share(0.95), trial });
    });
  }

  /** Null if the task is too wide. */
  #searchOf(task: Task, budget: Budget, shunned?: readonly Operator[]): SetSearch | null {
    const { versions, win } = this;
    const { findings } = this.settling;
    const sketch = isLimited(task) ? { task, bystanders: [] } : sketchOf(task, win.moves);
    return breadthOf(sketch.task, win.moves) > WIDE
      ? null
      : new SetSearch(task, sketch, { versions, win, findings }, budget, shunned);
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
