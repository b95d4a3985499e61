import type { Slot } from "../../story/form.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS } from "../symbolic/diagrams.ts";
import { codeAt, type Field, withCode } from "../symbolic/encoding.ts";
import type { State } from "../task/task.ts";
import { Advantage } from "./advantage.ts";
import type { Model } from "./model.ts";
import { type Failure, keepsUp } from "./simulation.ts";

/**
 * Those of the variables that can have any values at all, and leave the player able to do all that they can in the state.
 * The same then holds of every state that keeps `within` those values.
 */
export function indifferentAmong(
  model: Model,
  state: State,
  slots: ReadonlySet<Slot>,
  within: Reach = relaxationOf(model.task).reach(state),
): Set<Slot> {
  const { encoding } = model;
  const advantage = new Advantage(model);
  for (const slot of slots) advantage.drift.set(slot, null);
  const mend = ({ example: { point, set } }: Failure): boolean => {
    const tested = encoding.fieldsIn(set);
    const twins = [...advantage.drift.keys()]
      .map((slot) => encoding.twins.get(slot) as Field)
      .filter((twin) => tested.has(twin));
    const own = (twin: Field): number => codeAt(point, encoding.fields.get(twin.slot as Slot) as Field);
    const culprit =
      twins.find((twin) => !encoding.contains(set, withCode(point, twin, own(twin)))) ??
      twins.find((twin) => codeAt(point, twin) !== own(twin));
    for (const slot of culprit ? [culprit.slot as Slot] : [...advantage.drift.keys()]) advantage.drift.delete(slot);
    advantage.version++;
    return true;
  };
  keepsUp(model, advantage, {
    scope: () => ALWAYS,
    within,
    near: [state],
    mayUse: null,
    mend,
  });
  return new Set(advantage.drift.keys());
}
