/** An act that is no dawdling must leave time to win, when it comes at the end of a short route. */

import type { Budget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { type Brief, otherStartsOf } from "../dead-ends/brief.ts";
import { type Cause, causesOf, possibleCauseOf } from "../dead-ends/causes.ts";
import { SECONDS_TO_JUDGE } from "../dead-ends/evidence.ts";
import { type Finding, plan, shortenedFor } from "../planner/plan.ts";
import { followed, type Route, routeOf } from "../planner/route.ts";
import { byWaypoints } from "../planner/waypoints.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, changingIn, counterpart, movesAt, movesIn, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, State, Task } from "../task/task.ts";
import { type Act, actsOf, changesBy, nameOf, withSitesFor } from "./acts.ts";
import { isDawdling } from "./dawdling.ts";
import { fuelsOf, isStoppable, losingTimers, mayRingAtOnce } from "./timers.ts";

/** Of an act at the end of one route. It is "untried" if no route was found that could still win, and "unknown" if it may be fatal. */
type Verdict = "settled" | "unreached" | "untried" | "unknown";

const STATES_IN_A_ROUTE = 500;
/** The shortest route may pass through a dead end of its own. Others then set out from these parts of the win. */
const POINTS_ALONG_THE_WIN = [0.25, 0.5, 0.75, 1];

export class SlowActs {
  readonly #acts: Act[];
  /** The timed version, with a site for each act. */
  readonly #task: Task;
  readonly #win: Move[];
  readonly #route: Route;
  /** By name: where the win first makes each act. */
  readonly #inWin = new Map<string, number>();
  readonly #settled = new Set<string>();

  constructor(
    acts: readonly Act[],
    private readonly brief: Brief,
    private readonly budget: Budget,
  ) {
    const { versions, win, alongWin } = brief;
    const { timed } = versions;
    this.#acts = [...new Map(acts.toReversed().map((act) => [nameOf(act), act])).values()].reverse();
    this.#task = withSitesFor(timed, this.#acts);
    this.#win = movesIn(this.#task, win);
    this.#route = routeOf(timed, win.start, win.moves);
    for (const [at, move] of [...win.moves.entries()].reverse())
      for (const act of changesBy(timed, alongWin[at], move)) this.#inWin.set(nameOf(act), at);
  }

  /** Each ends up safe, listed as fatal or left open. */
  judge(): void {
    const { versions, findings } = this.brief;
    for (const act of this.#acts) {
      const cause = possibleCauseOf(versions.timed, act.operator, act.origin);
      if (!findings.isListed(cause) && !this.#settled.has(nameOf(act)) && !this.#isSettled(act))
        findings.leaveOpen(cause, act.operator);
      // A plan that was cut short is no answer.
      this.budget.check();
    }
  }

  #isSettled(act: Act): boolean {
    const { win } = this.brief;
    let isReached = false;
    for (const start of [win.start, ...otherStartsOf(this.brief)]) {
      const verdict = this.#verdictOn(act, start, start === win.start ? 0 : undefined);
      if (verdict === "unknown") return false;
      // The win is one short route to its own acts. A shorter one may come to them unready.
      if (verdict === "settled" || this.#inWin.has(nameOf(act))) return true;
      isReached ||= verdict === "untried";
    }
    const points = POINTS_ALONG_THE_WIN.map((part) => Math.floor(part * (win.moves.length - 1)));
    return !isReached || points.some((at) => this.#verdictOn(act, this.brief.alongWin[at], at) === "settled");
  }

  /** `played` is how many moves of the win lead to the start, if any do. */
  #verdictOn(act: Act, start: State, played?: number): Verdict {
    const { versions, findings } = this.brief;
    const { timed } = versions;
    const way = this.#wayTo(act, start, played);
    if (typeof way === "string") return way === "none" ? "unreached" : "untried";
    const [approach, [last]] = [way.slice(0, -1), movesIn(timed, { moves: way.slice(-1) })];
    const before = statesAlong(this.#task, start, approach)[approach.length];
    if (!relaxationOf(timed).reach(before).canWin) return "untried";
    for (const move of this.#outcomesOf(last, before)) {
      const isForgiven = this.#isExcused(before, move) || this.#isDawdling(before, move);
      const isTooLate = !isForgiven && this.#isLost(after(timed, before, move).state);
      if (isTooLate === false) continue;
      if (played) return "untried";
      if (isTooLate && findings.report({ start, moves: [...approach, move] }, { isRace: true })) continue;
      return isDead(timed, before, this.budget.share(0.2, SECONDS_TO_JUDGE)) ? "untried" : "unknown";
    }
    for (const done of changesBy(timed, before, last)) if (done.origin === act.origin) this.#settled.add(nameOf(done));
    return "settled";
  }

  /** Where the planner gives up or goes further round, the win may show a way, once all that the act does not need is left out. */
  #wayTo(act: Act, start: State, played?: number): Finding {
    const [task, { budget }, { versions, alongWin }] = [this.#task, this, this.brief];
    const goal = { site: versions.timed.story.sites.length + this.#acts.indexOf(act), goOn: true };
    const way = plan(task, start, goal, { luck: "best", budget: budget.share(0.2), maxStates: STATES_IN_A_ROUTE });
    if (way === "none" || played === undefined) return way;
    const inWin = this.#inWin.get(nameOf(act)) ?? Number.POSITIVE_INFINITY;
    if (way !== "undecided" && (inWin < played || played + way.length <= inWin + 1)) return way;
    const operator = counterpart(task, act.operator);
    for (let at = played; at < this.#win.length; at++) {
      const state = alongWin[at];
      const others = operator && runnerOf(task).applies(operator, state) ? movesAt(task, state, [operator]) : [];
      const move = [...this.#win.slice(at, Math.min(at + 1, this.#win.length - 1)), ...others].find((each) =>
        changesBy(task, state, each).some((made) => nameOf(made) === nameOf(act)),
      );
      if (move) return shortenedFor(task, start, [...this.#win.slice(played, at), move], goal, budget);
    }
    return way;
  }

  /** One for each thing that luck can make of the command. */
  #outcomesOf({ operator }: Move, before: State): Iterable<Move> {
    const { timed } = this.brief.versions;
    const resultOf = (move: Move): string => {
      const { state } = after(timed, before, move);
      return `${actsOf(timed, before, move).map(({ slot }) => `${slot}=${state[slot]}`)}`;
    };
    const moves = movesAt(timed, before, [operator]).reverse();
    return new Map(moves.map((move) => [resultOf(move), move])).values();
  }

  /** It is listed already, or it leaves no timer running and each that starts later is known to leave an escape. */
  #isExcused(before: State, move: Move): boolean {
    const { versions, findings } = this.brief;
    const { timed } = versions;
    const { state } = after(timed, before, move);
    // A count that runs down has a share in every move.
    const isCounting = ({ isTimed, slots }: Cause): boolean =>
      isTimed && slots.some((slot) => fuelsOf(timed).has(slot));
    // A timer that can be stopped may be safe to start, and yet bar the only way that a move leaves.
    return (
      causesOf(timed, before, move).some((cause) => findings.isListed(cause) && !isCounting(cause)) ||
      losingTimers(timed).every(
        (timer) => !state[timer.running] && !isStoppable(timed, timer) && !mayRingAtOnce(timed, timer),
      )
    );
  }

  #isLost(state: State): boolean | undefined {
    const [{ racing }, { budget }] = [this.brief.versions, this];
    const { win, alongWin } = this.brief;
    if (followed(racing, state, this.#route, { luck: "best", budget, isRough: true })) return false;
    // People may no longer be where the win met them, but it can still be gone through a change at a time.
    const untouched = changingIn(racing).filter((slot) => state[slot] === win.start[slot]);
    const time = budget.share(0.2, SECONDS_TO_JUDGE);
    const waypoints = [state, ...alongWin.slice(1, -1)];
    return !byWaypoints(racing, waypoints, untouched, "win", time.share(0.5)) && isDead(racing, state, time);
  }

  /** Where no timer runs, nobody dawdles. */
  #isDawdling(before: State, move: Move): boolean {
    const { timed, calm } = this.brief.versions;
    const { state } = after(timed, before, move);
    if (!losingTimers(timed).some(({ running }) => state[running])) return false;
    return movesIn(calm, { moves: [move] }).every((each) => isDawdling(calm, before, each));
  }
}
