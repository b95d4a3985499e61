/** Reads a pattern's words as the parser would read a player's, so that rules match actions and not wording. */

import { append } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import { isDirection } from "../directions.ts";
import type { Story, Token } from "../form.ts";
import { DIRECTION_WORDS } from "../language/english/small-words.ts";
import { type Speech, spellWording, type Wordings } from "../language/pack.ts";
import { formsIn, wordsIn } from "../language/spoken.ts";
import { GRAMMAR, SHORTCUTS } from "../library/grammar.ts";
import type { Span } from "../source/tree.ts";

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
  /** It was written in the words of the story's pack. */
  native?: boolean;
}

interface Wording {
  parts: string[];
  canonical: string[];
}

export const literal = (word: string, at?: Span): Item => ({ token: { match: "word", word }, word, at });

const ACTION_VERBS = new Set(Object.keys(GRAMMAR).map((command) => command.split(" ")[0]));
const MOST_MEANINGS = 16;
const PREPOSITION = /^(?:at|on|in|into|onto|to|with|up|down|off|out|over|under|through|behind)$/;
const SHORTEST_VERB = 3;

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

/** The wordings of one language. */
class Phrasebook {
  /** By first part, in the order in which they win a tie. */
  readonly wordings = new Map<string, Wording[]>();
  readonly #directions = new Map<string, string>();
  /** Prepositions and the like, which are never part of a thing's name here. */
  readonly #particles = new Set<string>();

  constructor(
    tables: Wordings[],
    directions: Record<string, string[]>,
    /** The words that may stand before a name. */
    private readonly padding: ReadonlySet<string>,
    /** The words of a wording that a word of a pattern can be. */
    private readonly meaningsOf: (word: string) => string[] = (word) => [word],
  ) {
    for (const [direction, ways] of Object.entries(directions)) {
      for (const way of [direction, ...ways].map(fold)) this.#directions.set(way, direction);
    }
    for (const way of this.#directions.keys()) this.#particles.add(way);
    for (const [command, wordings] of tables.flatMap((table) => Object.entries(table))) {
      for (const parts of wordings.map(fold).flatMap(spellWording)) {
        append(this.wordings, parts[0], { parts, canonical: command.split(" ") });
        for (const part of parts.slice(1)) this.#particles.add(part);
      }
    }
  }

  /** Those with the fewest words that name no thing. */
  readings(items: Item[]): Reading[] {
    const verbs = [...new Set([...this.meaningsOf(items[0].word ?? ""), "$d"])];
    const readings = verbs
      .flatMap((verb) => this.wordings.get(verb) ?? [])
      .flatMap(({ parts, canonical }): Reading[] => {
        const slots = this.#fit(parts, items);
        if (!slots) return [];
        const strangers = [...slots]
          .filter(([slot, found]) => (slot === "$x" || slot === "$y") && !(found.length === 1 && isThing(found[0])))
          .map(([, found]) => found);
        return [{ items: canonical.flatMap((part) => slots.get(part) ?? [literal(part)]), strangers }];
      });
    const fewest = Math.min(...readings.map(({ strangers }) => strangers.flat().length));
    return readings.filter(({ strangers }) => strangers.flat().length === fewest);
  }

  #fit(parts: string[], items: Item[]): Map<string, Item[]> | undefined {
    if (parts.length === 0) return items.length === 0 ? new Map() : undefined;
    const [part, ...rest] = parts;
    if (!part.startsWith("$")) {
      const isThere = items[0]?.word !== undefined && this.meaningsOf(items[0].word).includes(part);
      return isThere ? this.#fit(rest, items.slice(1)) : undefined;
    }
    for (let length = rest.length === 0 ? items.length : 0; length <= items.length; length++) {
      const filling = this.#fill(part, items.slice(0, length), rest[0]?.startsWith("$") ?? false);
      const slots = filling && this.#fit(rest, items.slice(length));
      if (slots) return slots.set(part, filling);
    }
    return undefined;
  }

  #fill(slot: string, items: Item[], beforeAnotherSlot: boolean): Item[] | undefined {
    if (slot === "$w*") return items;
    if (slot === "$d") {
      const direction = this.#directions.get(wordsOf(items));
      return direction === undefined ? undefined : [literal(direction)];
    }
    const name = items.length > 1 && isAmong(this.padding, items[0]) ? items.slice(1) : items;
    if (name.length === 1 && (isThing(name[0]) || (name === items && name[0].token.match === "anyWords"))) return name;
    // With no preposition after it, nothing tells where a name of the author's own would end.
    if (beforeAnotherSlot) return undefined;
    const isParticle = (word: string) => this.meaningsOf(word).some((each) => this.#particles.has(each));
    const isName =
      name.length > 0 && name.every((item) => item.word !== undefined && (isThing(item) || !isParticle(item.word)));
    return isName ? name : undefined;
  }
}

const isAmong = (words: ReadonlySet<string>, { token, exact }: Item): boolean =>
  token.match === "word" && !exact && words.has(token.word);

const ARTICLES = ["the", "a", "an", "some", "my"];
const CANONICAL = Object.fromEntries(Object.keys(GRAMMAR).map((command) => [command, [command]]));
const IN_ENGLISH = new Phrasebook([CANONICAL, GRAMMAR, SHORTCUTS], DIRECTION_WORDS, new Set(ARTICLES));

export const LIBRARY_VERBS = [...IN_ENGLISH.wordings.keys()].filter((word) => !word.startsWith("$"));

export const isLibraryVerb = (word: string): boolean => IN_ENGLISH.wordings.has(word);

/** Reads patterns that are written in English, or in the story's own language. */
export class PatternReader {
  readonly #native?: Phrasebook;
  readonly #articles: Set<string>;
  readonly #english = new Set<string>();

  constructor(readonly speech?: Speech) {
    const formsOf = formsIn(speech?.forms ?? []);
    const articles = speech?.words.the.map(fold) ?? [];
    this.#articles = new Set([...articles, ...ARTICLES.filter((word) => formsOf(word).length === 0)]);
    if (!speech) return;
    const known = new Set(wordsIn(speech));
    const keys = [speech.commands, speech.extras, speech.words, speech.alone].flatMap((table) => Object.keys(table));
    for (const word of keys.map((key) => key.split(" ")[0])) if (!known.has(word)) this.#english.add(word);
    const small = new Map(Object.entries(speech.words));
    const directions = Object.fromEntries(Object.entries(speech.alone).filter(([word]) => isDirection(word)));
    const wordings = Object.entries(speech.commands).filter(([command]) => !command.includes("$r"));
    const extras = Object.entries(speech.extras).filter(([command]) => !command.includes("$r"));
    this.#native = new Phrasebook(
      [Object.fromEntries([...wordings, ...extras]), { "go $d": ["$d"] }],
      directions,
      new Set([...articles, ...speech.words["@possessive"].map(fold)]),
      (word) => [word, ...formsOf(word), ...(small.get(word) ?? [])].map(fold),
    );
  }

  withoutArticles(items: Item[]): Item[] {
    return items.filter((item, index) => index === 0 || !(isAmong(this.#articles, item) && isThing(items[index + 1])));
  }

  /** The library's commands that these words are a wording of. In a pack, a word may have several meanings. */
  readings(items: Item[]): Reading[] {
    const [english] = IN_ENGLISH.readings(items);
    if (english || !this.#native) return english ? [english] : [];
    const native = [items, ...this.separated(items)].flatMap((each) => this.#native?.readings(each) ?? []);
    return native.map((reading) => ({ ...reading, native: true }));
  }

  /** Whether none of the words is English that the pack would put otherwise. */
  isNative(items: Item[]): boolean {
    const { speech } = this;
    return speech !== undefined && !items.some(({ token }) => token.match === "word" && this.#english.has(token.word));
  }

  /** A verb and prepositions, such as `blow into`. */
  isVerbPhrase([, ...rest]: Item[]): boolean {
    const native = [...(this.speech?.functionWords ?? []), ...(this.speech?.verbLast?.particles ?? [])].map(fold);
    return rest.every(({ word = "" }) => PREPOSITION.test(word) || native.includes(word));
  }

  /** `ausblasen kerze` as `blasen kerze aus`, and `se cacher` as `cacher se`, if the language parts its verbs so. */
  separated([verb, ...rest]: Item[]): Item[][] {
    if (rest[0]?.token.match === "word" && this.speech?.words["@reflexive"].includes(verb.word ?? "")) {
      return [[rest[0], verb, ...rest.slice(1)]];
    }
    const { ending = "", particles = [] } = this.speech?.verbLast ?? {};
    const { word = "" } = verb;
    const particle = particles
      .map(fold)
      .findLast((each) => word.startsWith(each) && word.endsWith(ending) && word.length > each.length + SHORTEST_VERB);
    return particle === undefined ? [] : [[literal(word.slice(particle.length)), ...rest, literal(particle)]];
  }
}
