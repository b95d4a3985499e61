import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { Operator, State } from "../task/task.ts";
import { assignmentsOf, strideOf } from "../task/writing.ts";
import { Advantage } from "./advantage.ts";
import { type Case, type Change, type Drift, isAstray, isPassed, type Residue } from "./cases.ts";
import type { Model } from "./model.ts";
import { type Duty, type Failure, keepsUp } from "./simulation.ts";

/** A follower that takes this many nodes to describe has drifted too far to keep up. */
const MAX_NODES = 400_000;

/** Weighs residues: does one cost the player nothing, only some other lasting move, or a way back? */
export class Scales {
  /** The operators that some way back, or some detour, relies on. */
  readonly #relied: Set<Operator>;
  /** The operators that can't always be undone. */
  #lasting = new Set<Operator>();
  #weighed: readonly Change[] = [];
  /** The first case of each piece of progress that has to be followed as a choice. */
  readonly #optional = new Set<Case>();
  /** By a change's first case. A verdict stands while the stamp of what must be kept possible is the same. */
  readonly #choices = new WeakMap<Case, { stamp: string; cases: readonly Case[]; upsets: Drift | null }>();
  /** By a change's first case: states in which a follower with its residue could not simply keep up. */
  readonly frictions = new WeakMap<Case, State[]>();
  /** The operators by which some follower catches up. */
  readonly detours = new Set<Operator>();
  readonly #reaches = new Map<string, Reach>();
  readonly #verdicts = new Map<string, boolean>();
  readonly #drifts = new Map<string, Drift | null>();

  constructor(private readonly model: Model) {
    this.#relied = new Set(model.waits);
  }

  /** Whether the residue is progress from states like this one, at any stage of the story. */
  isAlwaysProgress(residue: Residue, before: State): boolean {
    return this.#driftAsProgress(residue, this.#steady(residue, before), []) !== null;
  }

  /** Whether a flag that can be set either way leaves the player no worse off with this value than with the other. */
  isNeverWorse(slot: Slot, value: number): boolean {
    const { model } = this;
    if (model.task.variables[slot].kind !== "flag" || model.invariants.oneWay.has(slot)) return false;
    const key = `${slot} ${value} at once`;
    if (!this.#verdicts.has(key)) {
      const advantage = new Advantage(model, new Map([[slot, value]]));
      this.#verdicts.set(
        key,
        keepsUp(model, advantage, { scope: () => ALWAYS, mayUse: null, mend: () => false }) !== null,
      );
    }
    return this.#verdicts.get(key) as boolean;
  }

  weigh(changes: readonly Change[], cases: readonly Case[]): void {
    const { model } = this;
    const time = model.budget.share(0.5);
    this.#weighed = changes.filter(({ residue }) => !isAstray(model, residue));
    this.#lasting = new Set(cases.flatMap(({ operator, residue }) => (residue.size > 0 ? operator : [])));
    for (const { undo } of cases) for (const move of undo) this.#relied.add(move.operator);
    // The detours of all progress must be known before any choice is tried.
    for (const change of this.#weighed) {
      if (change.cases[0].effort === "by room" || this.#optional.has(change.cases[0])) continue;
      const driftFrom = (from: readonly Case[]): Drift | null =>
        this.#driftAsProgress(change.residue, this.#behind(change), from);
      const upsets = model.within(time.share(0.25), () => driftFrom([]) ?? driftFrom(change.cases));
      if (upsets) Object.assign(change, { weight: "progress", upsets });
    }
    this.#weighTheRest(time);
  }

  /** From now on, these count as progress no more. */
  weighAsChoices(progress: readonly Change[]): void {
    for (const change of progress) {
      this.#optional.add(change.cases[0]);
      change.weight = "cut";
    }
    this.#weighTheRest(this.model.budget.share(0.5));
  }

  /** Whether every choice must leave the player able to use the operator, or to do as well without. */
  readonly isKept = (operator: Operator): boolean => this.#relied.has(operator) || !this.#lasting.has(operator);

  #weighTheRest(time: Budget): void {
    const stamp = `${this.#relied.size} ${this.#lasting.size}`;
    for (const change of this.#weighed.filter(({ weight }) => weight !== "progress")) {
      const [first] = change.cases;
      const earlier = this.#choices.get(first);
      const isCurrent =
        earlier?.stamp === stamp &&
        earlier.cases.length === change.cases.length &&
        earlier.cases.every((each, at) => each === change.cases[at]);
      const upsets = isCurrent
        ? earlier.upsets
        : this.model.within(time.share(0.25), () => this.#upsetsAsChoice(change));
      this.#choices.set(first, { stamp, cases: change.cases, upsets });
      Object.assign(change, { weight: upsets ? "choice" : "cut", upsets: upsets ?? new Map() });
    }
  }

  /** Null if it is no mere choice. The follower uses only what is kept, so that one with another choice can follow in turn. */
  #upsetsAsChoice(change: Change): Drift | null {
    const frictions: State[] = [];
    this.frictions.set(change.cases[0], frictions);
    const advantage = new Advantage(this.model, change.residue, this.#behind(change), "for good");
    const scope = (operator: Operator): Bdd => (this.isKept(operator) ? ALWAYS : NEVER);
    return this.#simulate(advantage, change.cases, { scope, mayUse: this.isKept, frictions }) && advantage.drift;
  }

  /** Null if it is not progress. */
  #driftAsProgress(residue: Residue, behind: Residue, from: readonly Case[]): Drift | null {
    // A count that several rules add to or take from, such as a purse, is never merely ahead.
    const isShared = (slot: Slot): boolean =>
      new Set(
        assignmentsOf(this.model.task)
          .get(slot)
          ?.filter(strideOf)
          .map(({ origin }) => origin),
      ).size > 1;
    if ([...residue.keys()].some(isShared)) return null;
    const key = `${[...residue]} ${[...behind]}`;
    const known = from.length === 0 ? this.#drifts.get(key) : undefined;
    if (known !== undefined) return known;
    const advantage = new Advantage(this.model, residue, behind);
    const detours = this.#simulate(advantage, from, { scope: () => ALWAYS, mayUse: () => true });
    for (const operator of detours ?? []) this.#relied.add(operator);
    const drift = detours && advantage.drift;
    if (from.length === 0) this.#drifts.set(key, drift);
    return drift;
  }

  /** The values that a residue replaces, but for a thing's being in hand or on the floor. */
  #steady(residue: Residue, before: State): Residue {
    const isSteady = (slot: Slot): boolean =>
      !this.model.isCarried(slot) || (before[slot] !== PLAYER && !this.model.task.gloom[before[slot]]);
    return new Map([...residue.keys()].filter(isSteady).map((slot) => [slot, before[slot]]));
  }

  /** Those of them that are the same in every state in which the change is made. */
  #behind({ residue, cases }: Change): Residue {
    const { bdd, invariants } = this.model;
    const isAlways = ([slot, value]: [Slot, number]): boolean =>
      cases.every(
        ({ where, operator }) =>
          !invariants.firmExample(bdd.minus(where, this.model.worldIn(null).is(slot, value)), operator),
      );
    return new Map([...this.#steady(residue, cases[0].example.state)].filter(isAlways));
  }

  /** Whether the player can't come back to a room, whatever else is so. */
  isCutOff(from: Place, to: Place): boolean {
    return !this.#reachFrom([from]).has(HERE, to);
  }

  /** The rooms that the player may still come to from this one. */
  roomsAfter(room: Place): readonly Place[] {
    return this.#reachFrom([room]).valuesOf(HERE) ?? [];
  }

  #reachFrom(rooms: readonly Place[]): Reach {
    const { task, reach } = this.model;
    const key = `${rooms}`;
    if (!this.#reaches.has(key))
      this.#reaches.set(
        key,
        relaxationOf(task).reach((slot) => (slot === HERE ? rooms : (reach.valuesOf(slot) ?? []))),
      );
    return this.#reaches.get(key) as Reach;
  }

  /** What play can come to from the rooms of these cases, whatever else is so. */
  #reachAfter(cases: readonly Case[]): Reach {
    const { reach, bdd } = this.model;
    const isIn = ({ operator, where }: Case, room: Place): boolean =>
      operator.room === null
        ? bdd.and(where, this.model.worldIn(null).is(HERE, room)) !== NEVER
        : operator.room === room;
    const rooms = (reach.valuesOf(HERE) ?? []).filter((room) => cases.some((each) => isIn(each, room)));
    return this.#reachFrom(rooms);
  }

  /** The leader sets out from one of the cases in `from`, so what was over and done with by then still is. */
  #simulate(
    advantage: Advantage,
    from: readonly Case[],
    { scope, mayUse, frictions }: Pick<Duty, "scope" | "mayUse"> & { frictions?: State[] },
  ): Set<Operator> | null {
    const { model } = this;
    const { bdd, invariants } = model;
    if (isAstray(model, advantage.ahead)) return null;
    const within = from.length > 0 ? this.#reachAfter(from) : undefined;
    let sinceThen = ALWAYS;
    const asked = new Set<Slot>();
    const mend = ({ example, after, isAhead }: Failure): boolean => {
      frictions?.push(example.state);
      const before = sinceThen;
      for (const [slot, first] of from.length > 0 ? invariants.oneWay : []) {
        if (example.state[slot] !== first || asked.has(slot)) continue;
        asked.add(slot);
        if (from.every((each) => isPassed(model, slot, each)))
          sinceThen = bdd.minus(sinceThen, model.worldIn(null).is(slot, first));
      }
      if (sinceThen !== before) return true;
      const canWin = (state: State): boolean => relaxationOf(model.task).reach(state).canWin;
      if (after && !frictions && !canWin(after.follower) && canWin(after.leader)) return false;
      return after !== null && advantage.widen(after.leader, after.follower, isAhead);
    };
    const duty: Duty = { scope: (operator) => bdd.and(sinceThen, scope(operator)), mayUse, mend, within };
    const detours = model.within(model.budget, () => keepsUp(model, advantage, duty), MAX_NODES);
    model.budget.check();
    for (const operator of detours ?? []) this.detours.add(operator);
    return detours;
  }
}
