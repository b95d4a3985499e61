/** Reads a pattern's words as the parser would read a player's, so that rules match actions and not wording. */

import { append } from "../../core/collections.ts";
import type { Story, Token } from "../form.ts";
import { DIRECTION_WORDS } from "../language/english/small-words.ts";
import { GRAMMAR, SHORTCUTS } from "../library/grammar.ts";
import type { Span } from "../source/tree.ts";
import { spellOut } from "../syntax/pattern.ts";

/** One word of a pattern. */
export interface Item {
  token: Token;
  /** Folded; absent where it can't be a word of the grammar: a capture, or `locket?`. */
  word?: string;
  /** Absent where the grammar supplied it. */
  at?: Span;
  /** Written in quotes, so never a thing or a slip for one. */
  exact?: boolean;
  /** Which of the directions that `$d:direction` stands for. */
  direction?: number;
}

export interface Reading {
  items: Item[];
  /** What stands where the library wants a thing, and is no thing. */
  strangers: Item[][];
}

interface Wording {
  parts: string[];
  canonical: string[];
}

const ARTICLES = new Set(["the", "a", "an", "some", "my"]);

export const literal = (word: string, at?: Span): Item => ({ token: { match: "word", word }, word, at });

const DIRECTION_BY_WORDS = new Map(
  Object.entries(DIRECTION_WORDS).flatMap(([direction, others]) =>
    [direction, ...others].map((words) => [words, direction] as const),
  ),
);

/** By first part. Canonical commands come first, so that they win a tie. */
const WORDINGS = new Map<string, Wording[]>();
/** Prepositions and the like, which are never part of a thing's name here. */
const PARTICLES = new Set(DIRECTION_BY_WORDS.keys());
for (const [canonical, wording] of [
  ...Object.keys(GRAMMAR).map((command) => [command, command]),
  ...Object.entries(GRAMMAR).flatMap(([command, others]) => others.map((other) => [command, other])),
  ...Object.entries(SHORTCUTS).flatMap(([command, others]) => others.map((other) => [command, other])),
]) {
  for (const parts of spellOut(wording.split(" ").map((part) => part.split("|")))) {
    append(WORDINGS, parts[0], { parts, canonical: canonical.split(" ") });
    for (const part of parts.slice(1)) PARTICLES.add(part);
  }
}

export const LIBRARY_VERBS = [...WORDINGS.keys()].filter((word) => !word.startsWith("$"));

export const isLibraryVerb = (word: string): boolean => WORDINGS.has(word);

const ACTION_VERBS = new Set(Object.keys(GRAMMAR).map((command) => command.split(" ")[0]));
const MOST_MEANINGS = 16;

/** The story's own `words`. A synonym may stand for several, as Spanish `en` does for `in` and `on`. */
export class Synonyms {
  readonly #keys = new Map<string, string[]>();
  /** First words that no synonym takes over. */
  readonly #reserved: Set<string>;
  #longest = 0;

  constructor(
    { words, parser }: Pick<Story, "words" | "parser">,
    readonly itemFor: (word: string) => Item,
  ) {
    this.#reserved = parser === "literal" ? new Set() : ACTION_VERBS;
    for (const { word, synonyms } of words) {
      for (const synonym of synonyms) {
        append(this.#keys, synonym, word);
        this.#longest = Math.max(this.#longest, synonym.split(" ").length);
      }
    }
  }

  /** Each way of putting keys in their synonyms' stead, longest first. A thing's id stays the thing. */
  replace(items: Item[]): Item[][] {
    let meanings: Item[][] = [[]];
    for (let index = 0; index < items.length; ) {
      const item = items[index];
      let length = Math.min(this.#longest, items.length - index);
      const phrase = () => wordsOf(items.slice(index, index + length));
      while (length > 0 && !this.#keys.has(phrase())) length--;
      const stays = index === 0 ? this.#reserved.has(item.word ?? "") : item.token.match === "thing" || item.exact;
      const keys = length === 1 && stays ? undefined : this.#keys.get(phrase());
      const options = keys
        ?.slice(0, MOST_MEANINGS)
        .map((key) => key.split(" ").map(index === 0 ? (word) => literal(word) : this.itemFor)) ?? [[item]];
      meanings = meanings.flatMap((start) => options.map((option) => [...start, ...option])).slice(0, MOST_MEANINGS);
      index += keys ? length : 1;
    }
    return meanings;
  }
}

export function wordsOf(items: Item[]): string {
  return items.map(({ word }) => word ?? "$").join(" ");
}

const isThing = (item: Item | undefined): boolean => item?.token.match === "thing" || item?.token.match === "anyThing";
const isArticle = (item: Item): boolean => item.token.match === "word" && !item.exact && ARTICLES.has(item.token.word);

export function withoutArticles(items: Item[]): Item[] {
  return items.filter((item, index) => index === 0 || !(isArticle(item) && isThing(items[index + 1])));
}

/** The library's command that these words are a wording of, if any. */
export function readAsLibrary(items: Item[]): Reading | undefined {
  let best: Reading | undefined;
  for (const { parts, canonical } of [...(WORDINGS.get(items[0].word ?? "") ?? []), ...(WORDINGS.get("$d") ?? [])]) {
    const slots = fit(parts, items);
    if (!slots) continue;
    const strangers = [...slots]
      .filter(([slot, found]) => (slot === "$x" || slot === "$y") && !(found.length === 1 && isThing(found[0])))
      .map(([, found]) => found);
    if (best && best.strangers.flat().length <= strangers.flat().length) continue;
    best = { items: canonical.flatMap((part) => slots.get(part) ?? [literal(part)]), strangers };
  }
  return best;
}

function fit(parts: string[], items: Item[]): Map<string, Item[]> | undefined {
  if (parts.length === 0) return items.length === 0 ? new Map() : undefined;
  const [part, ...rest] = parts;
  if (!part.startsWith("$")) return items[0]?.word === part ? fit(rest, items.slice(1)) : undefined;
  for (let length = rest.length === 0 ? items.length : 0; length <= items.length; length++) {
    const filling = fill(part, items.slice(0, length), rest[0]?.startsWith("$") ?? false);
    const slots = filling && fit(rest, items.slice(length));
    if (slots) return slots.set(part, filling);
  }
  return undefined;
}

function fill(slot: string, items: Item[], beforeAnotherSlot: boolean): Item[] | undefined {
  if (slot === "$w*") return items;
  if (slot === "$d") {
    const direction = DIRECTION_BY_WORDS.get(wordsOf(items));
    return direction === undefined ? undefined : [literal(direction)];
  }
  if (items.length === 1 && (isThing(items[0]) || items[0].token.match === "anyWords")) return items;
  // With no preposition after it, nothing tells where a name of the author's own would end.
  if (beforeAnotherSlot) return undefined;
  const name = items.length > 1 && isArticle(items[0]) ? items.slice(1) : items;
  const isName =
    name.length > 0 && name.every((item) => item.word !== undefined && (isThing(item) || !PARTICLES.has(item.word)));
  return isName ? name : undefined;
}
