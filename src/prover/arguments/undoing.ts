/** Sorts all that each operator can do into what can be taken back, and what lasts. */

import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { OverBudget } from "../budget.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { after } from "../task/play.ts";
import { stepsIn } from "../task/steps.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { writersOf } from "../task/writing.ts";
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
  /** It need only end where as many turns of waiting would have. What time does is then waiting's to undo. */
  waits: boolean;
  /** The same for a move that can be undone, made in place of the first of those. */
  bridge?: Operator;
}

interface Attempt extends Way {
  differing: Slot[];
  residue: Residue;
}

/** A large story has tens of thousands of cases that can be undone, and their states are seldom looked at again. */
function packed(reference: State, changes: Residue): Case["example"] {
  return {
    get state() {
      return [...changes].reduce((some, [slot, value]) => some.with(slot, value), reference);
    },
  };
}

export class Sorter {
  /** For each operator that is sorted, where it can't be undone. */
  readonly #lasting = new Map<Operator, Bdd>();
  /** By variable: a lasting move that only gives it its first value again. */
  readonly #setbacks = new Map<Slot, Case>();

  constructor(
    private readonly model: Model,
    private readonly scales: Scales,
    private readonly effort: Effort = "brief",
  ) {}

  /** Takes in all the cases of an operator, so that later ones can be undone by way of it. */
  note(operator: Operator, cases: readonly Case[]): void {
    const { bdd, invariants, task } = this.model;
    const lasting = cases.filter(({ residue }) => residue.size > 0);
    this.#lasting.set(operator, bdd.any(lasting.map(({ where }) => where)));
    for (const each of lasting.filter(({ residue, undo }) => residue.size === 1 && undo.length === 0)) {
      const [[slot, value]] = each.residue;
      const isSetback = slot !== HERE && !invariants.oneWay.has(slot) && value === task.start[slot];
      if (isSetback && !this.#setbacks.has(slot)) this.#setbacks.set(slot, each);
    }
  }

  /**
   * It takes one state in which the operator does something, and looks for a way back. Played in every state at once,
   * that way serves for many more. Then it takes a state that is left over.
   */
  casesOf(operator: Operator, region: Bdd = ALWAYS): Case[] {
    const { model } = this;
    const { bdd, invariants } = model;
    model.budget.check();
    const turn = model.turnOf(operator);
    const first = model.worldIn(operator.room);
    const cases: Case[] = [];
    let rest = bdd.minus(bdd.and(region, turn.goesOn), turn.world.agrees(first, turn.world.written.keys()));
    for (let tries = 0; tries < MAX_CASES; tries++) {
      const example = invariants.example(rest, operator);
      if (!example) return cases;
      rest = example.set;
      const move = model.moveAt(example.point, operator, example.state);
      const way = this.#bridged(example, move) ?? this.#wayBack(example, move);
      if (!way) continue;
      const { moves, state } = model.replay(example.state, [move, ...way.moves]);
      const [, ...undo] = moves;
      const waits = way.waits ? this.#asManyWaits(moves, way.bridge) : [];
      const residue = this.#residue(
        operator,
        model.played(example.state, waits),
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
        waited.world.agrees(first, residue.keys()),
        bdd.not((way.bridge && this.#lasting.get(way.bridge)) ?? NEVER),
        this.#leaves(waited.world, turn.world, ended.world, residue),
      ]);
      if (residue.size > 0)
        where = bdd.all([
          where,
          this.#sameStage(where, example, residue),
          this.#sameCauses(operator, example, residue),
          rest,
        ]);
      const strays = new Map(example.strays.map((slot) => [slot, example.state[slot]]));
      const kept = residue.size > 0 ? { state: example.state } : packed(example.reference, strays);
      cases.push({ operator, where, undo, residue, example: kept, played: [move, ...way.moves], effort: this.effort });
      rest = bdd.minus(rest, where);
    }
    throw new OverBudget("memory");
  }

  /**
   * To put the key in the box and then take it is just to take it, and that is known to be undone from wherever it lay.
   * So one way serves for all the places that the key can come from.
   */
  #bridged({ state: before, point }: Example, move: Move): Way | undefined {
    const { model } = this;
    const { task, runner, encoding } = model;
    // A bridge may be undone by way of waiting, so waiting can't be undone by way of a bridge.
    if ((task.tick.length > 0 && !model.waiting) || move.operator === model.waiting) return undefined;
    const moved = after(task, before, move).state;
    const things = model.slots.filter((slot) => moved[slot] !== before[slot] && model.isCarried(slot));
    const isBridge = (bridge: Operator): boolean => {
      const lasting = this.#lasting.get(bridge);
      if (lasting === undefined || bridge.sight.length > 1 || encoding.contains(lasting, point)) return false;
      if (!runner.applies(bridge, before) || !runner.applies(bridge, moved)) return false;
      const second = { operator: bridge, draws: [] };
      const { moves, state } = model.replay(before, [move, second]);
      const bridged = model.played(before, this.#asManyWaits(moves, bridge));
      return (
        after(task, moved, second).status === "playing" && model.slots.every((slot) => state[slot] === bridged[slot])
      );
    };
    const bridge = things.length === 1 ? writersOf(task).get(things[0])?.find(isBridge) : undefined;
    return bridge && { moves: [{ operator: bridge, draws: [] }], waits: true, bridge };
  }

  /** A thing can't go back in the bucket until the water is poured away. If that has to be weighed anyway, it costs nothing. */
  #afterSetback(before: State, from: State, slots: readonly Slot[]): Way | undefined {
    const { model } = this;
    for (const { residue, played } of this.#setbacks.values()) {
      const [[slot, value]] = residue;
      if (from[slot] === value || !model.runner.applies(played[0].operator, from)) continue;
      const { state, status } = after(model.task, from, played[0]);
      const errand = { from: state, to: before.with(slot, value), slots };
      const way = status === "playing" && state[slot] === value ? closestWay(model, errand) : undefined;
      if (way?.differing.length === 0) return { moves: [played[0], ...way.moves], waits: false };
    }
    return undefined;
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
      (differing.length === 0 && !changesTime) || scales.isAlwaysProgress(residue, before);
    const changesTime = [...(untimed?.residue.keys() ?? [])].some((slot) => model.timed.has(slot));
    if (untimed?.differing.length === 0 && !changesTime) return untimed;
    const exact = this.#closest(before, move, mayReturn, false) as Attempt;
    if (exact.differing.length === 0) return exact;
    if (exact.differing.includes(HERE) && scales.isCutOff(errand.from[HERE], before[HERE]))
      return { moves: [], waits: false };
    const setback = effort === "brief" && this.#afterSetback(before, errand.from, mayReturn);
    if (setback) return setback;
    if (!isTakenOut(exact.residue) && invariants.refute(example, exact.differing)) return null;
    const closest = untimed && untimed.residue.size + +changesTime <= exact.residue.size ? untimed : exact;
    const partly: Way = closest.residue.has(HERE) ? { moves: [], waits: false } : closest;
    if (effort === "by room" || isClean(closest)) return partly;

    const reach = relaxationOf(task).reach(errand.from);
    const slots = mayReturn.filter((slot) => reach.has(slot, before[slot]));
    const isWorthPlanning = slots.includes(HERE) && closest.differing.some((slot) => slots.includes(slot));
    const plan = (wanted: Slot[]): Move[] | null =>
      plannedWay(model, { ...errand, slots: wanted }, effort === "brief" ? 3 : 30);
    const isNeeded = (slot: Slot): boolean =>
      errand.from[slot] !== before[slot] || !scales.isNeverWorse(slot, 1 - before[slot]);
    const isShort = (moves: Move[]): boolean =>
      effort !== "brief" || moves.filter(({ operator }) => !model.waits.includes(operator)).length <= SHORT_WAY;
    if (effort === "thorough" && slots.length < mayReturn.length && invariants.refuteHard(example)) return null;
    const timeless =
      isWorthPlanning && untimed ? plan(slots.filter((slot) => slot === HERE || !model.timed.has(slot))) : null;
    if (timeless && isShort(timeless) && this.#residueOf(before, move, timeless, true).size === 0)
      return { moves: timeless, waits: true };
    const found = isWorthPlanning ? (plan(slots) ?? (effort === "brief" ? null : plan(slots.filter(isNeeded)))) : null;
    // To win a coin back by selling something else is no way back.
    const isGain = (moves: Move[]): boolean => {
      const residue = this.#residueOf(before, move, moves, false);
      const isLess = [...residue.keys()].every((slot) => closest.residue.has(slot));
      return isLess || closest.residue.has(HERE) || scales.isAlwaysProgress(residue, before);
    };
    const planned = found && isShort(found) && isGain(found) ? { moves: found, waits: false } : null;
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
   * move's. That is undefined if what lasts is something that waiting changes too.
   */
  #closest(before: State, move: Move, mayReturn: readonly Slot[], waits: boolean): Attempt | undefined {
    const { model } = this;
    if (waits && (model.timed.size === 0 || !model.waiting || move.operator === model.waiting)) return undefined;
    const slots = mayReturn.filter((slot) => !waits || slot === HERE || !model.timed.has(slot));
    const from = after(model.task, before, move).state;
    const { moves: first, state, differing } = closestWay(model, { from, to: before, slots });
    const moves = differing.length === 0 ? first : [...first, ...this.#pickingUp(before, state)];
    const residue = this.#residueOf(before, move, moves, waits);
    const waited = waits
      ? model.played(before, this.#asManyWaits(model.replay(before, [move, ...moves]).moves))
      : before;
    const isShifting = [...residue.keys()].some((slot) => slot === HERE || waited[slot] !== before[slot]);
    return waits && isShifting ? undefined : { moves, waits, differing, residue };
  }

  #residueOf(before: State, move: Move, back: readonly Move[], waits: boolean): Residue {
    const { model } = this;
    const { state, moves } = model.replay(before, [move, ...back]);
    const compared = waits ? model.played(before, this.#asManyWaits(moves)) : before;
    return this.#residue(move.operator, compared, state, after(model.task, before, move).state);
  }

  #asManyWaits(moves: readonly Lucky[], bridge?: Operator): Lucky[] {
    return moves.flatMap(({ fortune }, at) => {
      const operator = (at === 0 && bridge) || this.model.waiting;
      return operator ? [{ operator, fortune }] : [];
    });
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
    // Few do, so they are tried by halves.
    const among = (slots: readonly Slot[]): Slot[] => {
      const tried = new Set(slots);
      if (slots.length === 0 || !isOpen((slot) => (tried.has(slot) ? freed(slot) : [now[slot]]))) return [];
      const half = slots.length >> 1;
      return half === 0 ? [...slots] : [...among(slots.slice(0, half)), ...among(slots.slice(half))];
    };
    const others = model.slots.filter((slot) => slot !== HERE && !differing.includes(slot));
    return [...(isOpen((slot) => [now[slot]]) ? [] : among(others)), ...differing];
  }

  /** A flag that only the way back changed, and for the better, is no part of it. `moved` is the state after the move. */
  #residue({ room }: Operator, before: State, end: State, moved: State): Residue {
    const { encoding, slots } = this.model;
    const isNearby = (slot: Slot): boolean =>
      (!this.model.isCarried(slot) || (this.effort === "brief" && room === null)) &&
      end[slot] === end[HERE] &&
      (encoding.fields.get(slot)?.isRelative ?? false);
    const isBonus = (slot: Slot): boolean => moved[slot] === before[slot] && this.#isBonus(slot, end[slot]);
    const isIdle = (slot: Slot): boolean => slot !== HERE && end[HERE] !== before[HERE] && this.model.timed.has(slot);
    const changed = slots.filter((slot) => end[slot] !== before[slot] && !isBonus(slot) && !isIdle(slot));
    return new Map(changed.map((slot) => [slot, isNearby(slot) ? NEARBY : end[slot]]));
  }

  #isBonus(slot: Slot, value: number): boolean {
    return this.effort === "thorough" && this.scales.isNeverWorse(slot, value);
  }

  /** Where the last world is the first one but for just this residue, and any such flags. */
  #leaves(first: SymbolicWorld, moved: SymbolicWorld, last: SymbolicWorld, residue: Residue): Bdd {
    const { bdd } = this.model;
    // A player who is cut off is followed from every state, so what time did makes no further case.
    const isFree = (slot: Slot): boolean => residue.has(slot) || (residue.has(HERE) && this.model.timed.has(slot));
    const others = [...new Set([...first.written.keys(), ...last.written.keys()])].filter((slot) => !isFree(slot));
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

  /** Where the same parts of the story leave the residue. Each may have to be listed as fatal by itself. */
  #sameCauses(operator: Operator, { point }: Example, residue: Residue): Bdd {
    const { encoding, task } = this.model;
    const origins = new Set(
      stepsIn(operator.steps, task.tick).flatMap((step) =>
        step.do === "set" && residue.has(step.slot) && step.origin.at ? step.origin : [],
      ),
    );
    const tests = [...origins].map((origin) =>
      this.model.turnOf(operator).actsOf((step) => step.origin === origin && residue.has(step.slot)),
    );
    return encoding.alikeIn(tests, point);
  }

  /** To eat the apple once the horse is fed is not the same move as to eat it before, nor is to take it from another box, or past a chute. */
  #sameStage(where: Bdd, { state }: Example, residue: Residue): Bdd {
    const { bdd, encoding, invariants, task } = this.model;
    const tests = [...encoding.fieldsIn(where)].map((field) => {
      const slot = field.slot ?? -1;
      const isFlag = invariants.oneWay.has(slot) && field.values.length === 2;
      const isTakenOut = residue.get(slot) === PLAYER && field.isRelative && !task.gloom[state[slot]];
      return isFlag || isTakenOut ? encoding.is(field, state[slot]) : ALWAYS;
    });
    const onward = this.effort === "thorough" ? this.scales.roomsAfter(state[HERE]) : undefined;
    const isOnward = onward ? bdd.any(onward.map((room) => this.model.worldIn(null).is(HERE, room))) : ALWAYS;
    return bdd.all([...tests, isOnward]);
  }
}
