/** The timers that only lose stand still for the other arguments. These judge the moves that are not forgiven. */

import { Model } from "../arguments/model.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import type { Brief } from "../dead-ends/brief.ts";
import { causesOf, possibleCausesOf } from "../dead-ends/causes.ts";
import { plan, shortenedFor } from "../planner/plan.ts";
import { followed, routeOf } from "../planner/route.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, conditionToAct, counterpart, movesAt, movesIn, startsOf, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task, Term } from "../task/task.ts";
import { writersOf, writtenBy } from "../task/writing.ts";
import { isDawdling, isOwnChange } from "./dawdling.ts";
import { Escapes } from "./escapes.ts";
import { isStoppable, isTriggered, losingTimers, withoutTimers } from "./timers.ts";

const MAX_WISHES = 3;
/** With this many to spare, a move that is mostly taken back at once is taken back in time. */
const FEW_TURNS = 8;

/** The operators that the next command never takes back, each with some states in which it does something. */
export type SlowMoves = ReadonlyMap<Operator, readonly State[]>;

/** Of a move at the end of one route. It is "untried" if no route was found that could still win, and "unknown" if it may be fatal. */
type Verdict = "settled" | "unreached" | "untried" | "unknown";

/** Settles what is left once every move is settled with the losing timers standing still. */
export function judgeRaces(brief: Brief, slow: SlowMoves, budget: Budget): void {
  const { versions, win, findings } = brief;
  const { timed, unhurried } = versions;
  for (const start of startsOf(timed).filter((state) => state.some((value, slot) => value !== win.start[slot]))) {
    const verdict = isDead(timed, start, budget.share(0.2));
    if (verdict) findings.reportOpening(start, isDead(unhurried, start, budget.share(0.2)) === false);
    if (verdict === undefined) findings.leaveOpeningOpen();
  }
  if (losingTimers(timed).length === 0) return;
  const raced = attempt(() => {
    judgeTriggers(brief, budget);
    judgeSlowMoves(brief, slow, budget);
  });
  if (raced instanceof OverBudget) findings.leaveRestOpen();
}

/** Each must leave time to win, when it is made at the end of a short route. */
function judgeSlowMoves({ versions, win, alongWin: along, findings }: Brief, slow: SlowMoves, budget: Budget): void {
  const { timed, unhurried } = versions;
  const timers = losingTimers(timed);
  const isTight = timers.some(({ left, running }) => along.some((state) => state[running] && state[left] < FEW_TURNS));
  const route = routeOf(timed, win.start, win.moves);
  const isLost = (state: State): boolean | undefined =>
    !followed(timed, state, route, { luck: "best", budget, isRough: true }) && isDead(timed, state, budget.share(0.2));
  // A timer that can be stopped may be safe to start, and yet bar the only way that a move leaves.
  const isOutOfDanger = (state: State): boolean =>
    timers.every((timer) => !state[timer.running] && !isStoppable(timed, timer));
  const moves = movesIn(timed, win);
  /** Where the planner gives up, the win may show a way, once all that the goal does not need is left out. */
  const wayTo = (holds: Term, played: number): Move[] | "none" | "undecided" => {
    const way = plan(timed, along[played], { holds }, { luck: "best", budget: budget.share(0.2), maxStates: 500 });
    if (way !== "undecided") return way;
    const end = along.findIndex((state, at) => at >= played && runnerOf(timed).holds(holds, state));
    return end < 0 ? way : shortenedFor(timed, along[played], moves.slice(played, end), { holds }, budget);
  };
  const verdictAt = (operator: Operator, holds: Term, played: number): Verdict => {
    const way = wayTo(holds, played);
    if (typeof way === "string") return way === "none" ? "unreached" : "untried";
    const before = statesAlong(timed, along[played], way)[way.length];
    const move = movesAt(timed, before).find((each) => each.operator === operator && isOwnChange(timed, before, each));
    if (!move || !relaxationOf(timed).reach(before).canWin) return "untried";
    const { state } = after(timed, before, move);
    const isListed = causesOf(timed, before, move).some((cause) => findings.isListed(cause));
    const isTooLate = !isListed && !isOutOfDanger(state) && isLost(state);
    if (isTooLate === false) return "settled";
    if (played > 0) return "untried";
    if (isTooLate && findings.report({ start: win.start, moves: [...way, move] }, { isRace: true })) return "settled";
    return isDead(timed, before, budget.share(0.2)) ? "untried" : "unknown";
  };
  // The shortest route may pass through a dead end of its own, and then one along the win is taken.
  const points = [0.25, 0.5, 0.75, 1].map((part) => Math.floor(part * (win.moves.length - 1)));
  for (const [modelled, own] of [...slow, ...(isTight ? slowAlong(unhurried, along.slice(0, -1), slow) : [])]) {
    const operator = counterpart(timed, modelled);
    if (!operator || writtenBy(operator.steps).size === 0) continue;
    const inWin = moves.findIndex((move) => move.operator === operator);
    const states = [...own.slice(0, MAX_WISHES), ...(inWin < 0 ? [] : [along[inWin]])];
    const wishes = states.map((state) => conditionToAct(timed, operator, state));
    const verdictsAt = (played: number): Verdict[] => {
      const verdicts: Verdict[] = [];
      for (const holds of wishes) if (!verdicts.includes("settled")) verdicts.push(verdictAt(operator, holds, played));
      return verdicts;
    };
    const early = verdictsAt(0);
    const isSettled =
      !early.includes("unknown") &&
      // The win is one short route to its own moves. A shorter one may come to them unready.
      (inWin >= 0 ||
        early.includes("settled") ||
        early.every((verdict) => verdict === "unreached") ||
        points.some((played) => verdictsAt(played).includes("settled")));
    if (!isSettled) findings.leaveOpen(possibleCausesOf(timed, operator)[0], operator);
    // A plan that was cut short is no answer.
    budget.check();
  }
}

/** The other operators that are no dawdling where a win first passes the chance to use them. */
function slowAlong(task: Task, along: readonly State[], known: SlowMoves): SlowMoves {
  const tried = new Set([...known.keys()].map((operator) => counterpart(task, operator)));
  const slow = new Map<Operator, State[]>();
  for (const state of along) {
    for (const move of movesAt(task, state)) {
      if (tried.has(move.operator) || !isOwnChange(task, state, move)) continue;
      tried.add(move.operator);
      if (!isDawdling(task, state, move)) slow.set(move.operator, [state]);
    }
  }
  return slow;
}

/** A move that starts or shortens a timer must leave time to escape, in whatever state it is made. */
function judgeTriggers({ versions, win, findings }: Brief, budget: Budget): void {
  const { timed, racing } = versions;
  const grounds = { task: timed, win, findings, isRace: true };
  const triggered = losingTimers(timed).filter((timer) => isTriggered(timed, timer));
  for (const timer of triggered) {
    const task = withoutTimers(
      racing,
      losingTimers(racing).filter((other) => other !== timer),
    );
    const isTimed = isTriggered({ ...task, operators: [] }, timer);
    const triggers = isTimed
      ? task.operators
      : new Set([timer.left, timer.running].flatMap((slot) => writersOf(task).get(slot) ?? []));
    const moves = movesIn(task, win);
    const known = statesAlong(task, startsOf(task)[0], versions.fuels.length > 0 ? [] : moves.slice(0, -1));
    const escapes = attempt(() => new Escapes(new Model(task, startsOf(task), known, budget), timer, grounds));
    for (const operator of triggers) {
      const isSettled = escapes instanceof Escapes && attempt(() => escapes.isSettled(operator)) === true;
      if (!isSettled) findings.leaveTimerOpen(timer);
    }
  }
}
