/** Parts the progress that players at a stage may have made into what a choice needs, and what can as well come after it. */

import type { Slot } from "../../story/form.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import type { State } from "../task/task.ts";
import { type Case, type Change, slotsOf, valueIn } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Stage } from "./stages.ts";

/** Progress that every player has made, just once, by the time of the choice. */
interface Need {
  /** They all leave the same residue. */
  ways: Change[];
  /** A one-way variable that nothing else changes first. */
  mark: Slot;
}

/** `gains` is all the progress that the stage's players may have made, and `example` a state in which one makes the case. */
export function needsOf(
  model: Model,
  ledger: Ledger,
  { state, indifferent, crowd }: Stage,
  { gains, each, example }: { gains: readonly Change[]; each: Case; example: State },
): Need[] {
  const needs: Need[] = [];
  for (const [mark, first] of model.invariants.oneWay) {
    if (state[mark] !== first || example[mark] === first || indifferent.has(mark)) continue;
    const ways = gains.filter((gain) => slotsOf(gain).includes(mark) && !ledger.comesAfter(gain, mark));
    const isPlain = (way: Change): boolean =>
      way.upsets.size === 0 && `${[...way.residue]}` === `${[...ways[0].residue]}` && ledger.comesBefore(way, mark);
    if (ways.length === 0 || ways.some((way) => isAmong(needs, way)) || !ways.every(isPlain)) continue;
    const without = model.bdd.and(each.where, model.worldIn(null).is(mark, first));
    if (without === NEVER || !crowd.exampleOf(each, without)) needs.push({ ways, mark });
  }
  return needs;
}

export const isAmong = (needs: readonly Need[], progress: Change): boolean =>
  needs.some(({ ways }) => ways.includes(progress));

/** The state with the residues of all that is needed. Of two that write one variable, the later counts. */
export function withNeedsMet(ledger: Ledger, before: State, needs: readonly Need[]): State {
  const state = before.slice();
  for (const { ways, mark } of needs) {
    const later = needs.filter((other) => ledger.comesAfter(other.ways[0], mark));
    for (const [slot, value] of ways[0].residue)
      if (!later.some((other) => other.ways[0].residue.has(slot))) state[slot] = valueIn(state, value);
  }
  return state;
}

/** Whether the progress may leave something else behind if it is put off until after the choice and its needs. */
export function clashes(ledger: Ledger, gain: Change, choice: Change, needs: readonly Need[]): boolean {
  const own = needs.find(({ ways }) => ways.includes(gain));
  // A residue of one variable is either still there or gone altogether.
  if (!own && gain.residue.size === 1) return false;
  const isOverwritten = [...gain.residue.keys()].every((slot) => choice.residue.has(slot) && !choice.upsets.has(slot));
  const isOutOfOrder = ({ ways, mark }: Need): boolean => {
    if (ways.includes(gain) || !overlaps(gain, ways[0]) || ledger.comesAfter(gain, mark)) return false;
    return !own || !ways.every((way) => ledger.comesAfter(way, own.mark));
  };
  return (!own && overlaps(gain, choice) && !isOverwritten) || needs.some(isOutOfOrder);
}

const overlaps = ({ residue }: Change, other: Change): boolean => slotsOf(other).some((slot) => residue.has(slot));
