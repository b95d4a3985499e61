/** What a save knows a variable by when an edit has changed its key, or given that key to another. */

import { fold } from "../../core/fold.ts";
import { hashOf } from "../../core/hash.ts";
import type { Slot, Variable } from "../form.ts";
import type { Node } from "../source/tree.ts";

/** What may be said of a variable, from the most telling to the least. An empty feature says nothing. */
export interface Features {
  /** Variables are told apart only from those with the same purpose. */
  purpose: string;
  key: string;
  others?: string[];
  /** The block or the declaration, with no mention of its own id. */
  body: string;
}

/** Every key and value in the node, folded, with `id` blanked out wherever it stands as a word. */
export function wordsIn(node: Node | undefined, id?: string): string {
  if (node?.kind === "list") return node.items.map((item) => wordsIn(item, id)).join(" ");
  if (node?.kind === "table")
    return node.entries.map(({ key, value }) => `${fold(key.text)}: ${wordsIn(value, id)}`).join(" ");
  const text = node?.kind === "scalar" ? fold(node.text) : "";
  return id === undefined ? text : text.replace(/[\p{L}\p{M}\p{N}_]+/gu, (word) => (word === id ? "" : word));
}

export class Signs {
  readonly #features = new Map<Slot, number[]>();

  add(slot: Slot, { purpose, key, others = [], body }: Features): void {
    const hashes = [key, body, ...others].map((text, index) => (text ? hashOf(`${purpose} ${index} ${text}`) : 0));
    this.#features.set(slot, hashes);
  }

  /** For a variable whose key is made of the id of what `body` declares. */
  addDeclared(slot: Slot, purpose: string, id: string, body: Node): void {
    this.add(slot, { purpose, key: id, body: `${wordsIn(body, id)}.` });
  }

  /**
   * A feature is a sign only if no other variable has it, so a save never takes a block that was there all along for
   * one that has gone. Twins go by their order, for as long as there are as many of them.
   */
  giveTo(variables: Variable[]): void {
    const holders = new Map<number, Map<Slot, number>>();
    for (const [slot, features] of this.#features) {
      for (const feature of features) {
        const twins = holders.get(feature) ?? new Map();
        holders.set(feature, twins.set(slot, twins.size));
      }
    }
    for (const [slot, features] of this.#features) {
      const own = features.filter((feature) => feature !== 0 && holders.get(feature)?.size === 1);
      const shared = features.slice(0, 2).flatMap((feature) => {
        const twins = holders.get(feature);
        return twins && twins.size > 1 ? [hashOf(`${feature} ${twins.get(slot)} of ${twins.size}`)] : [];
      });
      variables[slot].signs = [...own, ...shared].map((hash) => hash.toString(36)).join(" ");
    }
  }
}
