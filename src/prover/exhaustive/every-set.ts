/** Settles a story that has too many states to list, by finding all of them in sets. */

import { attempt, type Budget } from "../budget.ts";
import { isDawdling } from "../clocks/dawdling.ts";
import { judgeRaces, type SlowMoves } from "../clocks/races.ts";
import { losingTimers } from "../clocks/timers.ts";
import { avoidedBy } from "../dead-ends/avoiding.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { EMPTY } from "../sets/forest.ts";
import { isLimitHarmless } from "../sets/modesty.ts";
import { orderOf } from "../sets/order.ts";
import { bagsIn, purposefulIn } from "../sets/purpose.ts";
import { Reachable } from "../sets/reachable.ts";
import type { Relation } from "../sets/rewrites.ts";
import { Space } from "../sets/space.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { isLimited } from "../task/limits.ts";
import { movesAt, statesAlong } from "../task/play.ts";
import { stepsIn } from "../task/steps.ts";
import type { Operator, State, Step, Task } from "../task/task.ts";
import { isOneWay, strideOf, writtenBy } from "../task/writing.ts";
import { type Brief, FatalMoves, isDarkAfter } from "./fatal-moves.ts";

/** A count with more values than this would tell, in the sets, how far things can have been carried in the time. */
const LONG_COUNT = 12;

export class SetSearch {
  readonly #space: Space;
  readonly #found = new Map<string, Reachable>();

  /** The task is the calm version, or that with no limit on what is carried. */
  constructor(
    task: Task,
    private readonly brief: Brief,
    budget: Budget,
  ) {
    const { versions, win } = brief;
    this.#space = new Space(task, orderOf(task, statesAlong(versions.timed, win.start, win.moves)), budget);
  }

  /** Whether it has found its simplest sets. It then mostly gets through the rest. */
  get isWellOn(): boolean {
    return [...this.#found.values()].some(({ bagless }) => bagless !== EMPTY);
  }

  /** It throws OverBudget if it takes too long or too many steps. Another run then goes on from there. */
  run(budget: Budget, maxSteps = Number.POSITIVE_INFINITY): void {
    const { versions, win, findings } = this.brief;
    const space = this.#space;
    space.bdd.budget = budget;
    const isFree = isLimited(versions.calm) && !isLimited(space.task);
    const search = (liberties: readonly Relation[], extent: "bagless" | "every" = "every"): Reachable | null => {
      findings.open.clear();
      const avoided = this.#avoided();
      const allowed = (operator: Operator): Bdd => space.bdd.not(avoided.get(operator) ?? NEVER);
      const key = `${liberties.length} ${space.task.operators.map(allowed)}`;
      const reachable =
        this.#found.get(key) ?? new Reachable(space, allowed, liberties, purposefulIn(space.task, win.moves));
      this.#found.set(key, reachable);
      space.inSteps(maxSteps, () => reachable.search(extent));
      const isSure = versions.fuels.length + avoided.size + liberties.length === 0 && !isFree && extent === "every";
      const fatal = reachable.dead === EMPTY ? null : new FatalMoves(reachable, this.brief, isSure, budget);
      if (fatal?.listsStranding()) return null;
      fatal?.list();
      return reachable;
    };
    const rewindings = this.#rewindings();
    // A fatal move that is listed from the simpler sets spares the others all the states that it leads to.
    const isStranded = bagsIn(space.task).length > 0 && !search(rewindings, "bagless");
    const { listed } = findings;
    let reachable = isStranded ? null : search(rewindings);
    // What stays open may only follow from what has just been listed.
    if (reachable && !findings.isSettled && findings.listed > listed) reachable = search(rewindings);
    if (reachable && !findings.isSettled && rewindings.length > 0) reachable = search([]);
    if (!reachable) {
      // A fuel strands the player. The rest is proved with it standing still, which takes other sets.
      findings.leaveRestOpen();
      return;
    }
    for (const operator of space.task.operators) noteLasting(reachable, operator, findings);
    const slow = losingTimers(versions.timed).length > 0 ? slowMovesIn(reachable) : new Map();
    judgeRaces(versions, slow, win, findings, budget);
    if (isFree && attempt(() => isLimitHarmless(reachable, versions.calm)) !== true) findings.leaveLimitOpen();
  }

  /** If every state can be won that a player with time to spare could reach, so can those that play does. */
  #rewindings(): Relation[] {
    const { task } = this.#space;
    return stepsIn(task.tick).flatMap((step) => {
      const way = step.do === "set" && (task.domains[step.slot]?.length ?? 0) > LONG_COUNT && strideOf(step);
      return way ? this.#space.rewinding(step.slot, way) : [];
    });
  }

  /** Where each operator does what is listed as fatal. */
  #avoided(): Map<Operator, Bdd> {
    const space = this.#space;
    const avoids = avoidedBy(this.brief);
    const avoided = new Map<Operator, Bdd>();
    for (const operator of space.task.operators) {
      const isAvoided = (step: Step): boolean => avoids(operator, step);
      if (!stepsIn(operator.steps).some(isAvoided)) continue;
      const turn = space.turnOf(operator);
      const byStory = turn.actsOf((step) => !!step.origin.at && isAvoided(step));
      const byLibrary = turn.actsOf((step) => !step.origin.at && isAvoided(step));
      avoided.set(operator, space.bdd.or(byStory, space.bdd.and(byLibrary, isDarkAfter(turn))));
    }
    return avoided;
  }
}

function noteLasting(reachable: Reachable, operator: Operator, findings: Findings): void {
  const { space, live } = reachable;
  const { task, bdd } = space;
  const lasting = [...writtenBy(operator.steps)].filter((slot) => isOneWay(task, slot, task.start[slot]));
  if (lasting.length === 0) return;
  const command = space.commandOf(operator);
  const isMade = bdd.not(command.world.agrees(space.worldIn(operator.room), lasting));
  const before = reachable.stateBefore(
    space.moveOf(operator, bdd.and(reachable.allowed(operator), isMade)),
    live,
    live,
  );
  const causes = before ? movesAt(task, before, [operator]).flatMap((move) => causesOf(task, before, move)) : [];
  findings.noteLasting(causes.filter(({ slots }) => slots.some((slot) => lasting.includes(slot))));
}

function slowMovesIn(reachable: Reachable): SlowMoves {
  const { space, live } = reachable;
  const { task } = space;
  const slow = new Map<Operator, State[]>();
  for (const operator of task.operators) {
    const made = reachable.example(live, operator, live);
    if (made && !isDawdling(task, made.before, made.move)) slow.set(operator, [made.before]);
  }
  return slow;
}
