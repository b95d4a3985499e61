/** Settles each move of a task that can't be undone: as safe, as fatal, or else as open. */

import { HERE, NOWHERE } from "../../story/form.ts";
import { Arguments } from "../arguments/arguments.ts";
import type { Case, Residue } from "../arguments/cases.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeSlowMoves, judgeTriggers } from "../clocks/races.ts";
import { strands } from "../clocks/stranding.ts";
import { fuelsOf, losingTimers } from "../clocks/timers.ts";
import { isDead } from "../counting/dead.ts";
import { bitsOf, searchEverySet } from "../exhaustive/every-set.ts";
import { searchEveryState } from "../exhaustive/every-state.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { isLimited } from "../task/limits.ts";
import { counterpart, startsOf, statesAlong } from "../task/play.ts";
import type { Operator, Task } from "../task/task.ts";
import { type Cause, causesOf, possibleCausesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";
import { Hunt } from "./hunt.ts";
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
/** Of each change, before the proof has come to doubt it. */
const CASES_TO_HUNT = 3;
const [FEW_SLIPS, MANY_SLIPS] = [200, 800];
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
  const argued = new Arguments(
    versions.calm,
    { moves: win.moves, states: statesAlong(timed, win.start, win.moves) },
    budget,
  );
  const { model } = argued;
  const known = new WeakMap<Case, Cause[]>();
  const causesOfCase = (each: Case): Cause[] => {
    if (!known.has(each)) {
      // What lasts may be the doing of a rule on the way back, such as a door that locks itself again.
      const states = statesAlong(model.task, each.example.state, each.played);
      const causes = each.played.flatMap((move, at) => causesOf(model.task, states[at], move));
      const lasting = causes.filter(({ slots }) => slots.some((slot) => each.residue.has(slot)));
      known.set(each, lasting.length > 0 ? lasting : causes);
    }
    return known.get(each) as Cause[];
  };
  const isFatal = (each: Case): boolean => causesOfCase(each).some((cause) => findings.isListed(cause));
  const hunt = new Hunt(model, { task: unhurried, win: { ...win, moves: movesIn(unhurried, win) }, findings });
  const huntFor = (cases: readonly Case[], find: (each: Case, time: Budget) => boolean, isDone = isFatal): void => {
    const time = budget.share(0.3);
    for (const each of cases) if (!isDone(each)) model.within(time.share(0.5), () => find(each, model.budget));
  };

  const plain = argued.cases.filter(
    (each) => each.residue.size > 0 && hunt.isPlainlyFatal(each.example.state, each.played[0]),
  );
  huntFor(plain, (each, time) => hunt.from(each.example.state, each.played[0], time));
  for (const each of plain.filter(isFatal)) argued.fatal.add(each);
  argued.weigh();

  /** A choice that only moves a thing is more likely a way back that was not found. */
  const mayComeBack = (residue: Residue): boolean =>
    [...residue].every(
      ([slot, value]) => model.isCarried(slot) && value !== NOWHERE && value !== model.task.start[slot],
    );
  const hunted = new WeakSet<Case>();
  const slipped = new WeakMap<Case, number>();
  const withSlips =
    (maxStates: number) =>
    (each: Case, time: Budget): boolean => {
      if ((slipped.get(each) ?? 0) >= maxStates) return false;
      slipped.set(each, maxStates);
      return hunt.withSlips(each, argued.frictionsOf(each), maxStates, time);
    };
  const open = new Set<Case>();
  /** Hunts, or tries harder to undo. False once there is nothing more to try. */
  const pressOn = (): boolean => {
    budget.check();
    const risks = argued.changes
      .flatMap(({ weight, cases }) => (weight === "progress" ? [] : cases.slice(0, CASES_TO_HUNT)))
      .filter((each) => !hunted.has(each));
    for (const each of risks) hunted.add(each);
    const isExplained = (each: Case): boolean => causesOfCase(each).every((cause) => findings.isListed(cause));
    huntFor(risks, (each, time) => hunt.alongWin(each, time), isExplained);
    for (const { weight, cases } of argued.changes)
      if (weight === "cut" && cases.every(isFatal)) argued.fatal.add(cases[0]);
    const worst = argued.changes.flatMap(({ weight, upsets, cases, residue }) =>
      weight === "cut" || upsets.size > 0 || (weight === "choice" && mayComeBack(residue)) ? cases : [],
    );
    if (
      argued.reconsider(
        worst.filter((each) => !isFatal(each)),
        budget.share(0.5),
      )
    )
      return true;
    // A cut that leaves the player among all their things is far easier to show fatal than safe.
    const stubborn = argued.changes.flatMap(({ weight, residue, cases }) =>
      weight === "cut" && !residue.has(HERE) ? cases.slice(0, 1) : [],
    );
    huntFor(stubborn, withSlips(FEW_SLIPS));
    const doubts = argued.doubts((each) => isFatal(each) || open.has(each));
    const doubtful = [...doubts.cases.keys()];
    huntFor(doubtful, (each, time) => {
      const suspect = doubts.cases.get(each);
      return (
        (!!suspect && hunt.from(suspect.state, suspect.move, time, true)) ||
        hunt.alongWin(each, time, true) ||
        withSlips(MANY_SLIPS)(each, time)
      );
    });
    if (
      argued.reconsider(
        doubtful.filter((each) => !isFatal(each)),
        budget.share(0.5),
      )
    )
      return true;
    for (const each of doubtful) open.add(each);
    const hindered = doubtful.length === 0 && doubts.hindered();
    if (hindered) findings.leaveLimitOpen(hindered);
    return doubtful.length > 0;
  };
  for (let outcome = attempt(pressOn); outcome; outcome = attempt(pressOn)) {
    if (!(outcome instanceof OverBudget)) continue;
    for (const each of argued.risks) open.add(each);
    if (isLimited(timed) || open.size === 0) findings.leaveRestOpen();
    break;
  }
  for (const operator of argued.unsorted) leaveOpen(model.task, operator, findings);
  for (const each of argued.changes.flatMap(({ cases }) => cases)) findings.noteLasting(causesOfCase(each));
  for (const each of open) if (!isFatal(each)) findings.leaveOpen(causesOfCase(each)[0], each.operator);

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
