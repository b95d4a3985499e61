/** Parts the progress that players at a stage may have made into what a choice needs, and what can as well come after it. */

import type { Slot } from "../../story/form.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import type { State } from "../task/task.ts";
import { type Case, type Change, valueIn } from "./cases.ts";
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

export class Needs {
  readonly #needs: Need[] = [];

  /** `gains` is all the progress that the stage's players may have made, and `example` a state in which one makes the choice. */
  constructor(
    model: Model,
    private readonly ledger: Ledger,
    private readonly stage: Stage,
    private readonly gains: readonly Change[],
    each: Case,
    example: State,
  ) {
    const { state, indifferent, crowd } = stage;
    for (const [mark, first] of model.invariants.oneWay) {
      if (state[mark] !== first || example[mark] === first || indifferent.has(mark)) continue;
      const ways = gains.filter((gain) => slotsOf(gain).includes(mark) && !ledger.comesAfter(gain, mark));
      const isPlain = (way: Change): boolean =>
        way.upsets.size === 0 && `${[...way.residue]}` === `${[...ways[0].residue]}` && ledger.comesBefore(way, mark);
      if (ways.length === 0 || ways.some((way) => this.has(way)) || !ways.every(isPlain)) continue;
      const without = model.bdd.and(each.where, model.worldIn(null).is(mark, first));
      if (without === NEVER || !crowd.exampleOf(each, without)) this.#needs.push({ ways, mark });
    }
  }

  has(progress: Change): boolean {
    return this.#needs.some(({ ways }) => ways.includes(progress));
  }

  /** The stage's state with the residues of all that is needed. Of two that write one variable, the later counts. */
  get met(): State {
    const state = this.stage.state.slice();
    for (const { ways, mark } of this.#needs) {
      const later = this.#needs.filter((other) => this.ledger.comesAfter(other.ways[0], mark));
      for (const [slot, value] of ways[0].residue)
        if (!later.some((other) => other.ways[0].residue.has(slot))) state[slot] = valueIn(state, value);
    }
    return state;
  }

  /** The progress that may leave something else behind if it is put off until after the choice and its needs. */
  clashesWith(choice: Change): Change[] {
    const isOverwritten = (gain: Change): boolean =>
      [...gain.residue.keys()].every((slot) => choice.residue.has(slot) && !choice.upsets.has(slot));
    const isOutOfOrder = (gain: Change, { ways, mark }: Need): boolean => {
      if (ways.includes(gain) || !overlaps(gain, ways[0]) || this.ledger.comesAfter(gain, mark)) return false;
      const own = this.#needs.find((need) => need.ways.includes(gain));
      return !own || !ways.every((way) => this.ledger.comesAfter(way, own.mark));
    };
    return this.gains.filter((gain) => {
      // A residue of one variable is either still there or gone altogether.
      if (!this.has(gain) && gain.residue.size === 1) return false;
      const isHalved = !this.has(gain) && overlaps(gain, choice) && !isOverwritten(gain);
      return isHalved || this.#needs.some((need) => isOutOfOrder(gain, need));
    });
  }
}

export const slotsOf = ({ residue, upsets }: Change): Slot[] => [...residue.keys(), ...upsets.keys()];

const overlaps = ({ residue }: Change, other: Change): boolean => slotsOf(other).some((slot) => residue.has(slot));
