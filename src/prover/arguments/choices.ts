/** Works out the stages that a choice leads to. It does the most harm when it is made with no more progress than it needs. */

import type { Slot } from "../../story/form.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, State } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { type Case, type Change, slotsOf, valueIn } from "./cases.ts";
import type { Arrivals } from "./crowd.ts";
import { indifferentAmong } from "./indifference.ts";
import type { Ledger } from "./ledger.ts";
import { mendersAmong } from "./menders.ts";
import type { Model } from "./model.ts";
import { clashes, isAmong, needsOf, withNeedsMet } from "./needs.ts";
import type { Foothold, Stage, Suspect, Variant } from "./stages.ts";

export type Outcome =
  | { footholds: Foothold[]; arrivals: Arrivals }
  /** The choice can't be followed yet. This progress, if any, has a bearing on it and has to be followed as a choice itself. */
  | { optional: Change[] };

const NODES_FOR_INDIFFERENCE = 1_500_000;
/** A choice that may upset variables which matter leads to a stage for each way in which it may leave them. */
const MAX_VARIANTS = 128;

export class Choices {
  /** For each choice, by the state that it leaves and the variables that are indifferent. */
  readonly #variants = new Map<Change, Map<string, Variant[]>>();

  /** `isStage` tells whether some stage stands for a state already. */
  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
    private readonly isStage: (variant: Variant) => boolean,
  ) {}

  /** `gains` are those of the stage's crowd, and `example` is a member that makes the case. */
  outcomeOf(stage: Stage, gains: readonly Change[], change: Change, each: Case, example: State): Outcome {
    const { model, ledger } = this;
    const { state: before, indifferent, crowd } = stage;
    // Where the choice alone leads to a stage, what it needs can be left as progress like any other.
    const isKnown = change.upsets.size === 0 && this.isStage({ state: withResidue(before, change), indifferent });
    const needs = isKnown ? [] : needsOf(model, ledger, stage, { gains, each, example });
    const state = withResidue(withNeedsMet(ledger, before, needs), change);
    const clashing = gains.filter((gain) => clashes(ledger, gain, change, needs));
    const variants = clashing.length === 0 && this.#variantsOf({ state, indifferent }, change);
    if (!variants) return { optional: clashing };

    // What breaks an invariant is never reached, unless progress can put it right.
    const spare = gains.filter((gain) => !isAmong(needs, gain));
    const broken = variants.map((variant) => this.#brokenBy(variant.state, before, change));
    const menders = variants.flatMap((variant, at) =>
      broken[at]
        ? spare.filter((gain) => slotsOf(gain).some((slot) => broken[at]?.includes(slot)))
        : mendersAmong(model, spare, { before, choice: change, variant }),
    );
    const possible = variants.filter((_, at) => !broken[at]);
    const isNew = menders.length > 0 || !possible.every(this.isStage);
    const way = isNew ? this.#wayTo(stage, each, (progress) => isAmong(needs, progress)) : undefined;
    if (way === null) return { optional: this.#lacking(stage, spare, each) };
    const isUnclear = variants.some((variant, at) => broken[at]?.some((slot) => variant.indifferent.has(slot)));
    if (menders.length > 0 || isUnclear) return { optional: menders };
    return {
      footholds: possible.map((variant) => ({ ...variant, from: each, entry: way?.entry })),
      arrivals: { values: crowd.valuesAfter(each, state), gains: spare },
    };
  }

  /** The variables of an invariant that the state breaks, if it does. */
  #brokenBy(state: State, reference: State, { upsets }: Change): Slot[] | undefined {
    const { invariants, slots } = this.model;
    const broken =
      invariants.brokenBy(state, slots) ??
      (upsets.size > 0 ? invariants.against(state, reference, [...upsets.keys()]) : undefined);
    return broken === undefined ? undefined : this.model.slotsIn(broken);
  }

  /**
   * One for each way in which the choice may leave the variables that it upsets. Null if they are too many, or one makes
   * an indifferent variable matter.
   */
  #variantsOf(next: Variant, change: Change): Variant[] | null {
    const { model } = this;
    const { state } = next;
    const optionsOf = (slot: Slot): readonly number[] | undefined => {
      const options = change.upsets.get(slot)?.map((value) => valueIn(state, value)) ?? model.reach.valuesOf(slot);
      return options ? [...new Set([state[slot], ...options])] : undefined;
    };
    const upsets = [...change.upsets.keys()].filter(
      (slot) => !next.indifferent.has(slot) && optionsOf(slot)?.length !== 1,
    );
    if (upsets.length === 0) return [next];
    const known = this.#variants.get(change) ?? new Map<string, Variant[]>();
    const key = `${state} ${[...next.indifferent]}`;
    if (!known.has(key)) {
      const indifferent = this.#loosened(next, upsets, optionsOf);
      if ([...next.indifferent].some((slot) => !indifferent.has(slot))) return null;
      let states = [state];
      for (const slot of upsets.filter((each) => !indifferent.has(each))) {
        const values = optionsOf(slot);
        if (!values || states.length * values.length > MAX_VARIANTS) return null;
        states = states.flatMap((one) => values.map((value) => one.with(slot, value)));
      }
      const variants = states.map((one) => ({ state: one, indifferent }));
      this.#variants.set(change, known.set(key, variants));
    }
    return known.get(key) as Variant[];
  }

  /** Those of the indifferent and the upset variables that make no difference, whichever options the upset ones take. */
  #loosened(
    { state, indifferent }: Variant,
    upsets: readonly Slot[],
    optionsOf: (slot: Slot) => readonly number[] | undefined,
  ): ReadonlySet<Slot> {
    const { model } = this;
    const all = new Set([...indifferent, ...upsets]);
    if (this.isStage({ state, indifferent: all })) return all;
    // Nothing is proved of a state that breaks an invariant, so it can't stand for those that keep it.
    const wished = model.invariants.brokenBy(state, model.slots) === undefined ? all : indifferent;
    const within = relaxationOf(model.task).reach(
      (slot) => (upsets.includes(slot) && optionsOf(slot)) || [state[slot]],
    );
    const proof = () => indifferentAmong(model, state, wished, within);
    return model.within(model.budget, proof, NODES_FOR_INDIFFERENCE) ?? new Set();
  }

  /** The case may take progress that only some ways to it need, or that an earlier choice has put out of reach. */
  #lacking(stage: Stage, spare: readonly Change[], each: Case): Change[] {
    const { task } = this.model;
    const way = this.#wayTo(stage, each, () => true);
    if (way) {
      const states = statesAlong(task, stage.state, way.moves);
      const made = way.moves.map((move, at) => this.ledger.lastingAt(states[at], move)?.change);
      return spare.filter((gain) => made.includes(gain));
    }
    const onward = relaxationOf(task).reach(stage.state);
    return spare.filter(({ residue }) =>
      [...residue].some(([slot, value]) => !onward.has(slot, valueIn(stage.state, value))),
    );
  }

  /** Plays from the stage to the case, with only such progress as `mayMake` allows. */
  #wayTo(stage: Stage, each: Case, mayMake: (progress: Change) => boolean): { moves: Move[]; entry: Suspect } | null {
    const { model, ledger } = this;
    const { task, budget, invariants } = model;
    const { operator, where } = each;
    const allows = (before: State, _: State, move: Move): boolean => {
      const change = ledger.lastingAt(before, move)?.change;
      return !change || (change.weight === "progress" && mayMake(change));
    };
    let { state } = stage;
    const moves: Move[] = [];
    const wanted = new Set<Slot>();
    for (let goal = conditionOf(operator), tries = 0; tries < 4; tries++) {
      const options = { luck: "best", budget: budget.share(0.1), allows, maxStates: 150 } as const;
      const leg = plan(task, state, { holds: goal }, options);
      if (typeof leg === "string") return null;
      moves.push(...leg);
      state = statesAlong(task, state, leg)[leg.length];
      const example = invariants.firmExample(where, { room: operator.room, near: [state], within: stage.crowd.reach });
      if (!example) return null;
      if (example.strays.length === 0)
        return { moves, entry: { state, move: model.moveAt(example.point, operator, state) } };
      // What was put right before must stay so, or one leg would undo another.
      for (const slot of example.strays) wanted.add(slot);
      goal = all([conditionOf(operator), ...[...wanted].map((slot) => isValue(slot, example.state[slot]))]);
    }
    return null;
  }
}

const withResidue = (state: State, { residue, upsets }: Change): State =>
  state.map((old, slot) => (upsets.has(slot) ? old : valueIn(state, residue.get(slot) ?? old)));
