import { append } from "../../core/collections.ts";
import { HERE, type Slot } from "../../story/form.ts";
import type { Bdd } from "../symbolic/diagrams.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import type { Move, Operator, State } from "../task/task.ts";
import type { Lucky, Model } from "./model.ts";
import type { Effort } from "./undoing.ts";

/** The variables that stay changed, with their new values. NEARBY is the player's room. */
export type Residue = ReadonlyMap<Slot, number>;

/** For some variables, the values that one state may have in place of another's. Null is any. */
export type Drift = ReadonlyMap<Slot, readonly number[] | null>;

/** What an operator does in one set of states: after it, the moves of `undo` put back all but the residue. */
export interface Case {
  operator: Operator;
  /** The states before it, and its draws. */
  where: Bdd;
  undo: readonly Lucky[];
  residue: Residue;
  /** One of those states. */
  example: { state: State };
  /** The move and the way back, as they are made in the example. */
  played: readonly Move[];
  /** How hard a way back was looked for. */
  effort: Effort;
}

/**
 * `progress`: the player can still do all that they could before. `choice`: some other lasting move is lost, but all
 * that could be undone still can. `cut`: not even that is known.
 */
export type Weight = "progress" | "choice" | "cut";

/** The cases that leave the same residue, at the same stage of the story. */
export interface Change {
  residue: Residue;
  cases: Case[];
  weight: Weight;
  /** For a choice or progress: the other variables that it may change, and to what. */
  upsets: Drift;
}

export function changesOf(model: Model, cases: readonly Case[]): Change[] {
  const groups = new Map<string, Case[]>();
  for (const each of cases.filter(({ residue }) => residue.size > 0)) {
    const tested = model.slotsIn(each.where);
    append(groups, `${[...each.residue]} ${tested.filter((slot) => isPassed(model, slot, each)).sort()}`, each);
  }
  return [...groups.values()].map((group) => ({
    residue: group[0].residue,
    cases: group,
    weight: "cut",
    upsets: new Map(),
  }));
}

/** Whether a one-way variable has always left its first value by the time of a case. */
export function isPassed(model: Model, slot: Slot, { operator, where, example }: Case): boolean {
  const first = model.invariants.oneWay.get(slot);
  if (first === undefined || example.state[slot] === first) return false;
  return !model.invariants.example(model.bdd.and(where, model.worldIn(null).is(slot, first)), operator);
}

export const slotsOf = ({ residue, upsets }: Change): Slot[] => [...residue.keys(), ...upsets.keys()];

export const valueIn = (state: State, value: number): number => (value === NEARBY ? state[HERE] : value);

/** Whether it leaves the player elsewhere, or a thing wherever the player happens to be. No follower is simply ahead by that. */
export const isAstray = (model: Model, residue: Residue): boolean =>
  residue.has(HERE) || [...residue].some(([slot, value]) => value === NEARBY && model.isCarried(slot));

/** Where a variable has the value that a residue gives it. */
export const hasValue = (world: SymbolicWorld, slot: Slot, value: number): Bdd =>
  value === NEARBY ? world.values.equal(world.get(slot), world.get(HERE)) : world.is(slot, value);
