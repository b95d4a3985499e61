/** Lists the causes of all moves that lead from a set of states that can win to one that can't. */

import { append, remembered } from "../../core/collections.ts";
import type { Budget } from "../budget.ts";
import { fuelsOf } from "../clocks/timers.ts";
import type { Brief } from "../dead-ends/brief.ts";
import { keyAt } from "../dead-ends/causes.ts";
import { EMPTY, type Tree } from "../sets/forest.ts";
import type { Reachable } from "../sets/reachable.ts";
import type { Relation } from "../sets/rewrites.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { forEachOutcome } from "../task/luck.ts";
import { readingOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import { possibleIn } from "../task/sketch.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Origin, Step, Task } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { strideOf, writtenBy } from "../task/writing.ts";
import { type Instance, Instances } from "./instances.ts";
import { Showing } from "./showing.ts";

/** A cause is left open once this many instances of it have failed to replay. */
const MAX_TRIES = 3;
const SECONDS_TO_WASTE = 1;
const DEPARTURES = 3;

/** How hard an instance is tried. */
type Manner = "patient" | "brief" | "left open";

/** Whether what one part of the passing of time changes has a say in what another part does. */
function setsOffOthers(task: Task, origin: Origin): boolean {
  const steps = stepsIn(task.tick);
  const own = writtenBy(steps.filter((step) => step.do === "set" && step.origin === origin));
  const isOthers = (step: Step): boolean => stepsIn([step]).some((each) => each.do === "set" && each.origin !== origin);
  const terms = steps.filter(isOthers).flatMap(termsOf);
  return terms.some((term) => [...readingOf(task).ofTerm(term)].some((slot) => own.has(slot)));
}

export class FatalMoves {
  readonly #tries = new Map<string, number>();
  readonly #instances: Instances;
  readonly #showing: Showing;
  #secondsWasted = 0;

  constructor(
    private readonly reachable: Reachable,
    private readonly brief: Brief,
    isSure: boolean,
    private readonly budget: Budget,
  ) {
    this.#instances = new Instances(reachable, brief.findings);
    this.#showing = new Showing(this.#instances, brief, isSure, budget);
  }

  /**
   * False if it stops at a fuel that strands the player, since any other move would take the blame for that too. Where more
   * exact sets are to follow, it is not patient: once failures have cost some time, the rest are likely to be no more real, and
   * are left open.
   */
  list(isPatient: boolean): boolean {
    const { findings } = this.brief;
    const known = findings.stranding.size;
    for (const [instance, manner] of this.#inTurn(isPatient)) {
      if (manner === "left open") findings.leaveOpen(instance.culprit, instance.move.operator);
      else this.#judge(instance, manner === "patient");
      if (findings.stranding.size > known) return false;
    }
    return true;
  }

  *#inTurn(isPatient: boolean): Generator<[Instance, Manner]> {
    const usual = isPatient ? "patient" : "brief";
    for (const instance of this.#ofFuels()) yield [instance, "patient"];
    for (const instance of this.#ofBadLuck()) yield [instance, usual];
    for (const instance of this.#ofCommands())
      yield [instance, isPatient || this.#secondsWasted < SECONDS_TO_WASTE ? usual : "left open"];
  }

  /** The simplest come first. */
  *#ofCommands(): Generator<Instance> {
    const { space, live, dead } = this.reachable;
    const { start } = space.task;
    const costOf = ({ before, move }: Instance): number =>
      move.operator.sight.length + before.filter((value, slot) => value !== start[slot]).length;
    const doomed = space.forest.union(dead, space.backward.from(dead, this.#passingWithoutBadLuck(), []));
    const moves = new Map(possibleIn(space.task).map((operator) => [operator, space.moveOf(operator)]));
    const { urgent } = this.#instances;
    // What time does in the urgent states would hide what else a move does.
    for (const among of [space.forest.minus(live, urgent), urgent]) {
      const instances = this.#suspects(moves, among, doomed).flatMap((operator) => [
        ...this.#instances.of(operator, among),
      ]);
      for (const early of instances.sort((a, b) => costOf(a) - costOf(b))) yield* this.#instances.renewed(early);
    }
  }

  /** Those that strand a player who waits. */
  *#ofFuels(): Generator<Instance> {
    const fuels = fuelsOf(this.reachable.space.task);
    for (const instance of fuels.size > 0 ? this.#instances.ofWaiting() : [])
      if (instance.culprit.slots.some((slot) => fuels.has(slot))) yield instance;
  }

  /** What may or may not befall a player who waits, such as a theft. Until it is listed, every move is a suspect. */
  *#ofBadLuck(): Generator<Instance> {
    const { space, live } = this.reachable;
    const { task } = space;
    for (const instance of this.#instances.ofWaiting()) {
      const state = instance.before.slice();
      let isChancy = false;
      forEachOutcome(runnerOf(task), instance.move.operator.steps, state, (status) => {
        isChancy ||= status === "playing" && space.has(live, state);
      });
      if (isChancy) yield instance;
    }
  }

  /** The passing of time, in which nothing happens that is listed, unless no luck avoids it. */
  #passingWithoutBadLuck(): Relation {
    const { space } = this.reachable;
    const { bdd } = space;
    const turn = space.turnOf(PASSING);
    const isKnownHarm = remembered(
      (origin: Origin) =>
        !!origin.at && this.brief.findings.isListed({ key: keyAt(origin.at) }) && !setsOffOthers(space.task, origin),
    );
    const befalls = turn.actsOf(({ origin }) => isKnownHarm(origin));
    const isAvoidable = befalls === NEVER ? NEVER : space.statesFor(PASSING, bdd.minus(turn.goesOn, befalls));
    return space.passingIf(bdd.not(bdd.and(befalls, isAvoidable)));
  }

  /** To ask about the commands alone, and about all that change the same variables at once, clears most operators cheaply. */
  #suspects(moves: ReadonlyMap<Operator, Relation>, among: Tree, doomed: Tree): Operator[] {
    if (among === EMPTY) return [];
    const { bdd } = this.reachable.space;
    const mayKill = (move: Relation): boolean => this.reachable.stateBefore(move, among, doomed) !== null;
    const alike = new Map<Bdd, Bdd[]>();
    for (const { written, pairs } of moves.values()) append(alike, written, pairs);
    for (const [written, pairs] of alike)
      if (!mayKill({ pairs: bdd.any(pairs), written, isBasic: false })) alike.delete(written);
    return [...moves].flatMap(([operator, move]) => (alike.has(move.written) && mayKill(move) ? operator : []));
  }

  #judge(instance: Instance, isPatient: boolean): void {
    const { findings } = this.brief;
    const { culprit, move } = instance;
    if (findings.isListed(culprit)) return;
    const tries = this.#tries.get(culprit.key) ?? 0;
    const { secondsLeft } = this.budget;
    const isShown = (): boolean =>
      this.#showing.byPlanning(instance, isPatient ? DEPARTURES : 1) || this.#showing.byTracing(instance);
    if (tries < MAX_TRIES && isShown()) return;
    this.#tries.set(culprit.key, tries + 1);
    this.#secondsWasted += secondsLeft - this.budget.secondsLeft;
    if (!this.#needsListedClock(instance)) findings.leaveOpen(culprit, move.operator);
  }

  /** Whether the move is fatal only in a turn in which a listed count moves on. That count is then cause enough. */
  #needsListedClock({ move: { operator }, among, where }: Instance): boolean {
    const { space, dead } = this.reachable;
    const { fuels } = this.brief.versions;
    const movesOn = space
      .turnOf(operator)
      .actsOf((step) => fuels.includes(step.slot) && !!step.origin.isTimed && !!strideOf(step));
    return !this.reachable.example(among, operator, dead, space.bdd.minus(where, movesOn));
  }
}
