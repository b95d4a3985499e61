/** Settles a story that has too many states to list, by finding all of them in sets. */

import { HERE } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { judgeRaces } from "../clocks/races.ts";
import { LONG_COUNT } from "../clocks/timers.ts";
import { avoidedBy } from "../dead-ends/avoiding.ts";
import type { Brief } from "../dead-ends/brief.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { EMPTY, type Tree } from "../sets/forest.ts";
import { isLimitHarmless } from "../sets/modesty.ts";
import { orderOf } from "../sets/order.ts";
import { isPutOff, purposeIn } from "../sets/purpose.ts";
import { type Extent, Reachable } from "../sets/reachable.ts";
import type { Relation } from "../sets/rewrites.ts";
import { betterOrder } from "../sets/sifting.ts";
import { Space } from "../sets/space.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { isLimited } from "../task/limits.ts";
import { movesAt, startsOf } from "../task/play.ts";
import { possibleIn } from "../task/sketch.ts";
import { stepsIn } from "../task/steps.ts";
import type { Operator, Sketch, Step, Task } from "../task/task.ts";
import { isOneWay, strideOf, writtenBy } from "../task/writing.ts";
import { FatalMoves } from "./fatal-moves.ts";
import { isDarkAfter } from "./instances.ts";
import { slowActsIn } from "./slow-in-sets.ts";

/** After this many steps, and then after twice as many, what has been found is looked at for a better order. */
const FIRST_STINT = 1_000_000;
/** A short count is often a puzzle that keeps the player safe. It is taken for a long one only once the stints are this long. */
const [SHORT_COUNT, LONG_STINT] = [2, 4 * FIRST_STINT];

interface Allowance {
  budget: Budget;
  /** The part of it in which the sets must be found. What follows seldom fails, so it may take longer. */
  trial: Budget;
}

export class SetSearch {
  /** Whether some states have been found, then all of the simplest in some order of the variables, and then all there is to tell. */
  readonly hasFound = { some: false, simplest: false, all: false };
  #space: Space;
  readonly #found = new Map<string, Reachable>();
  #stint = FIRST_STINT;
  #isAvoiding = true;

  /**
   * The task is the calm version, or that with no limit on what is carried. Its sketch is tried in its place first. The
   * `shunned` operators are never used, and stay open.
   */
  constructor(
    private readonly task: Task,
    sketch: Sketch,
    private readonly brief: Brief,
    budget: Budget,
    private readonly shunned: readonly Operator[] = [],
  ) {
    this.#space = this.#spaceOf(sketch, budget);
  }

  /** It throws OverBudget if it takes too long. Another run then goes on from there. */
  run(allowance: Allowance): void {
    const { versions, findings } = this.brief;
    const { budget } = allowance;
    let reachable = this.#settled(allowance);
    if (reachable && this.#isTooRough(reachable)) {
      this.#startIn(this.#spaceOf({ task: this.task, bystanders: [] }, budget));
      reachable = this.#settled(allowance);
    }
    if (!reachable) {
      // A fuel strands the player. The rest is proved with it standing still, which takes other sets.
      findings.leaveRestOpen();
      return;
    }
    for (const operator of commandsIn(this.#space)) noteLasting(reachable, operator, findings);
    if (this.#isUnlimited && attempt(() => isLimitHarmless(reachable, versions.calm)) !== true)
      findings.leaveLimitOpen();
    for (const operator of this.shunned) findings.leaveAllOpen(this.task, operator);
    judgeRaces(this.brief, () => slowActsIn(reachable), budget);
    this.hasFound.all = true;
  }

  get #isExact(): boolean {
    return this.#space.task === this.task;
  }

  get #isUnlimited(): boolean {
    return isLimited(this.brief.versions.calm) && !isLimited(this.task);
  }

  /** Where nothing can be won, no fatal move is seen. */
  #mayHideMore({ space, live }: Reachable): boolean {
    return !this.brief.findings.isSettled || startsOf(space.task).some((start) => !space.has(live, start));
  }

  /** What a sketch can't win may still be won. */
  #isTooRough(reachable: Reachable): boolean {
    return !this.#isExact && this.#mayHideMore(reachable);
  }

  /** A move that is fatal at times may also be the only way back from another, or the only way to win. */
  #isTooStrict(reachable: Reachable): boolean {
    return this.#isExact && this.#avoided().size > 0 && this.#mayHideMore(reachable);
  }

  /** Searches more and more exactly, until no move is open. Null if it lists a fuel. */
  #settled(allowance: Allowance): Reachable | null {
    const { findings } = this.brief;
    this.#space.bdd.budget = allowance.trial;
    while (![...this.#found.values()].some(({ isBegun }) => isBegun)) this.#begin(allowance.trial);
    const { task } = this.#space;
    const rewindings = this.#rewindings();
    const search = (extent: Extent, liberties = rewindings) => this.#search(liberties, extent, allowance);
    // A fatal move that is listed from the simpler sets spares the others all the states that it leads to.
    if (task.operators.some((each) => isPutOff(task, each)) && !search("bagless")) return null;
    const { listed } = findings;
    let reachable = search("every");
    // What stays open may only follow from what has just been listed.
    if (reachable && !findings.isSettled && findings.listed > listed) reachable = search("every");
    if (reachable && !findings.isSettled && rewindings.length > 0) reachable = search("every", []);
    if (!reachable || !this.#isTooStrict(reachable)) return reachable;
    this.#isAvoiding = false;
    return search("every", []);
  }

  /** Looks for the simplest states for one stint. If what it finds calls for another order, all begins again. */
  #begin(trial: Budget): void {
    const space = this.#space;
    const reachable = this.#reachable(this.#rewindings());
    const tree = attempt(() => space.inSteps(this.#stint, () => reachable.begin()));
    const isCutShort = tree instanceof OverBudget;
    this.hasFound.some ||= !isCutShort || space.forward.unfinished.tree !== EMPTY;
    this.hasFound.simplest ||= !isCutShort;
    trial.check();
    if (isCutShort) this.#stint *= 2;
    const order = betterOrder(space, isCutShort ? space.forward.unfinished : { depth: 0, tree });
    if (order) this.#startIn(new Space(space.task, order, trial, space.bystanders));
    else if (isCutShort && tree.limit === "memory") throw tree;
  }

  #startIn(space: Space): void {
    this.#space = space;
    this.#found.clear();
  }

  #reachable(liberties: readonly Relation[], avoided = this.#avoided()): Reachable {
    const space = this.#space;
    const allowed = (operator: Operator): Bdd => space.bdd.not(avoided.get(operator) ?? NEVER);
    const key = `${liberties.length} ${space.task.operators.map(allowed)}`;
    if (!this.#found.has(key)) {
      const purpose = purposeIn(space.task, this.brief.win.moves, this.brief.alongWin);
      this.#found.set(key, new Reachable(space, allowed, liberties, purpose, this.#won()));
    }
    return this.#found.get(key) as Reachable;
  }

  #search(liberties: readonly Relation[], extent: Extent, { budget, trial }: Allowance): Reachable | null {
    const { versions, findings } = this.brief;
    findings.open.clear();
    this.#space.bdd.budget = trial;
    const avoided = this.#avoided();
    const reachable = this.#reachable(liberties, avoided);
    reachable.search(extent);
    this.#space.bdd.budget = budget;
    if (reachable.dead === EMPTY) return reachable;
    const isLoosened = this.#isUnlimited || !this.#isExact || versions.fuels.length > 0;
    const fatal = new FatalMoves(
      reachable,
      this.brief,
      !isLoosened && avoided.size === 0 && extent === "every",
      budget,
    );
    return fatal.list(extent === "every" && liberties.length === 0 && this.#isExact) ? reachable : null;
  }

  /** What one search found to be winnable still is, whatever the next one leaves out. */
  #won(): Tree {
    return [...this.#found.values()].reduce((won, { live }) => this.#space.forest.union(won, live), EMPTY);
  }

  #spaceOf({ task, bystanders }: Sketch, budget: Budget): Space {
    return new Space(task, orderOf(task, this.brief.alongWin), budget, bystanders);
  }

  /** If every state can be won that a player with time to spare could reach, so can those that play does. */
  #rewindings(): Relation[] {
    const { task } = this.#space;
    const longCount = this.#stint < LONG_STINT ? LONG_COUNT : SHORT_COUNT;
    return stepsIn(task.tick).flatMap((step) => {
      if (step.do !== "set" || this.brief.versions.fuels.includes(step.slot)) return [];
      const way = (task.domains[step.slot]?.length ?? 0) > longCount && strideOf(step);
      return way ? this.#space.rewinding(step.slot, way) : [];
    });
  }

  /** Where each operator is shunned, or does what is listed as fatal. */
  #avoided(): Map<Operator, Bdd> {
    const space = this.#space;
    const avoids = avoidedBy(this.brief);
    const isShunned = ({ command }: Operator): boolean => this.shunned.some((each) => each.command === command);
    const avoided = new Map(space.task.operators.filter(isShunned).map((operator) => [operator, ALWAYS]));
    for (const operator of this.#isAvoiding ? space.task.operators.filter((each) => !avoided.has(each)) : []) {
      // To keep off an exit spares few states.
      const isAvoided = (step: Step): boolean => avoids(operator, step) && step.slot !== HERE;
      if (!stepsIn(operator.steps).some(isAvoided)) continue;
      const turn = space.turnOf(operator);
      const byStory = turn.actsOf((step) => !!step.origin.at && isAvoided(step));
      const byLibrary = turn.actsOf((step) => !step.origin.at && isAvoided(step));
      avoided.set(operator, space.bdd.or(byStory, space.bdd.and(byLibrary, isDarkAfter(turn))));
    }
    return avoided;
  }
}

/** Leaving out what becomes of the bystanders, which is only roughly known. */
const commandsIn = ({ task, bystanders }: Space): Operator[] =>
  possibleIn(task).filter(({ steps }) => !bystanders.some((slot) => writtenBy(steps).has(slot)));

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
