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
import { sketchOf } from "../task/sketch.ts";
import type { Operator, Task } from "../task/task.ts";
import { withoutFatalMoves } from "./avoiding.ts";
import { type Brief, briefOf, groundsOf } from "./brief.ts";
import { Inquest } from "./inquest.ts";
import { Straying } from "./straying.ts";

export interface Settling {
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
    private readonly brief: Brief,
    private readonly settling: Settling,
  ) {}

  haveSetsFound(states: keyof SetSearch["hasFound"]): boolean {
    return [...this.#searches.values()].some((search) => search?.hasFound[states]);
  }

  byFewStates(): boolean {
    const [{ versions, findings }, { budget, only }] = [this.brief, this.settling];
    return !only && findings.settleBy(() => searchFewStates(versions, findings, budget.share(0.2)));
  }

  byEveryState(): boolean {
    const [{ versions, findings }, { budget, only }] = [this.brief, this.settling];
    return !only && findings.settleBy(() => searchEveryState(versions, findings, { budget, maxStates: MANY_STATES }));
  }

  /** With no limit on what is carried. */
  bySets(share: number, seconds?: number): boolean {
    const lean = this.#lean();
    return !!lean && this.bySetsOf(lean, this.settling.budget.share(share, seconds));
  }

  /**
   * For a player who locks nothing again. That leaves just those moves open, and finds the dead ends that need none. Where
   * nothing can be locked, it is the same search as `bySets`, and goes on from there.
   */
  bySetsWithoutLocking(share: number): boolean {
    const lean = this.#lean();
    const lockers = lean ? lockersIn(lean, this.brief.win.moves) : [];
    if (!lean || lockers.length === 0) return this.bySets(share);
    const trial = this.settling.budget.share(share);
    return this.#bySearch(() => this.#searchOf(lean, trial, lockers), trial);
  }

  bySetsOf(task: Task, trial: Budget): boolean {
    return this.#bySearch(() => {
      if (!this.#searches.has(task)) this.#searches.set(task, this.#searchOf(task, trial));
      return this.#searches.get(task) ?? null;
    }, trial);
  }

  /** Within `seconds`, it gives up at the first move that is hard to undo. */
  byArguments(share: number, seconds?: number): boolean {
    const { findings } = this.brief;
    const { budget, only, onActivity } = this.settling;
    if (!this.#hasStrayed && this.byStraying("byLastingMoves", 1)) return true;
    if (only === "sets") return false;
    onActivity("weighing each move");
    const time = budget.share(share, seconds);
    let isWorthAnotherWin = false;
    const isSettled = findings.settleBy(() => {
      argue(this.brief, time, !seconds);
      isWorthAnotherWin = !this.#hasArgued && time.secondsLeft > 1;
    });
    this.#hasArgued = time.secondsLeft > 1;
    if (isSettled || !isWorthAnotherWin) return isSettled;
    return findings.settleBy(() => argueAnew(this.brief, budget.share(0.3, 8)));
  }

  byStraying(manner: "byLastingMoves" | "thoroughly", seconds: number): boolean {
    const { budget, onActivity } = this.settling;
    onActivity("looking for dead ends near a win");
    this.#hasStrayed = true;
    attempt(() => new Straying(groundsOf(this.brief), budget.share(0.2, seconds))[manner]());
    return this.brief.findings.isSettled;
  }

  #lean(): Task | undefined {
    const lean = attempt(() => leanest(this.brief.versions.calm, this.settling.budget.share(0.9)));
    return lean instanceof OverBudget ? undefined : lean;
  }

  #bySearch(searchOf: () => SetSearch | null, trial: Budget): boolean {
    const { budget, only, onActivity } = this.settling;
    if (only === "arguments") return false;
    onActivity("searching every state");
    return this.brief.findings.settleBy(() => {
      const search = searchOf();
      if (!search) throw new OverBudget("memory");
      search.run({ budget: budget.share(0.95), trial });
    });
  }

  /** Null if the task is too wide. */
  #searchOf(task: Task, budget: Budget, shunned?: readonly Operator[]): SetSearch | null {
    const { win } = this.brief;
    const sketch = isLimited(task) ? { task, bystanders: [] } : sketchOf(task, win.moves);
    return breadthOf(sketch.task, win.moves) > WIDE ? null : new SetSearch(task, sketch, this.brief, budget, shunned);
  }
}

/** The arguments take their examples from a win, and one with the best luck may give plainer ones than a seed's did. */
function argueAnew({ versions, win: { start }, findings }: Brief, budget: Budget): void {
  const moves = plan(versions.timed, start, "win", { luck: "best", budget });
  if (typeof moves === "string") throw new OverBudget("time");
  argue(briefOf(versions, { start, moves }, findings), budget, false);
}

function argue(brief: Brief, budget: Budget, isPatient: boolean): void {
  const played = { moves: brief.win.moves, states: brief.alongWin };
  const argued = new Arguments(withoutFatalMoves(brief.versions.calm, brief), played, budget, isPatient);
  new Inquest(argued, groundsOf(brief), budget).hold();
  for (const operator of argued.unsorted) brief.findings.leaveAllOpen(argued.model.task, operator);
  judgeRaces(brief, () => argued.slowActs, budget);
}
