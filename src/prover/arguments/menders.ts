/**
 * A player who made a choice late is as well off as one who made it early, and then the same progress piece by piece.
 * But progress is proved harmless only where the invariants hold, and a state between those two may never be played.
 */

import { HERE, type Slot } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { Field } from "../symbolic/encoding.ts";
import { readingOf } from "../task/reading.ts";
import type { State } from "../task/task.ts";
import { type Change, slotsOf, valueIn } from "./cases.ts";
import type { Model } from "./model.ts";
import type { Variant } from "./stages.ts";

/**
 * The progress that may put right an invariant which is broken only because the choice, and all that it needs, were
 * made early. They lead from the state `before` to the variant, and `spare` is the progress that is put off.
 */
export function mendersAmong(
  model: Model,
  spare: readonly Change[],
  { before, choice, variant }: { before: State; choice: Change; variant: Variant },
): Change[] {
  const { bdd, encoding, invariants, task } = model;
  const { state, indifferent } = variant;
  const atStake = spare.length > 0 ? invariants.entangling() : [];
  if (atStake.length === 0) return [];
  const world = model.worldIn(null);
  const early = model.slots.filter((slot) => state[slot] !== before[slot] || slotsOf(choice).includes(slot));
  const isFinal = (slot: Slot): boolean => choice.residue.has(slot) && !choice.upsets.has(slot);
  const isLeftBy = ({ residue, upsets }: Change, slot: Slot): Bdd => {
    const values = upsets.has(slot) ? upsets.get(slot) : [residue.get(slot) as number];
    return values ? bdd.any(values.map((value) => world.is(slot, valueIn(state, value)))) : ALWAYS;
  };
  const rangeOf = (slot: Slot): Bdd => {
    const writers = isFinal(slot) ? [] : spare.filter((gain) => slotsOf(gain).includes(slot));
    const values = [world.is(slot, state[slot]), ...writers.map((gain) => isLeftBy(gain, slot))];
    return indifferent.has(slot) ? ALWAYS : bdd.any(values);
  };
  const lighting = readingOf(task).ofTerm({ op: "dark", room: null });
  const forget = (set: Bdd, slot: Slot): Bdd => {
    const fields = [encoding.fields.get(slot) as Field, ...(lighting.has(slot) ? [encoding.darkness] : [])];
    return bdd.exists(set, bdd.all(fields.flatMap(({ levels }) => levels.map((level) => bdd.bit(level)))));
  };

  const named = new Set([HERE, ...atStake.flatMap((invariant) => model.slotsIn(invariant))]);
  const others = bdd.all([...named].filter((slot) => !early.includes(slot)).map(rangeOf));
  const sound = atStake.reduce((set, invariant) => bdd.and(set, invariant), others);
  const inRange = bdd.all(early.map(rangeOf));
  const broken = bdd.minus(bdd.and(early.reduce(forget, sound), inRange), sound);
  if (broken === NEVER) return [];
  const mends = (gain: Change): boolean => {
    const leadingTo = (set: Bdd, slot: Slot): Bdd => {
      const changed = forget(bdd.and(set, isLeftBy(gain, slot)), slot);
      return gain.upsets.has(slot) || early.includes(slot) ? bdd.or(set, changed) : changed;
    };
    const own = slotsOf(gain).filter((slot) => !isFinal(slot));
    return bdd.and(broken, own.reduce(leadingTo, sound)) !== NEVER;
  };
  return spare.filter(mends);
}
