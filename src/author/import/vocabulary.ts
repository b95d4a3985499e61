/** A game keeps only the first letters of its words. This finds whole words that the parser takes for the same. */

import { append } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import { META_WORDS } from "../../core/meta.ts";
import { LISTABLE_WORD } from "../../story/compile/two-words.ts";
import { type Database, EXITS, GO } from "./database.ts";

/** The likelier of two that begin alike comes first. */
const COMMON_VERBS = `take get drop look examine inventory score save quit help open close unlock lock read say light
  enter climb jump walk run follow leave give throw toss wait push pull press move turn wear remove eat drink kill attack
  hit break smash chop cut dig fill pour empty spill rub wave ring tie untie swim fly sail make dam build find listen smell
  feel touch kick knock kiss shoot sleep wake scream yell shout speak tell talk ask call use put pick catch carry hold
  grab release burn ignite unlight extinguish cross search describe locate stop slay play feed buy pay show sit stand
  ride insert lift raise lower shake blow mix wash clean cast batter holler tickle ram poke dive exit rest`.split(
  /\s+/,
);

const COMMON_NOUNS = `inventory game help out away around breath path door window lamp rock wall floor hole water
  fire bridge stairs tree mirror`.split(/\s+/);

const SMALL_WORD = /^(?:the|this|that|there|they|them|with|into|from|here|have|says|which|what|where|you|your)$/;

const META: readonly string[] = Object.values(META_WORDS).flat();

/** The original reads no more of a typed word. */
const LONGEST_WORD = 9;

export class Vocabulary {
  readonly letters: number;
  /** By the index of a group's first entry: the words that lead to it. */
  readonly verbs: Map<number, string[]>;
  readonly nouns: Map<number, string[]>;
  /** The noun that a verb alone is taken to have: the first blank entry. */
  readonly blankNoun: number | undefined;

  constructor(private readonly game: Database) {
    this.letters = Math.min(game.wordLength, LONGEST_WORD);
    const prose = byFrequency([...[...game.items, ...game.rooms].map(({ text }) => text), ...game.messages]);
    const things = byFrequency(game.items.map(({ text }) => text));
    const nouns = (index: number) => [...this.#wordsAround(index), ...things, ...COMMON_NOUNS, ...prose];
    this.nouns = this.#groups(game.nouns, nouns, EXITS, []);
    const verbs = [...COMMON_VERBS, ...prose.filter((word) => !META.includes(word))];
    this.verbs = this.#groups(game.verbs, () => verbs, ["go"], this.#directionWords());
    const blank = game.nouns.findIndex((entry, index) => index > 0 && /^\*?$/.test(entry));
    this.blankNoun = blank < 0 ? undefined : headOf(game.nouns, blank);
  }

  verb(index: number): string | undefined {
    return this.verbs.get(index)?.[0];
  }

  /** The nouns by which GET and DROP know an item. They go by how a group's first entry is spelt, and two can be alike. */
  nounsOfItem(word: string | null): string[] {
    if (word === null) return [];
    return [...this.nouns]
      .filter(([index]) => this.#stem(this.game.nouns[index] ?? "") === this.#stem(word))
      .map(([, [noun]]) => noun);
  }

  isFree(verb: string): boolean {
    const taken = [...[...this.verbs.values()].flat(), ...this.#directionWords()];
    return !taken.some((word) => this.#stem(word) === this.#stem(verb));
  }

  #directionWords(): string[] {
    return EXITS.flatMap((_, at) => this.nouns.get(at + 1) ?? []);
  }

  /** The words of the items that a noun names, and of those that its actions ask about. */
  #wordsAround(index: number): string[] {
    const { items, actions, nouns } = this.game;
    const named = items.filter(({ word }) => word !== null && this.#stem(word) === this.#stem(nouns[index]));
    const asked = actions
      .filter(({ verb, noun }) => verb > 0 && noun === index)
      .flatMap(({ conditions }) => conditions.flatMap(({ code, value }) => (code <= 3 ? (items[value] ?? []) : [])));
    return [named, asked].flatMap((some) => byFrequency(some.map(({ text }) => text)));
  }

  /** `first` are the words of the entries from 1 on. Of entries that begin alike, only the earliest is ever found. */
  #groups(
    entries: string[],
    guesses: (head: number) => string[],
    first: string[],
    shadowing: string[],
  ): Map<number, string[]> {
    const groups = new Map(first.map((word, at) => [GO + at, [word]]));
    const taken = new Set([...first, ...shadowing].map((word) => this.#stem(word)));
    entries.forEach((entry, index) => {
      const written = fold(entry.replace(/^\*/, ""));
      if (index === 0 || !LISTABLE_WORD.test(written) || taken.has(this.#stem(written))) return;
      taken.add(this.#stem(written));
      const head = headOf(entries, index);
      const isWhole = [...written].length < this.letters;
      const guess = isWhole ? written : guesses(head).find((word) => word.startsWith(written));
      append(groups, head, guess ?? written);
    });
    // Alone, a letter may stand for a direction, so it does not lead its group if another word can.
    const rank = (word: string) => (word === "drop" ? 0 : word.length > 1 ? 1 : 2);
    for (const words of groups.values()) words.sort((a, b) => rank(a) - rank(b));
    return groups;
  }

  #stem(word: string): string {
    return [...fold(word)].slice(0, this.letters).join("");
  }
}

/** An entry with a star is a synonym of the nearest one before it that has none. */
function headOf(entries: string[], index: number): number {
  let head = index;
  while (head > 1 && entries[head].startsWith("*")) head--;
  return head;
}

function byFrequency(texts: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of fold(texts.join(" ")).match(/\p{L}+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const ranked = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a.length - b.length);
  return ranked.map(([word]) => word).filter((word) => !SMALL_WORD.test(word));
}
