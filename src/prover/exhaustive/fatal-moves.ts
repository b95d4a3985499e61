/** Lists the causes of all moves that lead from a set of states that can win to one that can't. */

import { append, remembered, spreadOver } from "../../core/collections.ts";
import { HERE } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { fuelsOf } from "../clocks/timers.ts";
import { harmAmong, spared } from "../dead-ends/blame.ts";
import { causesOf, keyAt } from "../dead-ends/causes.ts";
import type { Findings, Witness } from "../dead-ends/findings.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { lightened } from "../planner/lightening.ts";
import { plan, shortenedFor } from "../planner/plan.ts";
import { EMPTY, type Tree } from "../sets/forest.ts";
import { isHopeless, isLostIn } from "../sets/hopeless.ts";
import type { Reachable } from "../sets/reachable.ts";
import type { Relation } from "../sets/rewrites.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { SymbolicTurn } from "../symbolic/turn.ts";
import { isLimited } from "../task/limits.ts";
import { forEachOutcome } from "../task/luck.ts";
import { after, changingIn, counterpart, movesIn, playableIn, statesAlong } from "../task/play.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import { possibleIn } from "../task/sketch.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Move, Operator, Origin, Route, State, Step, Task } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { PASSING, waitingIn } from "../task/waiting.ts";
import { strideOf, writtenBy } from "../task/writing.ts";

export interface Brief {
  versions: Versions;
  /** A route of the timed version. */
  win: Route;
  findings: Findings;
}

type Culprit = ReturnType<typeof causesOf>[number];

/** A move that is fatal, where it stands for all that are in the same states and for the same reason. */
interface Instance {
  before: State;
  move: Move;
  culprit: Culprit;
  among: Tree;
  where: Bdd;
}

/** A cause is left open once this many instances of it have failed to replay. */
const MAX_TRIES = 3;
const SECONDS_TO_WASTE = 1;
const [POINTS_ALONG_THE_WIN, DEPARTURES] = [16, 3];

export const isDarkAfter = ({ world }: SymbolicTurn): Bdd => world.holds({ op: "dark", room: null });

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
  /** The states in which it can be fatal to let a turn pass. */
  readonly #urgent: Tree;
  #secondsWasted = 0;

  /** It `isSure` if the sets are just those of real play, so that what they say needs no second look. */
  constructor(
    private readonly reachable: Reachable,
    private readonly brief: Brief,
    private readonly isSure: boolean,
    private readonly budget: Budget,
  ) {
    const { space, live, dead } = reachable;
    const waiting = space.task.tick.length > 0 ? waitingIn(space.task) : undefined;
    this.#urgent = waiting ? space.backward.from(dead, space.wholeTurnOf(waiting), [], live) : EMPTY;
  }

  /** Whether it lists one more fuel that strands a player who waits. Any other move would take the blame for it too. */
  listsStranding(): boolean {
    const { task } = this.reachable.space;
    const { stranding } = this.brief.findings;
    const known = stranding.size;
    for (const instance of fuelsOf(task).size > 0 ? this.#fatalWaits() : [])
      if (instance.culprit.slots.some((slot) => fuelsOf(task).has(slot))) this.#judge(instance);
    return stranding.size > known;
  }

  /**
   * The simplest come first. Where more exact sets are to follow, it is not patient: once failures have cost some time, the
   * rest are likely to be no more real, and are left open.
   */
  list(isPatient: boolean): void {
    const { space, live, dead } = this.reachable;
    const { start } = space.task;
    const costOf = ({ before, move }: Instance): number =>
      move.operator.sight.length + before.filter((value, slot) => value !== start[slot]).length;
    this.#listBadLuck(isPatient);
    const doomed = space.forest.union(dead, space.backward.from(dead, this.#passingWithoutBadLuck(), []));
    const moves = new Map(possibleIn(space.task).map((operator) => [operator, space.moveOf(operator)]));
    // What time does in the urgent states would hide what else a move does.
    for (const among of [space.forest.minus(live, this.#urgent), this.#urgent]) {
      const instances = this.#suspects(moves, among, doomed).flatMap((operator) => [
        ...this.#instances(operator, among),
      ]);
      for (const early of instances.sort((a, b) => costOf(a) - costOf(b)))
        for (const instance of this.#renewed(early)) {
          if (isPatient || this.#secondsWasted < SECONDS_TO_WASTE) this.#judge(instance, isPatient);
          else this.brief.findings.leaveOpen(instance.culprit, instance.move.operator);
        }
    }
  }

  #fatalWaits(): Iterable<Instance> {
    const waiting = waitingIn(this.reachable.space.task);
    return waiting && this.#urgent !== EMPTY ? this.#instances(waiting, this.#urgent) : [];
  }

  /** What may or may not befall a player who waits, such as a theft. Until it is listed, every move is a suspect. */
  #listBadLuck(isPatient: boolean): void {
    const { space, live } = this.reachable;
    const { task } = space;
    for (const instance of this.#fatalWaits()) {
      const state = instance.before.slice();
      let isChancy = false;
      forEachOutcome(runnerOf(task), instance.move.operator.steps, state, (status) => {
        isChancy ||= status === "playing" && space.has(live, state);
      });
      if (isChancy) this.#judge(instance, isPatient);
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

  /** A cause that has been listed meanwhile takes the blame where it has a share in it. */
  #renewed(instance: Instance): Iterable<Instance> {
    const { before, move, culprit, among, where } = instance;
    return this.#culprit(before, move).key === culprit.key ? [instance] : this.#instances(move.operator, among, where);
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

  *#instances(operator: Operator, among: Tree, where: Bdd = ALWAYS): Generator<Instance> {
    const { space, dead } = this.reachable;
    for (let rest = where; ; ) {
      const found = this.reachable.example(among, operator, dead, rest);
      if (!found) return;
      const culprit = this.#culprit(found.before, found.move);
      const alike = this.#alike(found.before, found.move, culprit);
      yield { ...found, culprit, among, where: space.bdd.and(rest, alike) };
      rest = space.bdd.minus(rest, alike);
    }
  }

  /** The cause without whose changes the game could still be won. One that is listed is suspected first, and then what the command did last. */
  #culprit(before: State, move: Move): Culprit {
    const { space, live, dead } = this.reachable;
    const all = causesOf(space.task, before, move);
    const { state } = after(space.task, before, move);
    const isSparedInto = (set: Tree, cause: Culprit): boolean => space.has(set, spared(cause, before, state));
    const suspects = all.toReversed().sort((a, b) => +a.isTimed - +b.isTimed);
    const needed = suspects.filter((cause) => isSparedInto(live, cause));
    const blamed =
      needed.find((cause) => this.brief.findings.isListed(cause)) ??
      harmAmong(all, space.task, before, state) ??
      needed[0];
    // Without what time does at once, such as a theft, the state is mostly one that play never reaches.
    const uncleared = all.filter((cause) => !isSparedInto(dead, cause));
    const causes = uncleared.length > 0 ? uncleared : all;
    const isUrgent = space.has(this.#urgent, before);
    const likely = causes.filter(({ isTimed }) => isTimed === isUrgent);
    return blamed ?? likely.find((cause) => this.brief.findings.isListed(cause)) ?? likely[0] ?? causes[0];
  }

  /** Where the same parts of the story act, so that the move has the same cause. What the library does goes by the room. */
  #alike(before: State, move: Move, { origin, isDark, slots }: Culprit): Bdd {
    const { space } = this.reachable;
    const { bdd, encoding } = space;
    const { operator } = move;
    const [first, turn] = [space.worldIn(operator.room), space.turnOf(operator)];
    const origins = new Set([
      origin,
      ...stepsIn(operator.steps).flatMap((step) => (step.do === "set" ? step.origin : [])),
    ]);
    const tests = [...origins].map((each) => turn.actsOf((step) => step.origin === each));
    if (!origin.at) tests.push(isDarkAfter(turn), ...slots.map((slot) => turn.world.agrees(first, [slot])));
    if (!origin.at && !isDark) tests.push(first.is(HERE, before[HERE]));
    const point = encoding.pointOfMove(before, move);
    return bdd.all(tests.map((test) => (encoding.contains(test, point) ? test : bdd.not(test))));
  }

  #judge(instance: Instance, isPatient = true): void {
    const { findings } = this.brief;
    const { culprit, move } = instance;
    if (findings.isListed(culprit)) return;
    const tries = this.#tries.get(culprit.key) ?? 0;
    const { secondsLeft } = this.budget;
    if (
      tries < MAX_TRIES &&
      (this.#reportPlanned(instance, isPatient ? DEPARTURES : 1) || this.#reportTraced(instance))
    )
      return;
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

  /** By the way on which the sets came to the state. */
  #reportTraced(instance: Instance): boolean {
    const { task } = this.reachable.space;
    const { start, moves } = this.reachable.routeTo(instance.before);
    const goal = { holds: conditionOf(instance.move.operator), accepts: this.#isLike(instance) };
    const short = shortenedFor(task, start, moves, goal, this.budget.share(0.3, 2));
    const { timed } = this.brief.versions;
    const way = isLimited(timed) ? lightened(timed, task, { start, moves: short }, goal.accepts) : short;
    const route = { start, moves: [...way, instance.move] };
    const isSure = this.isSure && this.#endsFatally(route);
    const { findings } = this.brief;
    // Without the liberties that it took, the route may end in a state that is fatal for another cause.
    const isLike = (): boolean => goal.accepts(statesAlong(task, start, short)[short.length]);
    return (
      findings.report(route, { isSure, witness: this.#witnessTo(instance) }) &&
      (findings.isListed(instance.culprit) || isLike())
    );
  }

  /** The sets leave out draws that only matter to a losing timer, so the same luck may lead elsewhere in real play. */
  #endsFatally(route: Route): boolean {
    const { space, live, dead } = this.reachable;
    const { timed } = this.brief.versions;
    const moves = playableIn(timed, route);
    if (!moves) return false;
    const [before, end] = statesAlong(timed, route.start, moves).slice(-2);
    return space.has(live, before) && space.has(dead, end);
  }

  /** By straying from the win where it comes nearest to such a state. */
  #reportPlanned(instance: Instance, tries: number): boolean {
    const { space, dead } = this.reachable;
    const { versions, win, findings } = this.brief;
    const { move, among, where } = instance;
    const task = versions.unhurried;
    const [operator, played] = [counterpart(task, move.operator), movesIn(task, win)];
    if (!operator) return false;
    const timed = writtenBy(space.task.tick);
    const along = statesAlong(task, win.start, played).slice(0, -1);
    const points = spreadOver([...along.keys()], POINTS_ALONG_THE_WIN);
    const departures = points.flatMap((at) => {
      const target = this.reachable.example(among, move.operator, dead, where, along[at])?.before;
      const differing = changingIn(space.task).filter((slot) => slot === HERE || target?.[slot] !== along[at][slot]);
      return target ? { at, target, differing } : [];
    });
    const accepts = this.#isLike(instance);
    const nearest = departures.sort((a, b) => a.differing.length - b.differing.length).slice(0, tries);
    return nearest.some(({ at, target, differing }) => {
      const wanted = differing.filter((slot) => slot === HERE || !timed.has(slot));
      const holds = all([conditionOf(operator), ...wanted.map((slot) => isValue(slot, target[slot]))]);
      const budget = this.budget.share(0.1, 2);
      const way = plan(task, along[at], { holds, accepts }, { luck: "best", budget, maxStates: 1000 });
      if (typeof way === "string") return false;
      // The sets don't see a fuel that stands still, and would have the route do without what spares it.
      const end = statesAlong(task, along[at], way)[way.length];
      const isFuelled = (state: State): boolean =>
        [...fuelsOf(task)].every(
          ([fuel, sign]) => !versions.fuels.includes(fuel) || sign * (state[fuel] - end[fuel]) <= 0,
        );
      const goal = { holds: conditionOf(operator), accepts: (state: State) => isFuelled(state) && accepts(state) };
      const short = shortenedFor(task, win.start, [...played.slice(0, at), ...way], goal, this.budget.share(0.1, 1));
      return findings.report(
        { start: win.start, moves: [...short, { operator, draws: move.draws }] },
        { witness: this.#witnessTo(instance) },
      );
    });
  }

  #witnessTo({ culprit }: Instance): Witness {
    const { space, live, liberties } = this.reachable;
    const { versions, win } = this.brief;
    return {
      culprit: culprit.key,
      isLost: (state) => {
        // With no fuel standing still, the sets' own task can do all that the story can, and it counts turns exactly.
        if (versions.fuels.length === 0 && space.canHold(state)) return isLostIn(space, state, liberties, live);
        const alongWin = statesAlong(versions.timed, win.start, win.moves);
        return isHopeless(versions.unhurried, state, alongWin, this.budget.share(0.3)) || undefined;
      },
      isLive: (state) => space.canHold(state, versions.fuels) && space.has(live, state),
    };
  }

  /** Whether the move is fatal in another state too, and for the same cause. */
  #isLike({ move, culprit }: Instance): (state: State) => boolean {
    const { space, live, dead } = this.reachable;
    return (real) => {
      const state = space.stateAt(space.pathOf(real));
      return (
        space.has(live, state) &&
        runnerOf(space.task).applies(move.operator, state) &&
        space.has(dead, after(space.task, state, move).state) &&
        this.#culprit(state, move).key === culprit.key
      );
    };
  }
}
