/** What play can come to from a stage, short of the next choice or cut. */

import type { Slot } from "../../story/form.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { stepsIn } from "../task/steps.ts";
import { boundTo } from "../task/writing.ts";
import { type Case, valueIn } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Stage } from "./stages.ts";

export class Horizon {
  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
  ) {}

  /** The variables that are `kept` never change, and any may also begin with some `more` values. */
  from({ state, indifferent }: Stage, kept: Slot[] = [], more: (slot: Slot) => number[] = () => []): Reach {
    const { task, reach } = this.model;
    const { serious, seriousOperators } = this.ledger;
    const start = (slot: Slot): readonly number[] =>
      indifferent.has(slot) ? (reach.valuesOf(slot) ?? []) : [...new Set([state[slot], ...more(slot)])];
    const marks = new Set(serious.flatMap(({ residue }) => [...residue.keys()]));
    const pinned = [...marks].filter(
      (slot) =>
        !indifferent.has(slot) && start(slot).length === 1 && this.ledger.isLeftOnlyBy(slot, state[slot], serious),
    );
    const still = [...pinned, ...kept];
    const without = new Set([...seriousOperators, ...still.flatMap((slot) => boundTo(task, slot, state[slot]))]);
    return relaxationOf(task).reach(start, { pinned: new Set(still), without });
  }

  /** Whether some choice or cut may be open between this choice and its way back, and not after that. */
  opensInPassing(stage: Stage, { operator, undo, residue }: Case): boolean {
    if (undo.length === 0) return false;
    const { invariants, reach } = this.model;
    const state = stage.state.slice();
    for (const [slot, value] of residue) state[slot] = valueIn(state, value);
    const steps = stepsIn(operator.steps, ...undo.map((move) => move.operator.steps));
    const inPassing = (slot: Slot): number[] => [
      stage.state[slot],
      ...steps.flatMap((step) => {
        if (step.do !== "set" || step.slot !== slot) return [];
        return step.value.op === "value" ? [step.value.value] : (reach.valuesOf(slot) ?? []);
      }),
    ];
    const [after, between] = [undefined, inPassing].map((more) => this.from({ ...stage, state }, [], more));
    const isOpen = ({ where, operator: { room } }: Case, within: Reach): boolean =>
      invariants.example(where, { room, near: [state], within }) !== null;
    return this.ledger.serious.some(({ cases }) => cases.some((each) => isOpen(each, between) && !isOpen(each, after)));
  }
}
