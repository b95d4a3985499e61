/**
 * Follows the choices and cuts of a story. Moves that can be undone, and progress, lead from every state back to one
 * that is at least as good as some stage. So if each stage can be won, every state can.
 */

import { HERE, type Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { after, statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { boundTo } from "../task/writing.ts";
import type { Case, Change } from "./cases.ts";
import { indifferentAmong } from "./indifference.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import { wayBetween } from "./nearby.ts";

export interface Stage {
  state: State;
  /** Variables whose values make no difference from here on. */
  indifferent: ReadonlySet<Slot>;
  /** The opening with every residue on the way written into it. Stages with the same one are as good as each other. */
  history: State;
  /** The case that leads to it. */
  from: Case | null;
  /** A state in which that case is made. */
  entry?: Suspect;
  /** A win from here, once it is found. */
  win?: Move[];
}

export interface Suspect {
  state: State;
  move: Move;
}

export interface Rules {
  /** Whether a case is known to be fatal at times. It is then followed only as a win makes it. */
  isListed(each: Case): boolean;
  allows?: (before: State, after: State, move: Move) => boolean;
}

const MAX_STAGES = 400;
const MAX_LANDINGS = 8;
const MAX_ARRIVALS = 150;

export class Stages {
  readonly all: Stage[] = [];
  /** The cases that could not be shown safe, each with a state in which it may be fatal if one is known. */
  readonly doubts = new Map<Case | null, Suspect | undefined>();
  /** Progress that one way to a choice needs and another may not. It has to be followed as a choice itself. */
  readonly optional = new Set<Change>();
  /** Progress that a way back to a stage relies on. */
  readonly relied = new Set<Operator>();

  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
    private readonly rules: Rules,
  ) {
    for (const state of model.openings) this.#add({ state, indifferent: new Set(), history: state, from: null });
    for (const stage of this.all) if (this.optional.size === 0) this.#follow(stage);
  }

  #add(stage: Stage): void {
    const isCovered = (other: Stage): boolean =>
      [...stage.indifferent].every((slot) => other.indifferent.has(slot)) &&
      this.model.slots.every((slot) => other.indifferent.has(slot) || other.history[slot] === stage.history[slot]);
    if (this.all.some(isCovered)) return;
    if (this.all.length < MAX_STAGES) this.all.push(stage);
    else this.doubts.set(stage.from, undefined);
  }

  #follow(stage: Stage): void {
    const { model, ledger, rules } = this;
    const { task, budget, invariants } = model;
    const win = plan(task, stage.state, "win", { luck: "best", budget: budget.share(0.2), allows: rules.allows });
    if (typeof win === "string") {
      this.doubts.set(stage.from, stage.entry);
      return;
    }
    stage.win = win;
    this.#followListed(stage, win);
    const within = this.#reachFrom(stage);
    for (const change of ledger.serious) {
      for (const each of change.cases) {
        if (rules.isListed(each) || this.doubts.has(each)) continue;
        const search = { room: each.operator.room, near: [stage.state], within };
        const example =
          change.weight === "cut" ? invariants.example(each.where, search) : invariants.firmExample(each.where, search);
        if (!example) continue;
        const isFollowed = change.weight === "cut" ? this.#cut(stage, each, within) : this.#choose(stage, change, each);
        if (!isFollowed && !this.doubts.has(each)) this.doubts.set(each, undefined);
      }
    }
  }

  /** The story goes on past a fatal move, where a win has to make it. */
  #followListed(stage: Stage, win: readonly Move[]): void {
    const states = statesAlong(this.model.task, stage.state, win);
    for (const [at, move] of win.entries()) {
      const made = this.ledger.lastingAt(states[at], move);
      if (!made || made.change.weight === "progress") continue;
      const state = states[at + 1];
      if (this.rules.isListed(made.case))
        this.#add({ ...stage, state, history: state, from: made.case, win: undefined });
      return;
    }
  }

  /** What play can come to from a stage, short of the next choice or cut. */
  #reachFrom({ state, indifferent }: Stage, alsoPinned: Slot[] = []): Reach {
    const { task, reach } = this.model;
    const { serious, seriousOperators } = this.ledger;
    const marks = new Set(serious.flatMap(({ residue }) => [...residue.keys()]));
    const pinned = [...marks].filter(
      (slot) => !indifferent.has(slot) && this.ledger.isLeftOnlyBy(slot, state[slot], serious),
    );
    const start = (slot: Slot): readonly number[] =>
      indifferent.has(slot) ? (reach.valuesOf(slot) ?? []) : [state[slot]];
    const still = [...pinned, ...alsoPinned];
    const without = new Set([...seriousOperators, ...still.flatMap((slot) => boundTo(task, slot, state[slot]))]);
    return relaxationOf(task).reach(start, { pinned: new Set(still), without });
  }

  /** A choice does the most harm when it is made with no more progress than it needs. */
  #choose(stage: Stage, change: Change, each: Case): boolean {
    const { model, ledger } = this;
    if ([...change.residue.keys(), ...change.upsets].every((slot) => stage.indifferent.has(slot))) return true;
    const needs = new Map<Change, boolean>();
    const isNeeded = (progress: Change): boolean => {
      if (!needs.has(progress)) needs.set(progress, this.#isNeeded(stage, progress, each));
      return needs.get(progress) as boolean;
    };
    const way = this.#wayTo(stage, each, isNeeded) ?? this.#wayTo(stage, each, () => true);
    if (!way) return false;
    const history = stage.history.slice();
    const states = statesAlong(model.task, stage.state, way);
    for (const [at, move] of way.entries()) {
      const made = ledger.lastingAt(states[at], move)?.change;
      if (made?.weight === "progress" && !isNeeded(made)) this.optional.add(made);
      for (const [slot, value] of made?.residue ?? []) history[slot] = value;
    }
    const state = states[way.length];
    if (change.upsets.length === 0 && this.#returns(state, states[way.length - 1])) return true;
    const indifferent = new Set([...stage.indifferent, ...change.upsets]);
    if (
      indifferent.size > stage.indifferent.size &&
      indifferentAmong(model, state, indifferent).size < indifferent.size
    ) {
      return false;
    }
    this.#add({
      state,
      indifferent,
      history,
      from: each,
      entry: { state: states[way.length - 1], move: way[way.length - 1] },
    });
    return true;
  }

  /** Whether a choice, once the player is back at its stage, can be undone from there but for some progress. */
  #returns(from: State, to: State): boolean {
    const { model, ledger } = this;
    const { task, invariants } = model;
    const slots = model.slots.filter((slot) => invariants.oneWay.get(slot) !== to[slot]);
    if (slots.some((slot) => from[slot] !== to[slot] && !relaxationOf(task).reach(from).has(slot, to[slot])))
      return false;
    const allows = (before: State, _: State, move: Move): boolean =>
      (ledger.lastingAt(before, move)?.change.weight ?? "progress") === "progress";
    const moves = wayBetween(model, { from, to, slots, allows });
    if (!moves) return false;
    const states = statesAlong(task, from, moves);
    const made = moves.flatMap((move, at) => ledger.lastingAt(states[at], move)?.case ?? []);
    const end = states[moves.length];
    const ahead = to.slice();
    for (const { residue } of made)
      if ([...residue].every(([slot, value]) => end[slot] === value))
        for (const [slot, value] of residue) ahead[slot] = value;
    if (model.slots.some((slot) => end[slot] !== ahead[slot])) return false;
    for (const { operator } of made) this.relied.add(operator);
    return true;
  }

  /** Whether the case can't come about from the stage without this progress. */
  #isNeeded(stage: Stage, progress: Change, { where, operator }: Case): boolean {
    const alike = this.ledger.changes.filter(({ residue }) => `${[...residue]}` === `${[...progress.residue]}`);
    return [...progress.residue.keys()].some(
      (slot) =>
        !stage.indifferent.has(slot) &&
        this.ledger.isLeftOnlyBy(slot, stage.state[slot], alike) &&
        !this.model.invariants.example(where, {
          room: operator.room,
          near: [stage.state],
          within: this.#reachFrom(stage, [slot]),
        }),
    );
  }

  /** Moves from the stage that end in the case, and make only such progress as `mayMake` allows on the way. */
  #wayTo(stage: Stage, each: Case, mayMake: (progress: Change) => boolean): Move[] | null {
    const { model, ledger } = this;
    const { task, budget, invariants } = model;
    const { operator, where } = each;
    const allows = (before: State, _: State, move: Move): boolean => {
      const made = ledger.lastingAt(before, move)?.change;
      return !made || (made.weight === "progress" && mayMake(made));
    };
    let state = stage.state;
    const way: Move[] = [];
    for (let goal = conditionOf(operator), tries = 0; tries < 3; tries++) {
      const leg = plan(
        task,
        state,
        { holds: goal },
        { luck: "best", budget: budget.share(0.1), allows, maxStates: 150 },
      );
      if (typeof leg === "string") return null;
      way.push(...leg);
      state = statesAlong(task, state, leg)[leg.length];
      const example = invariants.firmExample(where, {
        room: operator.room,
        near: [state],
        within: this.#reachFrom(stage),
      });
      if (!example) return null;
      if (example.strays.length === 0) return [...way, model.moveAt(example.point, operator, state)];
      goal = all([conditionOf(operator), ...example.strays.map((slot) => isValue(slot, example.state[slot]))]);
    }
    return null;
  }

  /** After a cut there is no going back, so every state in which it can leave the player must lead on to a new stage. */
  #cut(stage: Stage, each: Case, within: Reach): boolean {
    const { model, ledger } = this;
    const { task, bdd, invariants } = model;
    const { operator } = each;
    const turn = model.turnOf(operator);
    const varying = model.slots.filter((slot) => within.valuesOf(slot)?.length !== 1);
    const allows = (before: State, _: State, move: Move): boolean => !ledger.lastingAt(before, move);
    const landings: Stage[] = [];
    let rest = each.where;
    for (let tries = 0; tries < MAX_ARRIVALS; tries++) {
      const example = invariants.example(rest, { room: operator.room, near: [stage.state], within });
      if (!example) {
        for (const landing of landings) this.#add(landing);
        return true;
      }
      rest = example.set;
      const entry = { state: example.state, move: model.moveAt(example.point, operator, example.state) };
      const { state } = after(task, entry.state, entry.move);
      const slotsOf = (landing: Stage): Slot[] => model.slots.filter((slot) => !landing.indifferent.has(slot));
      let way: Move[] | null = null;
      let landing = landings.find((other) => {
        way = wayBetween(model, { from: state, to: other.state, slots: slotsOf(other), allows });
        return way !== null;
      });
      if (!landing) {
        if (invariants.refuteHard(example)) continue;
        if (landings.length === MAX_LANDINGS || !relaxationOf(task).reach(state).canWin) {
          this.doubts.set(each, entry);
          return false;
        }
        const indifferent = indifferentAmong(model, state, new Set(varying.filter((slot) => slot !== HERE)));
        landing = { state, indifferent, history: state, from: each, entry };
        landings.push(landing);
      }
      const { world, goesOn } = model.follow(turn.world, model.replay(state, way ?? []).moves);
      const { state: target } = landing;
      const checked = slotsOf(landing).filter((slot) => varying.includes(slot) || world.written.has(slot));
      const arrives = bdd.all([goesOn, ...checked.map((slot) => world.is(slot, target[slot]))]);
      if (bdd.and(rest, arrives) === NEVER) return false;
      rest = bdd.minus(rest, arrives);
    }
    return false;
  }
}
