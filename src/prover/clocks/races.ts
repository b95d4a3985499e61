/** The timers that only lose stand still for the other arguments. These judge the moves that are not forgiven. */

import type { Timer } from "../../story/form.ts";
import { Model } from "../arguments/model.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { causesOf, possibleCausesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { type Grounds, Hunt } from "../dead-ends/hunt.ts";
import type { Versions } from "../dead-ends/versions.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { followed, routeOf } from "../planner/route.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { isLimited, withFullHands } from "../task/limits.ts";
import { after, conditionToAct, counterpart, movesAt, movesIn, startsOf, statesAlong } from "../task/play.ts";
import type { Operator, State, Task, Term } from "../task/task.ts";
import { not, variable } from "../task/terms.ts";
import { writersOf, writtenBy } from "../task/writing.ts";
import { isDawdling, isOwnChange } from "./dawdling.ts";
import { isStoppable, isTriggered, losingTimers, withoutTimers } from "./timers.ts";

const MAX_ESCAPES = 80;
const MAX_WISHES = 3;
/** With this many to spare, a move that is mostly taken back at once is taken back in time. */
const FEW_TURNS = 8;

/** The operators that the next command never takes back, each with some states in which it does something. */
export type SlowMoves = ReadonlyMap<Operator, readonly State[]>;

/** Settles what is left once every move is settled with the losing timers standing still. */
export function judgeRaces(versions: Versions, slow: SlowMoves, win: Route, findings: Findings, budget: Budget): void {
  const { timed, unhurried } = versions;
  for (const start of startsOf(timed).filter((state) => state.some((value, slot) => value !== win.start[slot]))) {
    const verdict = isDead(timed, start, budget.share(0.2));
    if (verdict) findings.reportOpening(start, isDead(unhurried, start, budget.share(0.2)) === false);
    if (verdict === undefined) findings.leaveOpeningOpen();
  }
  if (losingTimers(timed).length === 0) return;
  const raced = attempt(() => {
    judgeTriggers(versions, win, findings, budget);
    judgeSlowMoves(versions, slow, win, findings, budget);
  });
  if (raced instanceof OverBudget) findings.leaveRestOpen();
}

/** Each must leave time to win, when it is made at the end of a short route. */
function judgeSlowMoves(
  { timed, unhurried }: Versions,
  slow: SlowMoves,
  win: Route,
  findings: Findings,
  budget: Budget,
): void {
  const timers = losingTimers(timed);
  const along = statesAlong(timed, win.start, win.moves);
  const inWin = new Set(win.moves.map(({ operator }) => counterpart(timed, operator)));
  const isTight = timers.some(({ left, running }) => along.some((state) => state[running] && state[left] < FEW_TURNS));
  const route = routeOf(timed, win.start, win.moves);
  const canWin = (state: State): boolean =>
    !!followed(timed, state, route, { luck: "best", budget, isRough: true }) ||
    isDead(timed, state, budget.share(0.2)) === false;
  // A timer that can be stopped need not leave time to win when it is started, so it may bar the only way that is left.
  const isOutOfDanger = (state: State): boolean =>
    timers.every((timer) => !state[timer.running] && !isStoppable(timed, timer));
  const isSettledAt = (operator: Operator, holds: Term, played: number): boolean => {
    const way = plan(timed, along[played], { holds }, { luck: "best", budget: budget.share(0.2), maxStates: 500 });
    if (typeof way === "string") return way === "none" && played === 0;
    const before = statesAlong(timed, along[played], way)[way.length];
    const move = movesAt(timed, before).find((each) => each.operator === operator && isOwnChange(timed, before, each));
    if (!move || !relaxationOf(timed).reach(before).canWin) return false;
    const { state } = after(timed, before, move);
    const isListed = causesOf(timed, before, move).some((cause) => findings.isListed(cause));
    if (isListed || isOutOfDanger(state) || canWin(state)) return true;
    return played === 0 && findings.report({ start: win.start, moves: [...way, move] }, { isRace: true });
  };
  // The shortest route may pass through a dead end of its own, and then one along the win is taken.
  const points = [0, 0.25, 0.5, 0.75, 1].map((part) => Math.floor(part * (win.moves.length - 1)));
  for (const [modelled, own] of [...slow, ...(isTight ? slowAlong(unhurried, along.slice(0, -1), slow) : [])]) {
    const operator = counterpart(timed, modelled);
    if (!operator || writtenBy(operator.steps).size === 0) continue;
    const wishes = own.slice(0, MAX_WISHES).map((state) => conditionToAct(timed, operator, state));
    const settles = (played: number): boolean => wishes.some((holds) => isSettledAt(operator, holds, played));
    // The win is one short route to its own moves. A shorter one may come to them unready.
    if (inWin.has(operator)) settles(0);
    else if (!points.some(settles)) findings.leaveOpen(possibleCausesOf(timed, operator)[0], operator);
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

/** A move that starts or shortens a timer must leave time to win or to stop it, in whatever state it is made. */
function judgeTriggers(versions: Versions, win: Route, findings: Findings, budget: Budget): void {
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
    const model = attempt(() => new Model(task, startsOf(task), known, budget));
    for (const operator of triggers) {
      const isSettled =
        model instanceof Model && attempt(() => isSettledTrigger(model, timer, operator, grounds)) === true;
      if (!isSettled) findings.leaveTimerOpen(timer);
    }
  }
}

function isSettledTrigger(model: Model, { left, running }: Timer, operator: Operator, grounds: Grounds): boolean {
  const { findings } = grounds;
  const { task, bdd, invariants, budget, openings } = model;
  const [first, turn] = [model.worldIn(operator.room), model.turnOf(operator)];
  const lostTurns = turn.world.values.combined(
    first.get(left),
    turn.world.get(left),
    (before, now) => +(before - now > 1),
  );
  const isHastened = bdd.or(first.is(running, 0), turn.world.values.is(lostTurns, 1));
  // Nothing is picked up on the way, since the player's hands may be full.
  const handsFull = isLimited(task) ? withFullHands(task) : task;
  const escapeFrom = (state: State) => {
    const options = { luck: "best", budget: budget.share(0.1), maxStates: 3000 } as const;
    const stopping = plan(handsFull, state, { holds: not(variable(running)) }, options);
    return typeof stopping === "string" ? plan(handsFull, state, "win", options) : stopping;
  };
  let rest = bdd.all([turn.goesOn, turn.world.is(running, 1), isHastened]);
  for (let tries = 0; tries < MAX_ESCAPES; tries++) {
    const example = invariants.example(rest, { room: operator.room, near: tries === 0 ? openings : undefined });
    if (!example) return true;
    const move = model.moveAt(example.point, operator, example.state);
    const { state } = after(task, example.state, move);
    if (causesOf(task, example.state, move).some((cause) => findings.isListed(cause))) return true;
    const flight = escapeFrom(state);
    rest = example.set;
    if (typeof flight === "string") {
      if (invariants.refuteHard(example)) continue;
      return new Hunt(model, grounds).from(example.state, move, budget, true);
    }
    const { world, goesOn, won } = model.follow(
      turn.world.copy(isLimited(task) ? "full" : "free"),
      model.replay(state, flight).moves,
    );
    rest = bdd.minus(rest, bdd.or(won, bdd.and(goesOn, world.is(running, 0))));
  }
  return false;
}
