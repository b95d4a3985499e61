import { fold } from "../../core/fold.ts";
import type { Story } from "../../story/form.ts";
import { languageOf } from "../../story/language/index.ts";
import type { Language, Numeral } from "../../story/language/language.ts";
import { spellWording } from "../../story/language/pack.ts";
import { formsIn, wordsIn } from "../../story/language/spoken.ts";
import { storyPatterns } from "./forms.ts";
import { piecesOf } from "./respelling.ts";
import { isMark, splitLine, splitPhrase, type Word } from "./words.ts";

/** One way to type a word, which may itself be several words. */
export interface Spelling {
  texts: readonly string[];
  /** It comes from the story's `words`. */
  added: boolean;
}

/** The same word in the other number. `inflection` is that of the word that it is another form of. */
export interface OtherForm {
  text: string;
  inflection: "plural" | "singular";
}

/** Players can type any number of different words, so those remembered are limited. */
const MAX_REMEMBERED = 2000;

/** The ways to type each canonical word: the library's, and those that the story adds. */
export class Lexicon {
  readonly language: Language;
  /** The story's synonyms, by the word or words that they stand for. */
  readonly synonyms = new Map<string, string[]>();
  readonly #spellings = new Map<string, Spelling[]>();
  readonly #alone = new Map<string, Spelling[]>();
  /** The words of the story's patterns and synonyms. */
  readonly #own = new Set<string>();
  readonly #ownFormsOf: (word: string) => readonly string[];
  readonly #otherForms = new Map<string, OtherForm[]>();
  readonly #articles: Set<string>;
  readonly #meanings = new Map<string, { texts: string[]; word: string }[]>();

  constructor(story: Story) {
    this.language = languageOf(story);
    this.#ownFormsOf = formsIn(story.speech?.ownForms ?? []);
    for (const { tokens } of this.language.isCanonical ? [] : storyPatterns(story)) {
      for (const token of tokens) if (token.match === "word") this.#own.add(token.word);
    }
    for (const { word, synonyms } of story.words) {
      this.synonyms.set(word, [...(this.synonyms.get(word) ?? []), ...synonyms]);
      for (const texts of synonyms.map(splitPhrase)) {
        for (const text of texts) this.#own.add(text);
        const meanings = [...(this.#meanings.get(texts[0]) ?? []), { texts, word }];
        this.#meanings.set(texts[0], meanings.sort(longestFirst));
      }
    }
    this.#articles = new Set(this.spellings("the").flatMap(({ texts }) => (texts.length === 1 ? texts : [])));
  }

  /** Longest first. */
  spellings(word: string): Spelling[] {
    return this.#spellings.get(word) ?? this.#spell(word, this.language.words, this.#spellings);
  }

  /** The same for a direction or a meta command, which in most languages are not the words for IN and ABOUT. */
  spellingsAlone(word: string): Spelling[] {
    return this.#alone.get(word) ?? this.#spell(word, this.language.alone, this.#alone);
  }

  #spell(word: string, table: Language["words"], kept: Map<string, Spelling[]>): Spelling[] {
    const listed = [...(word.startsWith("@") ? [] : [word]), ...(Object.hasOwn(table, word) ? table[word] : [])];
    // An adverb is no verb, though it may look like one.
    const builtIn = word === "@manner" ? listed : inEveryForm(listed, this.language.formsOf);
    const added = inEveryForm(
      builtIn.flatMap((each) => this.synonyms.get(each) ?? []),
      this.#ownFormsOf,
    );
    const spellings = [...spell(added, true), ...spell(builtIn, false)].sort(longestFirst);
    kept.set(word, spellings);
    return spellings;
  }

  /** Whether the pack or the story has the word just as it is, so that it is not to be taken apart. */
  knows(text: string): boolean {
    return this.#own.has(text) || this.language.knows(text);
  }

  knownWords(): string[] {
    const { speech } = this.language;
    return [...(speech ? wordsIn(speech) : []), ...this.#own];
  }

  /** With each elision that the pack lists as a word of its own: L'ÉPÉE is L' and ÉPÉE. */
  apart(words: readonly Word[]): readonly Word[] {
    const elisions = this.language.speech?.elisions;
    if (!elisions) return words;
    return words.flatMap((word) => {
      const start = elisions.find((each) => word.text.startsWith(each) && word.text !== each);
      if (start === undefined || word.pinned || this.knows(word.text)) return word;
      const { length } = start;
      return [
        { ...word, text: start, typed: word.typed.slice(0, length) },
        { ...word, text: word.text.slice(length), typed: word.typed.slice(length), joined: true },
      ];
    });
  }

  /** A name or phrase from the story, split as input is, so that the two compare. */
  split(phrase: string): string[] {
    return this.apart(splitLine(phrase)).map(({ text }) => text);
  }

  /** An adjective with each of its endings: ROTER is ROTEN too. */
  variantsOf(word: string): string[] {
    const endings = this.language.speech?.adjectiveEndings ?? [];
    const own = endings.find((ending) => word.endsWith(ending));
    return own === undefined ? [] : endings.map((ending) => word.slice(0, -own.length) + ending);
  }

  /** How many of the words from `at` on spell `word`, or 0. */
  lengthOf(word: string, words: readonly Word[], at: number): number {
    for (const { texts } of this.spellings(word)) if (startsWith(words, at, texts)) return texts.length;
    return 0;
  }

  /** Whether all of the words together spell `word`. */
  spells(word: string, words: readonly Word[]): boolean {
    return words.length > 0 && this.lengthOf(word, words, 0) === words.length;
  }

  occursIn(word: string, words: readonly Word[]): boolean {
    for (const { texts } of this.spellings(word)) {
      for (let at = 0; at < words.length; at++) if (startsWith(words, at, texts)) return true;
    }
    return false;
  }

  isArticle(text: string): boolean {
    return this.#articles.has(text);
  }

  /** The index of the first word from `at` on that is not an article, keeping at least one word before `end`. */
  afterArticles(words: readonly Word[], at: number, end: number): number {
    let next = at;
    while (next < end - 1 && this.#articles.has(words[next].text) && standsApart(words, next)) next++;
    return next;
  }

  /** "l'epee" is an article and a word. */
  withoutElision(text: string): string {
    const at = text.indexOf("'");
    if (at <= 0 || at === text.length - 1) return text;
    return [at, at + 1].some((end) => this.#articles.has(text.slice(0, end))) ? text.slice(at + 1) : text;
  }

  /** With each hyphened or elided word taken apart. */
  inPieces(words: readonly Word[]): Word[] {
    return words.flatMap((word) => piecesOf(word.text).map((text) => (text === word.text ? word : { ...word, text })));
  }

  otherFormsOf(word: string): OtherForm[] {
    let forms = this.#otherForms.get(word);
    if (!forms) {
      if (this.#otherForms.size === MAX_REMEMBERED) this.#otherForms.clear();
      forms = [
        ...this.language.singularsOf(word).map((text): OtherForm => ({ text, inflection: "plural" })),
        ...this.language.pluralsOf(word).map((text): OtherForm => ({ text, inflection: "singular" })),
      ];
      this.#otherForms.set(word, forms);
    }
    return forms;
  }

  /** The story's synonym of a number is that number too. */
  numberIn(text: string): Numeral | undefined {
    const meant = this.#meanings
      .get(text)
      ?.find(({ texts, word }) => texts.length === 1 && this.language.numberIn(word));
    return this.language.numberIn(meant?.word ?? text);
  }

  /** How to write a canonical word for this story's players. */
  shown(word: string): string {
    const { isCanonical, speech, formsOf } = this.language;
    if (isCanonical) return word;
    const { commands = {}, extras = {}, words = {} } = speech ?? {};
    const [, [wording] = []] =
      Object.entries({ ...commands, ...extras }).find(([command]) => command.split(" ")[0] === word) ?? [];
    const native = firstFor(word, words) ?? (wording ? spellWording(wording)[0][0] : word);
    return this.synonyms.get(word)?.[0] ?? (this.#own.has(native) ? undefined : formsOf(fold(native))[0]) ?? native;
  }

  /** The same for a direction or a meta command. */
  shownAlone(word: string): string {
    const { isCanonical, speech } = this.language;
    return isCanonical ? word : (this.synonyms.get(word)?.[0] ?? firstFor(word, speech?.alone ?? {}) ?? word);
  }

  /** Free words without their articles and punctuation, and with synonyms resolved, for comparing. */
  gist(typed: readonly Word[]): string {
    const words = this.apart(typed);
    const gist: string[] = [];
    for (let at = 0; at < words.length; at++) {
      const { text } = words[at];
      if (isMark(text) || this.#articles.has(text)) continue;
      const meaning = this.#meanings.get(text)?.find(({ texts }) => startsWith(words, at, texts));
      gist.push(meaning?.word ?? this.withoutElision(text));
      if (meaning) at += meaning.texts.length - 1;
    }
    return gist.join(" ");
  }
}

export function startsWith(words: readonly Word[], at: number, texts: readonly string[]): boolean {
  if (at + texts.length > words.length) return false;
  for (let index = 0; index < texts.length; index++) if (words[at + index].text !== texts[index]) return false;
  return true;
}

const standsApart = (words: readonly Word[], at: number): boolean =>
  !words[at + 1].joined || words[at].text.endsWith("'");

function firstFor(word: string, table: Record<string, string[]>): string | undefined {
  return Object.hasOwn(table, word) ? table[word][0] : undefined;
}

/** The phrases, and each again with the other forms of its first word. */
function inEveryForm(phrases: readonly string[], formsOf: (word: string) => readonly string[]): string[] {
  const others = phrases.flatMap((phrase) => {
    const [first] = phrase.split(" ");
    return formsOf(first).map((form) => fold(form) + phrase.slice(first.length));
  });
  return [...new Set([...phrases, ...others])];
}

/** A phrase with punctuation in it may be typed without. */
function spell(phrases: readonly string[], added: boolean): Spelling[] {
  return phrases.flatMap((phrase) => {
    const texts = splitPhrase(phrase);
    // An elision keeps its mark, but a story's own may be in a language whose lines are not split there.
    if (phrase.endsWith("'"))
      return [phrase.split(" "), ...(added ? [texts] : [])].map((way) => ({ texts: way, added }));
    const bare = texts.filter((text) => !isMark(text));
    const ways = bare.length === texts.length ? [texts] : [texts, bare];
    return ways.filter((way) => way.length > 0).map((way) => ({ texts: way, added }));
  });
}

function longestFirst(a: { texts: readonly string[] }, b: { texts: readonly string[] }): number {
  return b.texts.length - a.texts.length;
}
