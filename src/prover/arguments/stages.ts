/**
 * Follows the choices and cuts of a story. From every state, a player can undo their way back to the state of some
 * stage, keeping their progress and whatever that upsets, which does no harm. So if each stage can be won, every state can.
 */

import type { Slot } from "../../story/form.ts";
import { isSurelyDead } from "../counting/dead.ts";
import { plan } from "../planner/plan.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { statesAlong } from "../task/play.ts";
import type { Move, Operator, State } from "../task/task.ts";
import type { Case, Change } from "./cases.ts";
import { Choices } from "./choices.ts";
import { type Arrivals, arrivalsAt, Crowd } from "./crowd.ts";
import { landingsOf } from "./landings.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";

export interface Variant {
  /** An opening or the landing after a cut, with the residues of later choices, and of what they needed, written into it. */
  state: State;
  /** Variables whose values make no difference from here on. */
  indifferent: ReadonlySet<Slot>;
}

/** A state that players can get back to. */
export interface Foothold extends Variant {
  /** The case that leads to it. */
  from: Case | null;
  /** A state in which that case is made. */
  entry?: Suspect;
}

export interface Stage extends Foothold {
  /** The players who can get back to it. */
  crowd: Crowd;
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
  /** Whether the story really can't be won from an opening, which is then reported. The model may only lack some move. */
  isLost(opening: State): boolean;
  allows?: (before: State, after: State, move: Move) => boolean;
  /** The wins found so far, by state. */
  wins: Map<string, Move[]>;
}

const MAX_STAGES = 400;
const STATES_IN_A_GLANCE = 300;
const NODES_FOR_A_CUT = 1_500_000;

export class Stages {
  readonly all: Stage[] = [];
  /** The cases that could not be shown safe, each with a state in which it may be fatal if one is known. */
  readonly doubts = new Map<Case, Suspect | undefined>();
  /** Some stage was not followed, and no move is to blame. */
  hasGap = false;
  /** Progress that has a bearing on a choice. It has to be followed as a choice itself. */
  optional: readonly Change[] = [];
  /** The operators that lead from a cut to its landings. */
  readonly routines = new Set<Operator>();
  /** A stage that can't be won is hunted before any more are followed, many of which may be dead for the same reason. */
  #hasMetDeadEnd = false;
  /** A stage is followed again whenever its crowd grows. */
  readonly #pending = new Set<Stage>();
  readonly #choices: Choices;
  /** By what a crowd can come to, which stays the same if it grows only in progress. */
  readonly #landings = new WeakMap<Reach, Map<Case, Foothold[]>>();

  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
    private readonly rules: Rules,
  ) {
    this.#choices = new Choices(model, ledger, (variant) => this.#standingFor(variant) !== undefined);
    for (const state of model.openings) this.#add({ state, indifferent: new Set(), from: null });
    // One that can't be won must not stand for a later stage.
    for (const opening of [...this.all]) if (!this.#isWon(opening)) this.#drop(opening);
    for (const stage of this.#pending) {
      if (this.optional.length > 0 || this.#hasMetDeadEnd) break;
      this.#pending.delete(stage);
      if (stage.win || this.#isWon(stage)) this.#follow(stage);
    }
  }

  #drop(opening: Stage): void {
    this.all.splice(this.all.indexOf(opening), 1);
    this.#pending.delete(opening);
    this.hasGap ||= !this.rules.isLost(opening.state);
  }

  #standingFor({ state, indifferent }: Variant): Stage | undefined {
    return this.all.find((other) =>
      this.model.slots.every(
        (slot) => other.indifferent.has(slot) || (other.state[slot] === state[slot] && !indifferent.has(slot)),
      ),
    );
  }

  #add(foothold: Foothold, arrivals: readonly Arrivals[] = [arrivalsAt(this.model, foothold)]): void {
    const known = this.#standingFor(foothold);
    if (!known && this.all.length === MAX_STAGES) this.#doubt(foothold.from);
    else {
      const stage = known ?? { ...foothold, crowd: new Crowd(this.model, this.ledger, foothold.state) };
      if (!known) this.all.push(stage);
      for (const some of arrivals) if (stage.crowd.admit(some) || !known) this.#pending.add(stage);
    }
  }

  #doubt(each: Case | null, suspect?: Suspect): void {
    if (each && !this.rules.isListed(each)) this.doubts.set(each, suspect);
    else this.hasGap = true;
  }

  #isWon(stage: Stage): boolean {
    const { wins } = this.rules;
    const win = wins.get(stage.state.join()) ?? this.#winFrom(stage.state);
    if (typeof win === "string") {
      if (stage.from) this.#doubt(stage.from, stage.entry);
      this.#hasMetDeadEnd ||= win === "none" && this.doubts.has(stage.from as Case);
      return false;
    }
    stage.win = win;
    wins.set(stage.state.join(), win);
    this.#followListed(stage, win);
    return true;
  }

  #winFrom(state: State): ReturnType<typeof plan> {
    const { task, budget } = this.model;
    const options = { luck: "best", budget: budget.share(0.2), allows: this.rules.allows } as const;
    const glance = plan(task, state, "win", { ...options, maxStates: STATES_IN_A_GLANCE });
    if (glance !== "undecided") return glance;
    return isSurelyDead(task, state, budget.share(0.1, 1)) ? "none" : plan(task, state, "win", options);
  }

  /** The story goes on past a fatal move, where a win has to make it. */
  #followListed({ state: start, indifferent }: Stage, win: readonly Move[]): void {
    const states = statesAlong(this.model.task, start, win);
    for (const [at, move] of win.entries()) {
      const made = this.ledger.lastingAt(states[at], move);
      if (!made || made.change.weight === "progress") continue;
      const state = states[at + 1];
      if (!this.rules.isListed(made.case) || at === win.length - 1) return;
      this.rules.wins.set(state.join(), win.slice(at + 1));
      this.#add({ state, indifferent, from: made.case });
      return;
    }
  }

  #follow(stage: Stage): void {
    const { model, ledger, rules } = this;
    const { task, bdd } = model;
    const { state, crowd, win = [] } = stage;
    const valuesOf = (slot: Slot): readonly number[] => (!model.isCarried(slot) && crowd.reach.valuesOf(slot)) || [];
    const settled = model.slots.filter((slot) => valuesOf(slot).length === 1);
    const isSo = bdd.all(settled.map((slot) => model.worldIn(null).is(slot, valuesOf(slot)[0])));
    const isOpen = (each: Case): boolean =>
      !rules.isListed(each) && !this.doubts.has(each) && bdd.and(each.where, isSo) !== NEVER;
    let gains: Change[] | undefined;
    const isFollowed = (change: Change, each: Case): boolean => {
      const example = crowd.exampleOf(each, each.where, change.weight === "choice");
      if (example && change.weight === "cut") this.#cut(stage, each);
      if (!example || change.weight === "cut") return true;
      gains ??= crowd.gains();
      return this.#choose(stage, gains, change, each, example.state);
    };
    // A choice that the win makes is easily planned for, and may spare the planning of others like it.
    const states = statesAlong(task, state, win);
    const inWin = win.flatMap((move, at) => ledger.lastingAt(states[at], move)?.change ?? []);
    const changes = new Set([...inWin.filter(({ weight }) => weight !== "progress"), ...ledger.serious]);
    const left: [Change, Case][] = [];
    for (const change of changes)
      for (const each of change.cases) {
        if (this.optional.length > 0) return;
        if (isOpen(each) && !isFollowed(change, each)) left.push([change, each]);
      }
    // Another way to the same residue may have led to its stage by now.
    for (const [change, each] of left) if (isOpen(each) && !isFollowed(change, each)) this.doubts.set(each, undefined);
  }

  #choose(stage: Stage, gains: readonly Change[], change: Change, each: Case, example: State): boolean {
    const outcome = this.#choices.outcomeOf(stage, gains, change, each, example);
    if ("footholds" in outcome) for (const foothold of outcome.footholds) this.#add(foothold, [outcome.arrivals]);
    else if (outcome.optional.length > 0) this.optional = outcome.optional;
    else return false;
    return true;
  }

  #cut(stage: Stage, each: Case): void {
    const { model } = this;
    const landings = this.#landingsOf(stage, each);
    const stragglers = landings && model.waits.includes(each.operator) ? [stage.crowd.stragglersAfter(each)] : [];
    for (const landing of landings ?? []) this.#add(landing, [arrivalsAt(model, landing), ...stragglers]);
  }

  /** Undefined if the cut is in doubt. */
  #landingsOf({ state: near, crowd: { reach: within } }: Stage, each: Case): Foothold[] | undefined {
    const { model, ledger } = this;
    const known = this.#landings.get(within) ?? new Map<Case, Foothold[]>();
    if (known.has(each)) return known.get(each);
    const reachFrom = (landing: Foothold): Reach => {
      const crowd = new Crowd(model, ledger, landing.state);
      crowd.admit(arrivalsAt(model, landing));
      return crowd.reach;
    };
    const search = () => landingsOf(model, ledger, each, { near, within, reachFrom });
    const found = model.within(model.budget.share(0.4), search, NODES_FOR_A_CUT) ?? {};
    if ("landings" in found) {
      this.#landings.set(within, known.set(each, found.landings));
      for (const operator of found.used) this.routines.add(operator);
    } else this.doubts.set(each, found.suspect);
    return known.get(each);
  }
}
