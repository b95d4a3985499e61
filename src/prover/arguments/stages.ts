/**
 * Follows the choices and cuts of a story. Moves that can be undone, and progress, lead from every state back to one
 * that is at least as good as some stage. So if each stage can be won, every state can.
 */

import type { Slot } from "../../story/form.ts";
import { isSurelyDead } from "../counting/dead.ts";
import { plan } from "../planner/plan.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, State } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import { type Case, type Change, valueIn } from "./cases.ts";
import { Horizon } from "./horizon.ts";
import { indifferentAmong } from "./indifference.ts";
import { landingsOf } from "./landings.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";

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
  /** The wins found so far, by state. */
  wins: Map<string, Move[]>;
}

const MAX_STAGES = 400;
const STATES_IN_A_GLANCE = 300;
const NODES_FOR_A_CUT = 1_500_000;
/** A choice that may upset variables which matter leads to a stage for each way in which it may leave them. */
const MAX_VARIANTS = 128;

export class Stages {
  readonly all: Stage[] = [];
  /** The cases that could not be shown safe, each with a state in which it may be fatal if one is known. */
  readonly doubts = new Map<Case, Suspect | undefined>();
  /** Some stage was not followed, and no move is to blame. */
  hasGap = false;
  /** Progress that one way to a choice needs and another may not. It has to be followed as a choice itself. */
  readonly optional = new Set<Change>();
  /** The hunt for it comes before any more stages, many of which may be dead for the same reason. */
  #hasMetDeadEnd = false;
  readonly #horizon: Horizon;

  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
    private readonly rules: Rules,
  ) {
    this.#horizon = new Horizon(model, ledger);
    for (const state of model.openings) this.#add({ state, indifferent: new Set(), history: state, from: null });
    for (const stage of this.all) if (this.optional.size === 0 && !this.#hasMetDeadEnd) this.#follow(stage);
  }

  #add(stage: Stage): void {
    const isCovered = (other: Stage): boolean =>
      [...stage.indifferent].every((slot) => other.indifferent.has(slot)) &&
      this.model.slots.every((slot) => other.indifferent.has(slot) || other.history[slot] === stage.history[slot]);
    if (this.all.some(isCovered)) return;
    if (this.all.length < MAX_STAGES) this.all.push(stage);
    else this.#doubt(stage.from);
  }

  #doubt(each: Case | null, suspect?: Suspect): void {
    if (each && !this.rules.isListed(each)) this.doubts.set(each, suspect);
    else this.hasGap = true;
  }

  #follow(stage: Stage): void {
    const { model, ledger, rules } = this;
    const { task, invariants } = model;
    const win = rules.wins.get(stage.state.join()) ?? this.#winFrom(stage.state);
    if (typeof win === "string") {
      // A beginning that can't be won is reported as such.
      if (stage.from || win === "undecided") this.#doubt(stage.from, stage.entry);
      this.#hasMetDeadEnd ||= win === "none" && this.doubts.has(stage.from as Case);
      return;
    }
    stage.win = win;
    rules.wins.set(stage.state.join(), win);
    this.#followListed(stage, win);
    const within = this.#horizon.from(stage);
    const settled = model.slots.filter((slot) => !model.isCarried(slot) && within.valuesOf(slot)?.length === 1);
    const isSo = model.bdd.all(settled.map((slot) => model.worldIn(null).is(slot, stage.state[slot])));
    const unplanned: [Change, Case][] = [];
    const states = statesAlong(task, stage.state, win);
    // A choice that the win makes is easily planned for, and may spare the planning of others like it.
    const inWin = win.flatMap((move, at) => ledger.lastingAt(states[at], move)?.change ?? []);
    for (const change of new Set([...inWin.filter((each) => ledger.serious.includes(each)), ...ledger.serious])) {
      for (const each of this.#leadsNowhere(stage, change) ? [] : change.cases) {
        if (this.optional.size > 0) return;
        if (rules.isListed(each) || this.doubts.has(each) || model.bdd.and(each.where, isSo) === NEVER) continue;
        const search = { room: each.operator.room, near: [stage.state], within };
        const example =
          change.weight === "cut" ? invariants.example(each.where, search) : invariants.firmExample(each.where, search);
        if (!example) continue;
        if (change.weight === "cut") this.#cut(stage, each, within);
        else if (!this.#choose(stage, change, each)) unplanned.push([change, each]);
      }
    }
    // Another way to the same residue may have led to its stage by now.
    for (const [change, each] of unplanned) if (!this.#isCovered(stage, change, each)) this.doubts.set(each, undefined);
  }

  #winFrom(state: State): ReturnType<typeof plan> {
    const { task, budget } = this.model;
    const options = { luck: "best", budget: budget.share(0.2), allows: this.rules.allows } as const;
    const glance = plan(task, state, "win", { ...options, maxStates: STATES_IN_A_GLANCE });
    if (glance !== "undecided") return glance;
    return isSurelyDead(task, state, budget.share(0.1, 1)) ? "none" : plan(task, state, "win", options);
  }

  /** The story goes on past a fatal move, where a win has to make it. */
  #followListed(stage: Stage, win: readonly Move[]): void {
    const states = statesAlong(this.model.task, stage.state, win);
    for (const [at, move] of win.entries()) {
      const made = this.ledger.lastingAt(states[at], move);
      if (!made || made.change.weight === "progress") continue;
      const state = states[at + 1];
      if (!this.rules.isListed(made.case) || at === win.length - 1) return;
      this.rules.wins.set(state.join(), win.slice(at + 1));
      this.#add({ ...stage, state, history: state, from: made.case, win: undefined });
      return;
    }
  }

  /** A choice does the most harm when it is made with no more progress than it needs. */
  #choose(stage: Stage, change: Change, each: Case): boolean {
    const { model, ledger } = this;
    const isNeeded = this.#needsOf(stage, each);
    // What is left of such progress is no longer known to do no harm.
    this.#makeOptional((progress) => {
      const overwritten = [...progress.residue.keys()].filter((slot) => change.residue.has(slot)).length;
      return overwritten > 0 && overwritten < progress.residue.size && !isNeeded(progress);
    });
    if (this.#isCovered(stage, change, each, isNeeded)) return true;
    const way = this.#wayTo(stage, each, isNeeded) ?? this.#wayTo(stage, each, () => true);
    if (!way) return false;
    const history = stage.history.slice();
    const states = statesAlong(model.task, stage.state, way);
    for (const [at, move] of way.entries()) {
      const made = ledger.lastingAt(states[at], move)?.change;
      if (made?.weight === "progress" && (!isNeeded(made) || made.upsets.size > 0)) this.optional.add(made);
      for (const [slot, value] of made?.residue ?? []) history[slot] = value;
    }
    const entry = { state: states[way.length - 1], move: way[way.length - 1] };
    const state = model.played(states[way.length], each.undo);
    const next = { ...stage, state, history, from: each, entry, win: undefined };
    const halts = this.#haltsBefore(next, stage, states[way.length], each);
    if (!halts) return false;
    const variants = [next, ...halts].map((one) => this.#variantsOf(one, change));
    const before = this.#horizon.from(stage);
    for (const variant of variants.flatMap((some) => some ?? [])) {
      this.#add(variant);
      const after = this.#horizon.from(variant);
      const isLost = ([slot, value]: [Slot, number]): boolean =>
        !change.residue.has(slot) && before.has(slot, value) && !after.has(slot, value);
      // A player may have made it first, and so come to choices that this stage does not.
      this.#makeOptional(({ residue }) => [...residue].some(isLost));
    }
    return !variants.includes(null);
  }

  /**
   * A player need not take a choice's way back, and may have other choices on it that are gone at its end. These are the
   * stages for that. Null if more may be open to a player who had left things otherwise than the `parent` stage has them.
   */
  #haltsBefore<Next extends Stage>(next: Next, parent: Stage, made: State, { operator, undo }: Case): Next[] | null {
    const horizon = this.#horizon;
    const written = writtenBy([operator, ...undo.map((move) => move.operator)].flatMap(({ steps }) => steps));
    const slots = this.model.slots.filter((slot) => !written.has(slot) && next.state[slot] === parent.state[slot]);
    const halts: Next[] = [];
    for (const taken of undo.keys()) {
      const state = this.model.played(made, undo.slice(0, taken));
      const history = next.history.map((value, slot) => (state[slot] === next.state[slot] ? value : state[slot]));
      const halt = { ...next, state, history };
      const [own, later] = [horizon.from(halt), horizon.from(next)];
      const widest = horizon.from(halt, [], { slots, reach: horizon.from(parent) });
      if (horizon.opensMore(widest, [own, later], state)) return null;
      if (horizon.opensMore(own, [later], state)) halts.push(halt);
    }
    return halts;
  }

  #makeOptional(isMeant: (progress: Change) => boolean): void {
    for (const change of this.ledger.changes)
      if (change.weight === "progress" && isMeant(change)) this.optional.add(change);
  }

  /** The stage that a choice leads to, once for each way in which it may leave the variables that it upsets. Null if they are too many. */
  #variantsOf(next: Stage & { entry: Suspect }, change: Change): Stage[] | null {
    const { model } = this;
    const { state, entry } = next;
    const upsets = this.#upsets(next, change);
    const findLoose = (): Set<Slot> => indifferentAmong(model, state, new Set([...next.indifferent, ...upsets]));
    const loose = upsets.length > 0 ? model.within(model.budget, findLoose, NODES_FOR_A_CUT) : null;
    const indifferent = loose && [...next.indifferent].every((slot) => loose.has(slot)) ? loose : next.indifferent;
    let variants: Stage[] = [{ ...next, indifferent }];
    for (const [slot, drift] of change.upsets) {
      if (indifferent.has(slot)) continue;
      const options = drift?.map((value) => valueIn(state, value)) ?? model.reach.valuesOf(slot);
      const values = [...new Set([state[slot], entry.state[slot], ...(options ?? [])])];
      if (!options || variants.length * values.length > MAX_VARIANTS) return null;
      variants = variants.flatMap((one) =>
        values.map((value) => ({ ...one, state: one.state.with(slot, value), history: one.history.with(slot, value) })),
      );
    }
    return variants.filter((variant) => model.invariants.against(variant.state, state, upsets) === undefined);
  }

  #needsOf(stage: Stage, each: Case): (progress: Change) => boolean {
    const needs = new Map<Change, boolean>();
    return (progress) => {
      if (!needs.has(progress)) needs.set(progress, this.#isNeeded(stage, progress, each));
      return needs.get(progress) as boolean;
    };
  }

  #isCovered(stage: Stage, change: Change, each: Case, isNeeded = this.#needsOf(stage, each)): boolean {
    return this.all.some((other) => this.#leadsTo(stage, change, other, isNeeded));
  }

  /** Whether another stage is this one with the choice made, and with no progress but what that needs. */
  #leadsTo(stage: Stage, change: Change, other: Stage, isNeeded: (progress: Change) => boolean): boolean {
    const [{ residue }, upsets] = [change, this.#upsets(stage, change)];
    const agrees = ([slot, value]: [Slot, number]): boolean =>
      other.indifferent.has(slot) || other.history[slot] === value;
    if (![...residue].every(agrees) || ![...stage.indifferent, ...upsets].every((slot) => other.indifferent.has(slot)))
      return false;
    const fitting = this.ledger.changes.filter(
      (each) =>
        each.weight === "progress" && [...each.residue].every((entry) => residue.has(entry[0]) || agrees(entry)),
    );
    const lacking = this.model.slots.filter((slot) => !residue.has(slot) && !agrees([slot, stage.history[slot]]));
    const sources = lacking.map((slot) => fitting.filter((each) => each.residue.has(slot)));
    return sources.every(({ length }) => length > 0) && sources.every((some) => some.some(isNeeded));
  }

  /** A choice that changes only what no longer matters, or only gives back what the stage has. */
  #leadsNowhere(stage: Stage, change: Change): boolean {
    const isIdle = ([slot, value]: [Slot, number]): boolean =>
      stage.indifferent.has(slot) || this.#keeps(stage, slot, value);
    return change.weight === "choice" && [...change.residue].every(isIdle) && this.#upsets(stage, change).length === 0;
  }

  /** The variables that matter, and that a choice may leave otherwise than the stage has them. */
  #upsets(stage: Stage, { upsets, residue }: Change): Slot[] {
    const isSteady = ([slot, values]: [Slot, readonly number[] | null]): boolean =>
      stage.indifferent.has(slot) ||
      (!residue.has(slot) && !!values?.every((value) => this.#keeps(stage, slot, value)));
    return [...upsets].flatMap((entry) => (isSteady(entry) ? [] : [entry[0]]));
  }

  /** Whether the variable has this value at the stage, whatever progress is added. */
  #keeps({ state, history }: Stage, slot: Slot, value: number): boolean {
    const moves = ({ weight, residue }: Change): boolean =>
      weight === "progress" && (residue.get(slot) ?? value) !== value;
    return state[slot] === value && history[slot] === value && !this.ledger.changes.some(moves);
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
          within: this.#horizon.from(stage, [slot]),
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
    const wanted = new Set<Slot>();
    for (let goal = conditionOf(operator), tries = 0; tries < 4; tries++) {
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
        within: this.#horizon.from(stage),
      });
      if (!example) return null;
      if (example.strays.length === 0) return [...way, model.moveAt(example.point, operator, state)];
      // What was put right before must stay so, or one leg would undo another.
      for (const slot of example.strays) wanted.add(slot);
      goal = all([conditionOf(operator), ...[...wanted].map((slot) => isValue(slot, example.state[slot]))]);
    }
    return null;
  }

  #cut(stage: Stage, each: Case, within: Reach): void {
    const { model, ledger } = this;
    const reachFrom = (landing: Stage): Reach => this.#horizon.from(landing);
    const found =
      model.within(
        model.budget.share(0.4),
        () => landingsOf(model, ledger, each, { near: stage.state, within, reachFrom }),
        NODES_FOR_A_CUT,
      ) ?? {};
    if ("landings" in found) for (const landing of found.landings) this.#add(landing);
    else this.doubts.set(each, found.suspect);
  }
}
