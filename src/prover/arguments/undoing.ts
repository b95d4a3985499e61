/** Sorts all that each operator can do into what can be taken back, and what lasts. */

import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { OverBudget } from "../budget.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { after } from "../task/play.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { type Case, hasValue, type Residue } from "./cases.ts";
import type { Example } from "./invariants.ts";
import type { Lucky, Model } from "./model.ts";
import { closestWay, plannedWay } from "./nearby.ts";
import type { Scales } from "./scales.ts";

/**
 * How hard to try. At first only short ways back are looked for. What is then left in doubt is sorted again, room by
 * room, and at last with ways of any length.
 */
export type Effort = "brief" | "by room" | "thorough";

/** An operator that can be undone in more ways than this is left open. */
const MAX_CASES = 400;
const SHORT_WAY = 6;

interface Way {
  moves: Move[];
  /** The state to compare its end with: the one before the move, or that one after as many turns of waiting. */
  waits: boolean;
}

interface Attempt extends Way {
  differing: Slot[];
  residue: Residue;
}

export class Sorter {
  constructor(
    private readonly model: Model,
    private readonly scales: Scales,
    private readonly effort: Effort = "brief",
  ) {}

  /**
   * It takes one state in which the operator does something, and looks for a way back. Played in every state at once,
   * that way serves for many more. Then it takes a state that is left over.
   */
  casesOf(operator: Operator, region: Bdd = ALWAYS): Case[] {
    const { model } = this;
    const { bdd, invariants } = model;
    const turn = model.turnOf(operator);
    const first = model.worldIn(operator.room);
    const cases: Case[] = [];
    let rest = bdd.minus(bdd.and(region, turn.goesOn), turn.world.agrees(first, turn.world.written.keys()));
    for (let tries = 0; tries < MAX_CASES; tries++) {
      const example = invariants.example(rest, operator);
      if (!example) return cases;
      rest = example.set;
      const move = model.moveAt(example.point, operator, example.state);
      const way = this.#wayBack(example, move);
      if (!way) continue;
      const { moves, state } = model.replay(example.state, [move, ...way.moves]);
      const [, ...undo] = moves;
      const waits = way.waits ? this.#asManyWaits(moves) : [];
      const residue = this.#residue(
        operator,
        this.#waited(example.state, waits),
        state,
        after(model.task, example.state, move).state,
      );
      const ended = model.follow(turn.world, undo);
      const waited = model.follow(
        first,
        waits.map((wait, at) => (at === 0 ? { ...wait, fortune: null } : wait)),
      );
      let where = bdd.all([
        turn.goesOn,
        ended.goesOn,
        waited.goesOn,
        this.#leaves(waited.world, turn.world, ended.world, residue),
      ]);
      if (residue.size > 0) where = bdd.all([where, this.#sameStage(where, example, residue), rest]);
      cases.push({ operator, where, undo, residue, example, played: [move, ...way.moves], effort: this.effort });
      rest = bdd.minus(rest, where);
    }
    throw new OverBudget("memory");
  }

  /** Moves that put back as much as can be. Null if play turns out never to reach the example. */
  #wayBack(example: Example, move: Move): Way | null {
    const { model, scales, effort } = this;
    const { task, invariants } = model;
    const before = example.state;
    const errand = { from: after(task, before, move).state, to: before };
    const mayReturn = model.slots.filter((slot) => invariants.oneWay.get(slot) !== before[slot]);
    // That a thing can't be put back where it was is common, and harmless even in a state that play never reaches.
    const isTakenOut = (residue: Residue): boolean =>
      residue.size === 1 &&
      [...residue.values()][0] === PLAYER &&
      model.isCarried([...residue.keys()][0]) &&
      scales.isAlwaysProgress(residue, before);
    const untimed = this.#closest(before, move, mayReturn, true);
    const isClean = ({ differing, residue }: Attempt): boolean =>
      differing.length === 0 || scales.isAlwaysProgress(residue, before);
    if (untimed?.differing.length === 0) return untimed;
    const exact = this.#closest(before, move, mayReturn, false) as Attempt;
    if (exact.differing.length === 0) return exact;
    if (exact.differing.includes(HERE) && scales.isCutOff(errand.from[HERE], before[HERE]))
      return { moves: [], waits: false };
    if (!isTakenOut(exact.residue) && invariants.refute(example, exact.differing)) return null;
    const closest = untimed && untimed.residue.size <= exact.residue.size ? untimed : exact;
    const partly: Way = closest.residue.has(HERE) ? { moves: [], waits: false } : closest;
    if (effort === "by room" || isClean(closest)) return partly;

    const reach = relaxationOf(task).reach(errand.from);
    const slots = mayReturn.filter((slot) => reach.has(slot, before[slot]));
    const isWorthPlanning = slots.includes(HERE) && closest.differing.some((slot) => slots.includes(slot));
    const plan = (wanted: Slot[]): Move[] | null =>
      plannedWay(model, { ...errand, slots: wanted }, effort === "brief" ? 3 : 30);
    const isNeeded = (slot: Slot): boolean =>
      errand.from[slot] !== before[slot] || !scales.isNeverWorse(slot, 1 - before[slot]);
    if (effort === "thorough" && slots.length < mayReturn.length && invariants.refuteHard(example)) return null;
    const found = isWorthPlanning ? (plan(slots) ?? (effort === "brief" ? null : plan(slots.filter(isNeeded)))) : null;
    const planned = found && (effort !== "brief" || found.length <= SHORT_WAY) ? { moves: found, waits: false } : null;
    if (planned && slots.length === mayReturn.length) return planned;
    if (
      effort === "thorough" &&
      invariants.refuteHard(example, this.#obstacles(before, errand.from, closest.differing))
    )
      return null;
    return planned ?? partly;
  }

  /**
   * With `waits`, it need only end where waiting would have. What time does is then waiting's to undo, and not every
   * move's. That is undefined if the move changes what time does.
   */
  #closest(before: State, move: Move, mayReturn: readonly Slot[], waits: boolean): Attempt | undefined {
    const { model } = this;
    if (waits && (model.timed.size === 0 || !model.waiting || move.operator === model.waiting)) return undefined;
    const slots = mayReturn.filter((slot) => !waits || slot === HERE || !model.timed.has(slot));
    const from = after(model.task, before, move).state;
    const { moves: first, state, differing } = closestWay(model, { from, to: before, slots });
    const moves = differing.length === 0 ? first : [...first, ...this.#pickingUp(before, state)];
    const end = model.replay(before, [move, ...moves]);
    const residue = this.#residue(
      move.operator,
      waits ? this.#waited(before, this.#asManyWaits(end.moves)) : before,
      end.state,
      from,
    );
    return waits && [...residue.keys()].some((slot) => model.timed.has(slot))
      ? undefined
      : { moves, waits, differing, residue };
  }

  #asManyWaits(moves: readonly Lucky[]): Lucky[] {
    return moves.map(({ fortune }) => ({ operator: this.model.waiting as Operator, fortune }));
  }

  #waited(start: State, waits: readonly Lucky[]): State {
    const state = start.slice();
    for (const { operator, fortune } of waits) {
      this.model.runner.run(
        operator.steps,
        state,
        (draw, eligible) => eligible.find((lot) => lot === fortune?.get(draw)) ?? eligible[0],
      );
    }
    return state;
  }

  /** A thing that can't be put back is best in hand, where it is the same residue wherever the player is. */
  #pickingUp(before: State, now: State): Move[] {
    const { model } = this;
    const isAstray = (slot: Slot): boolean =>
      model.isCarried(slot) && now[slot] !== before[slot] && now[slot] !== PLAYER && now[slot] !== NOWHERE;
    if (!model.slots.some(isAstray) || now[HERE] !== before[HERE]) return [];
    const slots = model.slots.filter(
      (slot) => !model.timed.has(slot) && model.invariants.oneWay.get(slot) !== now[slot],
    );
    const closest = closestWay(model, {
      from: now,
      to: now.map((value, slot) => (isAstray(slot) ? PLAYER : value)),
      slots,
    });
    return closest.differing.length === 0 ? closest.moves : [];
  }

  /** The variables that stand in the way of putting these back, each by itself. */
  #obstacles(before: State, now: State, differing: readonly Slot[]): Slot[] {
    const { model } = this;
    const isOpen = (start: (slot: Slot) => readonly number[]): boolean => {
      const reach = relaxationOf(model.task).reach(start);
      return differing.every((slot) => reach.has(slot, before[slot]));
    };
    const freed = (slot: Slot): readonly number[] =>
      model.isCarried(slot) ? [now[slot], PLAYER] : (model.reach.valuesOf(slot) ?? []);
    const others = isOpen((slot) => [now[slot]])
      ? []
      : model.slots.filter((slot) => slot !== HERE && !differing.includes(slot));
    return [...others.filter((other) => isOpen((slot) => (slot === other ? freed(slot) : [now[slot]]))), ...differing];
  }

  /** A flag that only the way back changed, and for the better, is no part of it. `moved` is the state after the move. */
  #residue({ room }: Operator, before: State, end: State, moved: State): Residue {
    const { encoding, slots } = this.model;
    const isNearby = (slot: Slot): boolean =>
      this.effort === "brief" &&
      room === null &&
      end[slot] === end[HERE] &&
      (encoding.fields.get(slot)?.isRelative ?? false);
    const isBonus = (slot: Slot): boolean => moved[slot] === before[slot] && this.#isBonus(slot, end[slot]);
    const changed = slots.filter((slot) => end[slot] !== before[slot] && !isBonus(slot));
    return new Map(changed.map((slot) => [slot, isNearby(slot) ? NEARBY : end[slot]]));
  }

  #isBonus(slot: Slot, value: number): boolean {
    return this.effort === "thorough" && this.scales.isNeverWorse(slot, value);
  }

  /** Where the last world is the first one but for just this residue, and any such flags. */
  #leaves(first: SymbolicWorld, moved: SymbolicWorld, last: SymbolicWorld, residue: Residue): Bdd {
    const { bdd } = this.model;
    const others = [...new Set([...first.written.keys(), ...last.written.keys()])].filter((slot) => !residue.has(slot));
    const restored = others.map((slot) => {
      const isSame = last.agrees(first, [slot]);
      const bonuses = isSame === ALWAYS ? [] : [0, 1].filter((value) => this.#isBonus(slot, value));
      return bdd.or(
        isSame,
        bdd.and(moved.agrees(first, [slot]), bdd.any(bonuses.map((value) => last.is(slot, value)))),
      );
    });
    const changed = [...residue].map(([slot, value]) =>
      bdd.minus(hasValue(last, slot, value), last.agrees(first, [slot])),
    );
    return bdd.all([...restored, ...changed]);
  }

  /** To eat the apple once the horse is fed is not the same move as to eat it before, nor is to take it from another box. */
  #sameStage(where: Bdd, { state }: Example, residue: Residue): Bdd {
    const { bdd, encoding, invariants, task } = this.model;
    const tests = [...encoding.fieldsIn(where)].map((field) => {
      const slot = field.slot ?? -1;
      const isFlag = invariants.oneWay.has(slot) && field.values.length === 2;
      const isTakenOut = residue.get(slot) === PLAYER && field.isRelative && !task.gloom[state[slot]];
      return isFlag || isTakenOut ? encoding.is(field, state[slot]) : ALWAYS;
    });
    return bdd.all(tests);
  }
}
