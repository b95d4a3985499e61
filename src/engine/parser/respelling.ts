/** Puts typed words as a name has them: TEACOSY as "tea cosy", KNIVES as "knife", TWO as "2". */

import type { Numeral, WordClass } from "../../story/language/language.ts";
import type { Lexicon } from "./lexicon.ts";
import { plainWord, type Word } from "./words.ts";

/** The most pieces that can be typed as one word. */
export const MAX_PIECES = 4;
/** Of a compound. */
const SHORTEST_PART = 3;
const JOINT = /[-‐–#/]|(?<=^\p{L}{1,2})'(?=\p{L}{3})/u;

/** What hyphens and elisions hold together. */
export const piecesOf = (text: string): string[] =>
  /^\w+$/.test(text) ? [text] : text.split(JOINT).filter((piece) => piece !== "");

const runTogether = (pieces: readonly string[]): string => pieces.join("").replaceAll("'", "");

export interface Respelt {
  words: Word[];
  /** How a word was typed that the name has otherwise. */
  inflection?: "plural" | "singular";
  isOnlyNumber: boolean;
}

export class Respeller {
  /** Each run of the name's pieces, by its letters and by the number that it is. */
  readonly #runs = new Map<string | number, string[]>();

  constructor(
    private readonly lexicon: Lexicon,
    phrases: readonly string[][],
    /** Whether the word may be typed as it is. */
    private readonly belongs: (text: string) => boolean,
    /** Nouns that go by their last part too. */
    private readonly compounds: readonly string[],
    /** The name's own plurals, which no rule of the language need give. */
    private readonly plurals: ReadonlyMap<string, string>,
  ) {
    for (const pieces of phrases.map((texts) => texts.flatMap(piecesOf))) {
      for (let from = 0; from < pieces.length; from++) {
        for (let to = from + 1; to <= Math.min(pieces.length, from + MAX_PIECES); to++) {
          const run = pieces.slice(from, to);
          const letters = runTogether(run);
          const number = lexicon.numberIn(letters)?.value;
          if (!this.#runs.has(letters)) this.#runs.set(letters, run);
          if (number !== undefined) this.#runs.set(number, run);
        }
      }
    }
  }

  /** Undefined if some word is no form of any in the name. */
  respell(typed: readonly Word[]): Respelt | undefined {
    const { lexicon } = this;
    const pieces = typedPieces.get(typed) ?? new TypedPieces(lexicon, typed);
    typedPieces.set(typed, pieces);
    const { words } = pieces;
    const respelt: Respelt = { words: [], isOnlyNumber: true };
    let beginsWithCount = false;
    for (let at = 0; at < words.length; ) {
      if (words[at].pinned) return undefined;
      const { guesses, padding } = pieces.at(at);
      const guess = guesses.find(({ key }) => this.#runs.has(key));
      if (guess) {
        const run = this.#runs.get(guess.key) as string[];
        const isNumber = guess.number !== undefined;
        beginsWithCount ||= respelt.isOnlyNumber && isNumber && !guess.number?.isOrdinal;
        respelt.isOnlyNumber &&= isNumber || run.every((text) => lexicon.isArticle(text));
        respelt.inflection = guess.inflection ?? respelt.inflection;
        respelt.words.push(...run.map(plainWord));
        at += guess.length;
      } else if (this.belongs(words[at].text)) respelt.words.push(words[at++]);
      else if (padding > 0) at += padding;
      else {
        const other = this.#ownPlural(words[at]) ?? this.#compoundOf(guesses);
        if (!other) return undefined;
        respelt.words.push(plainWord(other.noun));
        respelt.inflection = other.inflection ?? respelt.inflection;
        respelt.isOnlyNumber = false;
        at++;
      }
    }
    // TWO LOCKERS are not locker 2.
    return beginsWithCount && respelt.inflection === "plural" ? undefined : respelt;
  }

  #ownPlural({ text }: Word): Inflected | undefined {
    const noun = this.plurals.get(text);
    return noun === undefined ? undefined : { noun, inflection: "plural" };
  }

  #compoundOf(guesses: readonly Guess[]): Inflected | undefined {
    for (const { key, length, inflection } of this.compounds.length > 0 ? guesses : []) {
      if (typeof key !== "string" || length > 1 || inflection === "singular" || key.length < SHORTEST_PART) continue;
      if (this.lexicon.language.isFunctionWord(key)) return undefined;
      const noun = this.compounds.find((each) => each.endsWith(key) && each.length >= key.length + SHORTEST_PART);
      if (noun) return { noun, inflection };
    }
    return undefined;
  }
}

interface Inflected extends Pick<Respelt, "inflection"> {
  noun: string;
}

/** What `length` typed pieces may stand for. */
interface Guess extends Pick<Respelt, "inflection"> {
  key: string | number;
  length: number;
  number?: Numeral;
}

/** The same words are tried on every thing in sight, so what they may stand for is worked out once. */
const typedPieces = new WeakMap<readonly Word[], TypedPieces>();

class TypedPieces {
  readonly words: Word[];
  readonly #known: { guesses: Guess[]; padding: number }[] = [];

  constructor(
    private readonly lexicon: Lexicon,
    typed: readonly Word[],
  ) {
    this.words = lexicon.inPieces(typed);
  }

  at(at: number): { guesses: Guess[]; padding: number } {
    this.#known[at] ??= { guesses: this.#guessesAt(at), padding: this.#paddingAt(at) };
    return this.#known[at];
  }

  /** The longest first. */
  #guessesAt(at: number): Guess[] {
    const guesses: Guess[] = [];
    let start = "";
    for (const [index, { text }] of this.words.slice(at, at + MAX_PIECES).entries()) {
      // LOCKER 1 2 is not locker 12.
      if (/\d$/.test(start) && /^\d/.test(text)) break;
      const [length, key] = [index + 1, start + runTogether([text])];
      const number = this.lexicon.numberIn(key);
      const others = this.lexicon
        .otherFormsOf(text)
        .map((form) => ({ key: start + form.text, length, inflection: form.inflection }));
      // The UNICORN'S HORN is the unicorn horn.
      const owner = this.lexicon.language.ownerIn(text);
      const plain = owner === undefined || at + index === this.words.length - 1 ? [] : [{ key: start + owner, length }];
      guesses.unshift(
        { key, length, number },
        ...(number ? [{ key: number.value, length, number }] : [...others, ...plain]),
      );
      start = key;
    }
    return guesses;
  }

  /** HIS hat, the red ONE, locker NUMBER 2. */
  #paddingAt(at: number): number {
    const { lexicon, words } = this;
    const lengthOf = (kind: WordClass) => lexicon.lengthOf(kind, words, at);
    if (at === words.length - 1) return at > 0 ? lengthOf("@one") : 0;
    return (
      lengthOf("@possessive") ||
      lengthOf("@measure") ||
      (lexicon.numberIn(words[at + 1].text) ? lengthOf("@number") : 0)
    );
  }
}
