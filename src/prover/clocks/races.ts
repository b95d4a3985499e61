/** The timers that only lose stand still for the other arguments. These judge the moves that are not forgiven. */

import type { Timer } from "../../story/form.ts";
import { Model } from "../arguments/model.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { type Brief, otherStartsOf } from "../dead-ends/brief.ts";
import { movesIn, startsOf, statesAlong } from "../task/play.ts";
import type { Task } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { type Assignment, mostInOneRun, writersOf, writtenBy } from "../task/writing.ts";
import type { Act } from "./acts.ts";
import { actsOnTimers, slowAlong } from "./dawdling.ts";
import { Escapes } from "./escapes.ts";
import { SlowActs } from "./slow-acts.ts";
import { isTriggered, losingTimers, withoutTimers } from "./timers.ts";

/** With this many to spare, a move that is mostly taken back at once is taken back in time. */
const FEW_TURNS = 8;

/** Settles what is left once every move is settled with the losing timers standing still. That search tells of its `slow` acts. */
export function judgeRaces(brief: Brief, slow: () => Act[], budget: Budget): void {
  const { versions, alongWin, findings } = brief;
  const { timed, unhurried } = versions;
  for (const start of otherStartsOf(brief)) {
    const verdict = isDead(timed, start, budget.share(0.2));
    if (verdict) findings.reportOpening(start, isDead(unhurried, start, budget.share(0.2)) === false);
    if (verdict === undefined) findings.leaveOpeningOpen();
  }
  const timers = losingTimers(timed);
  if (timers.length === 0) return;
  const isTight = timers.some(({ left, running }) =>
    alongWin.some((state) => state[running] && state[left] < FEW_TURNS),
  );
  const acts = [...slow(), ...actsOnTimers(versions), ...(isTight ? slowAlong(unhurried, alongWin.slice(0, -1)) : [])];
  const raced = attempt(() => {
    judgeTriggers(brief, budget);
    new SlowActs(acts, brief, budget).judge();
  });
  if (raced instanceof OverBudget) findings.leaveRestOpen();
}

/** Each is escaped from with the others standing still, which says nothing of two that begin together. */
function startsWithAnother(task: Task, timer: Timer): boolean {
  const flags = losingTimers(task).map(({ running }) => running);
  const isStart = ({ slot, value }: Assignment): boolean => flags.includes(slot) && value !== NO;
  const programs = [...task.tick.map((block) => [block]), ...task.operators.map(({ steps }) => steps)];
  return (
    flags.length > 1 &&
    programs.some((steps) => writtenBy(steps).has(timer.running) && mostInOneRun(steps, isStart) > 1)
  );
}

/** A move that starts or shortens a timer must leave time to escape, in whatever state it is made. */
function judgeTriggers({ versions, win, findings }: Brief, budget: Budget): void {
  const { timed, racing } = versions;
  const grounds = { task: timed, win, findings, isRace: true };
  const triggered = losingTimers(timed).filter((timer) => isTriggered(timed, timer));
  for (const timer of triggered) {
    if (startsWithAnother(timed, timer)) findings.leaveTimerOpen(timer);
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
