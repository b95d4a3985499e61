/** Shows that a player who starts or shortens a losing timer has time to get away, in whatever state they do it. */

import type { Slot, Timer } from "../../story/form.ts";
import type { Example, Search } from "../arguments/invariants.ts";
import type { Model } from "../arguments/model.ts";
import { wayBetween } from "../arguments/nearby.ts";
import type { Grounds } from "../dead-ends/brief.ts";
import { causesOf } from "../dead-ends/causes.ts";
import { Hunt } from "../dead-ends/hunt.ts";
import { type Goal, plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { isLimited, withFullHands } from "../task/limits.ts";
import { after, statesAlong } from "../task/play.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { constant, not, variable } from "../task/terms.ts";
import { alwaysRuns } from "./timers.ts";

const MAX_ESCAPES = 80;

/** A player with the timer running: in one example, and in every state at once. */
interface Plight {
  example: Example;
  state: State;
  world: SymbolicWorld;
  /** Where a player is safe who can stop the timer, as these moves do, but may have to start it again. */
  reprieve(stopping: Move[]): Bdd | undefined;
}

/**
 * To win is an escape, and so is to stop the timer with something changed for good, which can happen only so often.
 * Merely to stop it is not, since every win may need a race that is too long.
 */
export class Escapes {
  /** Nothing is picked up on the way, since the player's hands may be full. */
  readonly #handsFull: Task;
  /** All but the timer's own. */
  readonly #slots: Slot[];
  readonly #alwaysRuns: boolean;
  /** With this many turns left, a player can always rest. Null if that was not shown. */
  #restsAt?: number | null;

  /** No other losing timer runs in the model. */
  constructor(
    private readonly model: Model,
    private readonly timer: Timer,
    private readonly grounds: Grounds,
  ) {
    this.#handsFull = isLimited(model.task) ? withFullHands(model.task) : model.task;
    this.#alwaysRuns = alwaysRuns(model.task, timer);
    this.#slots = model.slots.filter((slot) => slot !== timer.left && slot !== timer.running);
  }

  /** Whether the operator always leaves an escape, or is listed as fatal. */
  isSettled(operator: Operator): boolean {
    const { model, grounds } = this;
    const { task, bdd, budget } = model;
    const { left, running } = this.timer;
    const [first, turn] = [model.worldIn(operator.room), model.turnOf(operator)];
    const { world, goesOn } = turn;
    const lostTurns = world.values.combined(first.get(left), world.get(left), (before, now) => +(before - now > 1));
    const isHastened = bdd.or(this.#alwaysRuns ? NEVER : first.is(running, 0), world.values.is(lostTurns, 1));
    return this.#isCovered(bdd.all([goesOn, world.is(running, 1), isHastened]), operator.room, (example) => {
      const move = model.moveAt(example.point, operator, example.state);
      const whereListed = (): Bdd | undefined => {
        const listed = causesOf(task, example.state, move).find((cause) => grounds.findings.isListed(cause));
        return listed && turn.actsOf(({ origin }) => origin === listed.origin);
      };
      const { state } = after(task, example.state, move);
      const reprieve = (): Bdd | undefined => {
        const half = Math.max(1, state[left] >> 1);
        if (this.#restsAt === undefined) this.#restsAt = this.#canRest(half) ? half : null;
        return this.#restsAt === null ? undefined : this.#hasLeft(world, this.#restsAt);
      };
      const isHunted = (): boolean => new Hunt(model, grounds).from(example.state, move, budget, true);
      return (
        whereListed() ??
        this.#whereSafe({ example, state, world, reprieve }) ??
        (isHunted() ? whereListed() : undefined)
      );
    });
  }

  /**
   * Whether a player with so many turns left can always stop the timer, and come back to just the same state with more.
   * One who comes up for air like that can do all that they could with the timer standing still.
   */
  #canRest(turns: number): boolean {
    const { model } = this;
    const { bdd } = model;
    const { left, running } = this.timer;
    const world = model.worldIn(null);
    return this.#isCovered(bdd.and(world.is(running, 1), world.is(left, turns)), null, (example) => {
      const { state } = example;
      const reprieve = (stopping: Move[]): Bdd | undefined => {
        const back = wayBetween(model, { from: model.replay(state, stopping).state, to: state, slots: this.#slots });
        if (!back) return undefined;
        const end = this.#follow(world, state, [...stopping, ...back]);
        const isRested = bdd.or(end.world.is(running, 0), this.#hasLeft(end.world, turns + 1));
        return bdd.all([end.goesOn, isRested, end.world.agrees(world, this.#slots)]);
      };
      return this.#whereSafe({ example, state, world, reprieve });
    });
  }

  /** `cover` tells of more states that are as safe as an example, or gives up. */
  #isCovered(set: Bdd, room: Search["room"], cover: (example: Example) => Bdd | undefined): boolean {
    const { bdd, invariants, openings } = this.model;
    for (let rest = set, tries = 0; tries < MAX_ESCAPES; tries++) {
      const example = invariants.example(rest, { room, near: tries === 0 ? openings : undefined });
      if (!example) return true;
      const covered = cover(example);
      if (covered === undefined) return false;
      rest = bdd.minus(example.set, covered);
    }
    return false;
  }

  /** Where the example's way to safety works. That is nowhere if play turns out never to reach it. */
  #whereSafe({ example, state, world, reprieve }: Plight): Bdd | undefined {
    const { bdd, budget, encoding, invariants } = this.model;
    const { running } = this.timer;
    const wayTo = (goal: Goal) =>
      plan(this.#handsFull, state, goal, { luck: "best", budget: budget.share(0.1), maxStates: 3000 });
    const stopping = wayTo({ holds: not(variable(running)) });
    if (typeof stopping !== "string") {
      const stopped = statesAlong(this.#handsFull, state, stopping)[stopping.length];
      const spent = this.#slots.find((slot) => this.#isForGood(slot, example.state[slot], stopped[slot]));
      const end = this.#follow(world, state, stopping);
      const isSpent = (slot: Slot): Bdd =>
        bdd.and(this.model.worldIn(null).is(slot, example.state[slot]), end.world.is(slot, stopped[slot]));
      const safe =
        spent === undefined ? reprieve(stopping) : bdd.all([end.goesOn, end.world.is(running, 0), isSpent(spent)]);
      if (safe !== undefined && encoding.contains(safe, example.point)) return safe;
    }
    const winning = wayTo("win");
    if (typeof winning !== "string") return this.#follow(world, state, winning).won;
    return invariants.refuteHard(example) ? NEVER : undefined;
  }

  /** Whether a variable that has gone from one value to another can never go back. */
  #isForGood(changed: Slot, from: number, to: number): boolean {
    const { task, reach, encoding } = this.model;
    const valuesOf = (slot: Slot): readonly number[] =>
      slot === changed ? [to] : (reach.valuesOf(slot) ?? encoding.fields.get(slot)?.values ?? [task.start[slot]]);
    return from !== to && !relaxationOf(task).reach(valuesOf).has(changed, from);
  }

  #follow(world: SymbolicWorld, state: State, moves: readonly Move[]): ReturnType<Model["follow"]> {
    const { model } = this;
    return model.follow(world.copy(isLimited(model.task) ? "full" : "free"), model.replay(state, moves).moves);
  }

  #hasLeft(world: SymbolicWorld, turns: number): Bdd {
    return world.holds({ op: "<", left: constant(turns - 1), right: variable(this.timer.left) });
  }
}
