/** Sorts the ways in which an operator leads from a set of states that can win to one that can't, by their causes. */

import { HERE } from "../../story/form.ts";
import { tellingIn } from "../clocks/acts.ts";
import { harmAmong, sortedByTime, spared } from "../dead-ends/blame.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { EMPTY, type Tree } from "../sets/forest.ts";
import type { Reachable } from "../sets/reachable.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import type { SymbolicTurn } from "../symbolic/turn.ts";
import { after } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import { perTask, Reviser, stepsIn } from "../task/steps.ts";
import type { Move, Operator, State, Step } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";

type Culprit = ReturnType<typeof causesOf>[number];

/** A move that is fatal, where it stands for all that are in the same states and for the same reason. */
export interface Instance {
  before: State;
  move: Move;
  culprit: Culprit;
  among: Tree;
  where: Bdd;
}

export const isDarkAfter = ({ world }: SymbolicTurn): Bdd => world.holds({ op: "dark", room: null });

const tellingOriginsIn = perTask((task) => [...new Set(tellingIn(task, task.tick).map(({ origin }) => origin))]);

export class Instances {
  /** The states in which it can be fatal to let a turn pass. */
  readonly urgent: Tree;

  constructor(
    readonly reachable: Reachable,
    private readonly findings: Findings,
  ) {
    const { space, live, dead } = reachable;
    const waiting = space.task.tick.length > 0 ? waitingIn(space.task) : undefined;
    this.urgent = waiting ? space.backward.from(dead, space.wholeTurnOf(waiting), [], live) : EMPTY;
  }

  ofWaiting(): Iterable<Instance> {
    const waiting = waitingIn(this.reachable.space.task);
    return waiting && this.urgent !== EMPTY ? this.of(waiting, this.urgent) : [];
  }

  *of(operator: Operator, among: Tree, where: Bdd = ALWAYS): Generator<Instance> {
    const { space, dead } = this.reachable;
    for (let rest = where; ; ) {
      const found = this.reachable.example(among, operator, dead, rest);
      if (!found) return;
      const culprit = this.#culprit(found.before, found.move);
      const alike = this.#alike(found.before, found.move, culprit);
      const instance = { ...found, culprit, among, where: space.bdd.and(rest, alike) };
      yield instance;
      yield* this.#hiddenBy(instance);
      rest = space.bdd.minus(rest, alike);
    }
  }

  /** A cause that has been listed meanwhile takes the blame where it has a share in it. */
  renewed(instance: Instance): Iterable<Instance> {
    const { before, move, culprit, among, where } = instance;
    return this.#culprit(before, move).key === culprit.key ? [instance] : this.of(move.operator, among, where);
  }

  /** Whether the move is fatal in another state too, and for the same cause. */
  isLike({ move, culprit }: Instance): (state: State) => boolean {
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

  /** Where two rules answer one command, each may do the harm in other states. */
  *#hiddenBy({ before, move, culprit, among, where }: Instance): Generator<Instance> {
    const { space, live, dead } = this.reachable;
    const { operator } = move;
    for (const other of causesOf(space.task, before, move)) {
      if (!other.origin.at || other.isTimed || other.key === culprit.key || this.findings.isListed(other)) continue;
      const step = (each: Step): Step[] => (each.do === "set" && each.origin === other.origin ? [] : [each]);
      const sparing = { ...operator, steps: new Reviser({ step, keepsDraws: true }).steps(operator.steps) };
      const wouldLive = space.backward.from(live, space.wholeTurnOf(sparing), [], among);
      const found = this.reachable.example(wouldLive, operator, dead, where);
      if (found) yield { ...found, culprit: this.#culprit(found.before, found.move), among: wouldLive, where };
    }
  }

  /** The cause without whose changes the game could still be won. One that is listed is suspected first, and then what the command did last. */
  #culprit(before: State, move: Move): Culprit {
    const { space, live, dead } = this.reachable;
    const all = causesOf(space.task, before, move);
    const { state } = after(space.task, before, move);
    const isSparedInto = (set: Tree, cause: Pick<Culprit, "slots">): boolean =>
      space.has(set, spared(cause, before, state));
    const { byCommand, byTime, allOfTime } = sortedByTime(all);
    const needed = [...byCommand.toReversed(), ...byTime.toReversed()].filter((cause) => isSparedInto(live, cause));
    // A state that is spared one change may be none that play reaches, and so be in neither set.
    const blamed =
      needed.find((cause) => this.findings.isListed(cause)) ??
      harmAmong(byTime, space.task, before, state) ??
      needed[0] ??
      (byCommand.length > 1 ? harmAmong(byCommand, space.task, before, state) : undefined);
    if (blamed) return blamed;
    // Without what time does at once, such as a theft, the state is mostly one that play never reaches.
    const uncleared = all.filter((cause) => !isSparedInto(dead, cause));
    const isAllByTime = isSparedInto(live, allOfTime);
    const causes = isAllByTime ? byTime : uncleared.length > 0 ? uncleared : all;
    const isUrgent = space.has(this.urgent, before);
    const likely = causes.filter(({ isTimed }) => isTimed === isUrgent);
    return likely.find((cause) => this.findings.isListed(cause)) ?? likely[0] ?? causes[0];
  }

  /**
   * Where the same parts of the story act, and time does nothing more, so that the move has the same cause. What the library
   * does goes by the room.
   */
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
    const more = tellingOriginsIn(space.task).map((each) => turn.actsOf((step) => step.origin === each));
    return bdd.minus(encoding.alikeIn(tests, point), bdd.any(more.filter((test) => !encoding.contains(test, point))));
  }
}
