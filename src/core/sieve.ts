import { append } from "./collections.ts";

/** What must be among a command's words for an item to fit it: one word out of each of these lists. */
export type Needs = readonly (readonly string[])[];

/** A list this short is quicker to go through than to look up. */
const SHORT = 32;

interface Index {
  /** Positions in the list. */
  byWord: Map<string, number[]>;
  needingNothing: number[];
}

/** Narrows long lists of patterns down to those that some words might fit. A list must not change once it is sifted. */
export class Sieve<Item> {
  readonly #indexes = new WeakMap<readonly Item[], Index>();

  constructor(private readonly needsOf: (item: Item) => Needs) {}

  /** In their order. Some may still not fit. */
  sift(items: readonly Item[], words: readonly (string | { text: string })[]): readonly Item[] {
    if (items.length <= SHORT) return items;
    const { byWord, needingNothing } = this.#indexes.get(items) ?? this.#index(items);
    const found = words.flatMap((word) => byWord.get(typeof word === "string" ? word : word.text) ?? []);
    return [...new Set([...needingNothing, ...found])].sort((a, b) => a - b).map((at) => items[at]);
  }

  /** Files each item under the need that it shares with the fewest others. */
  #index(items: readonly Item[]): Index {
    const needs = items.map(this.needsOf);
    const uses = new Map<string, number>();
    for (const word of needs.flat(2)) uses.set(word, (uses.get(word) ?? 0) + 1);
    const crowding = (need: readonly string[]) => need.reduce((sum, word) => sum + (uses.get(word) ?? 0), 0);

    const index: Index = { byWord: new Map(), needingNothing: [] };
    for (const [at, own] of needs.entries()) {
      const [rarest] = own.toSorted((a, b) => crowding(a) - crowding(b));
      if (rarest) for (const word of rarest) append(index.byWord, word, at);
      else index.needingNothing.push(at);
    }
    this.#indexes.set(items, index);
    return index;
  }
}
