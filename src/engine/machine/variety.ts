import { Chance } from "../../core/chance.ts";
import { hashOf } from "../../core/hash.ts";
import type { Story, Text, Variation } from "../../story/form.ts";

/** How often each varied text has been shown, by its index. Once handed out, it is never changed. */
export type Showings = ReadonlyMap<number, number>;

export const NO_SHOWINGS: Showings = new Map();

/** Picks the wordings of varied texts. It keeps apart from the world and the game's chance, so play is the same without it. */
export class Variety {
  seed = 0;
  /** While set, a text repeats the wording that it last had, and does not move on. */
  repeats = false;
  #showings = NO_SHOWINGS;
  /** The same map, until it is handed out. */
  #unshared?: Map<number, number>;

  constructor(private readonly story: Story) {}

  get showings(): Showings {
    this.#unshared = undefined;
    return this.#showings;
  }

  set showings(showings: Showings) {
    this.#unshared = undefined;
    this.#showings = showings;
  }

  next(varied: Variation): Text {
    const shown = this.#showings.get(varied.variation) ?? 0;
    if (this.repeats) return this.#wordingAfter(Math.max(0, shown - 1), varied);
    this.#unshared ??= new Map(this.#showings);
    this.#showings = this.#unshared.set(varied.variation, shown + 1);
    return this.#wordingAfter(shown, varied);
  }

  #wordingAfter(shown: number, { order, variation, wordings }: Variation): Text {
    if (order === "cycle") return wordings[shown % wordings.length];
    if (order === "once") return wordings[Math.min(shown, wordings.length - 1)];
    const ownSeed = hashOf(`${this.seed} ${this.story.variations?.[variation]}`);
    return wordings[new Chance(ownSeed, shown).below(wordings.length)];
  }
}
