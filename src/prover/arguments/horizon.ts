/** What play can come to from a stage, short of the next choice or cut. */

import type { Slot } from "../../story/form.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import type { State } from "../task/task.ts";
import { boundTo } from "../task/writing.ts";
import type { Case } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Stage } from "./stages.ts";

export class Horizon {
  constructor(
    private readonly model: Model,
    private readonly ledger: Ledger,
  ) {}

  /** The variables that are `kept` never change. Those that are `loose` begin with any value that they have in its reach. */
  from({ state, indifferent }: Stage, kept: Slot[] = [], loose?: { slots: Slot[]; reach: Reach }): Reach {
    const { task, reach } = this.model;
    const { serious, seriousOperators } = this.ledger;
    const start = (slot: Slot): readonly number[] =>
      indifferent.has(slot)
        ? (reach.valuesOf(slot) ?? [])
        : (loose?.slots.includes(slot) && loose.reach.valuesOf(slot)) || [state[slot]];
    const marks = new Set(serious.flatMap(({ residue }) => [...residue.keys()]));
    const pinned = [...marks].filter(
      (slot) =>
        !indifferent.has(slot) && start(slot).length === 1 && this.ledger.isLeftOnlyBy(slot, state[slot], serious),
    );
    const still = [...pinned, ...kept];
    const without = new Set([...seriousOperators, ...still.flatMap((slot) => boundTo(task, slot, state[slot]))]);
    return relaxationOf(task).reach(start, { pinned: new Set(still), without });
  }

  /** Whether some choice or cut may be open within the one reach, and in none of the others. */
  opensMore(wide: Reach, others: readonly Reach[], near: State): boolean {
    const isOpen = ({ where, operator: { room } }: Case, within: Reach): boolean =>
      this.model.invariants.example(where, { room, near: [near], within }) !== null;
    return this.ledger.serious.some(({ cases }) =>
      cases.some((each) => !others.some((narrow) => isOpen(each, narrow)) && isOpen(each, wide)),
    );
  }
}
