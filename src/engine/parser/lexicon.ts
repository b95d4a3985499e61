import { META_WORDS } from "../../core/meta.ts";
import type { Story } from "../../story/form.ts";
import { isEnglish, languageOf } from "../../story/language/index.ts";
import type { Language, Numeral } from "../../story/language/language.ts";
import { piecesOf } from "./respelling.ts";
import { isMark, splitPhrase, type Word } from "./words.ts";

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
  readonly english: boolean;
  readonly language: Language;
  /** The story's synonyms, by the word or words that they stand for. */
  readonly synonyms = new Map<string, string[]>();
  readonly #spellings = new Map<string, Spelling[]>();
  readonly #builtIn: Map<string, readonly string[]>;
  readonly #otherForms = new Map<string, OtherForm[]>();
  readonly #articles: Set<string>;
  readonly #meanings = new Map<string, { texts: string[]; word: string }[]>();

  constructor(story: Story) {
    this.english = isEnglish(story.language);
    this.language = languageOf(story.language);
    this.#builtIn = new Map(Object.entries({ ...this.language.words, ...this.language.classes, ...META_WORDS }));
    for (const { word, synonyms } of story.words) {
      this.synonyms.set(word, [...(this.synonyms.get(word) ?? []), ...synonyms]);
      for (const texts of synonyms.map(splitPhrase)) {
        const meanings = [...(this.#meanings.get(texts[0]) ?? []), { texts, word }];
        this.#meanings.set(texts[0], meanings.sort(longestFirst));
      }
    }
    this.#articles = new Set(this.spellings("the").flatMap(({ texts }) => (texts.length === 1 ? texts : [])));
  }

  /** Longest first. */
  spellings(word: string): Spelling[] {
    let spellings = this.#spellings.get(word);
    if (!spellings) {
      const builtIn = [
        ...new Set([Object.hasOwn(this.language.classes, word) ? [] : word, this.#builtIn.get(word) ?? []].flat()),
      ];
      const added = builtIn.flatMap((each) => this.synonyms.get(each) ?? []);
      spellings = [...spell(added, true), ...spell(builtIn, false)].sort(longestFirst);
      this.#spellings.set(word, spellings);
    }
    return spellings;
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
    while (next < end - 1 && this.#articles.has(words[next].text) && !words[next + 1].joined) next++;
    return next;
  }

  /** "l'epee" is an article and a word. */
  withoutElision(text: string): string {
    const at = text.indexOf("'");
    return at > 0 && this.#articles.has(text.slice(0, at)) ? text.slice(at + 1) : text;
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
    return this.english ? word : (this.synonyms.get(word)?.[0] ?? word);
  }

  /** Free words without their articles and punctuation, and with synonyms resolved, for comparing. */
  gist(words: readonly Word[]): string {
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

/** A phrase with punctuation in it may be typed without. */
function spell(phrases: readonly string[], added: boolean): Spelling[] {
  return phrases.flatMap((phrase) => {
    const texts = splitPhrase(phrase);
    const bare = texts.filter((text) => !isMark(text));
    const ways = bare.length === texts.length ? [texts] : [texts, bare];
    return ways.filter((way) => way.length > 0).map((way) => ({ texts: way, added }));
  });
}

function longestFirst(a: { texts: readonly string[] }, b: { texts: readonly string[] }): number {
  return b.texts.length - a.texts.length;
}
