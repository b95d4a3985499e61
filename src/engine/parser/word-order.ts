/**
 * Puts a line as the wordings expect it, with each verb first and each word by itself. CÓGELA and LA PRENDRE become a
 * verb and its pronoun, L'ÉPÉE an article and a noun, and TUER AUFMACHEN becomes MACHEN TÜR AUF.
 */

import { fold } from "../../core/fold.ts";
import { perStory, placesOfKind } from "../../story/entities.ts";
import type { Place } from "../../story/form.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { plainWord, type Word } from "./words.ts";

/** The most pronouns that go with one verb: DÁSELO, LE LUI DONNER. */
const MAX_PRONOUNS = 2;

const arrangers = perStory((): { arranger?: Arranger } => ({}));

/** What it returns stays as it is when it is handed in again. */
export function inPlainOrder(vocabulary: Vocabulary, words: readonly Word[]): readonly Word[] {
  if (vocabulary.lexicon.language.isCanonical || vocabulary.literal) return words;
  const kept = arrangers(vocabulary.story);
  kept.arranger ??= new Arranger(vocabulary);
  return kept.arranger.arrange(words);
}

class Arranger {
  /** The words of the story's names and of what its rules test for, which are never taken for verbs: VELA is no VE LA. */
  readonly #storyWords: Set<string>;
  /** Each known word, by how it reads with the language's respellings. */
  readonly #respelt = new Map<string, string>();
  readonly #particles: string[];
  /** Those who take orders, so that a command may follow their names. */
  readonly #takers: Place[];

  constructor(private readonly vocabulary: Vocabulary) {
    const { lexicon, story, forms } = vocabulary;
    const names = story.entities.flatMap((each) =>
      each.kind === "marker" ? [] : [each.name, ...(each.kind === "thing" ? each.aliases : [])],
    );
    const tested = [...forms.values()].flatMap(({ expected }) => [...expected]);
    this.#storyWords = new Set([...names, ...tested, ...vocabulary.caughtTexts].flatMap((text) => lexicon.split(text)));
    this.#takers = placesOfKind(story, "thing").filter((thing) => vocabulary.thing(thing).takesOrders);
    this.#particles = lexicon.language.speech?.verbLast?.particles.map(fold) ?? [];
    if (!lexicon.language.speech?.respellings) return;
    const inflected = [...this.#storyWords].flatMap((word) => [
      ...lexicon.variantsOf(word),
      ...lexicon.language.pluralsOf(word),
    ]);
    for (const word of [...inflected, ...lexicon.knownWords(), ...this.#storyWords]) {
      this.#respelt.set(this.#squashed(word), word);
    }
  }

  arrange(typed: readonly Word[]): Word[] {
    const { lexicon } = this.vocabulary;
    let words = lexicon.apart(typed).map((word) => this.#asKnown(word));
    let order = 0;
    for (let at = 0; at < words.length; at++) {
      // What someone is told to do is a command too.
      const link = at > 1 && lexicon.lengthOf("@ordering", words, 0) > 0 ? lexicon.lengthOf("@order", words, at) : 0;
      if (link > 0 && order === 0) order = at + link;
      const isStart = at === order || (at > order && this.#separatorAt(words, at - 1));
      if (!isStart || words[at].quoted || words[at].pinned || lexicon.lengthOf("@opening", words, at) > 0) continue;
      words = this.#pronounsAfter(words, at) ?? this.#pronounsApart(words, at) ?? this.#verbFirst(words, at) ?? words;
    }
    return words;
  }

  #squashed(text: string): string {
    const respellings = this.vocabulary.lexicon.language.speech?.respellings ?? [];
    return respellings.reduce((word, [typed, meant]) => word.replaceAll(typed, fold(meant)), text);
  }

  #asKnown(word: Word): Word {
    const text =
      word.pinned || this.#storyWords.has(word.text) ? undefined : this.#respelt.get(this.#squashed(word.text));
    if (text === undefined || (this.#isKnown(word.text) && !this.#storyWords.has(text))) return word;
    return { ...word, text };
  }

  #isKnown(text: string): boolean {
    return this.#storyWords.has(text) || this.vocabulary.lexicon.knows(text) || this.vocabulary.thingsByWord.has(text);
  }

  #separatorAt(words: readonly Word[], at: number): boolean {
    return this.vocabulary.stopAt(words, at) + this.vocabulary.andAt(words, at) > 0;
  }

  #isVerb(text: string): boolean {
    const { wordings, spareWordings, lexicon } = this.vocabulary;
    const isVerbOf = (index: typeof wordings) => index.get(text)?.some(({ steps }) => typeof steps[0] === "string");
    return Boolean(isVerbOf(wordings) || isVerbOf(spareWordings)) && !lexicon.isArticle(text);
  }

  #isPronoun(text: string): boolean {
    const word = [plainWord(text)];
    return this.vocabulary.pronoun(word) !== undefined || this.vocabulary.lexicon.spells("@reflexive", word);
  }

  /** LA PRENDRE, but not SE LEVER, which is worded so. */
  #pronounsAfter(words: readonly Word[], at: number): Word[] | undefined {
    const leads = ({ text }: Word) => this.#isPronoun(text) && !this.#isVerb(text);
    let verb = at;
    while (verb < at + MAX_PRONOUNS && words[verb + 1] && leads(words[verb])) verb++;
    const { text } = words[verb];
    if (verb === at || !this.#isVerb(text)) return undefined;
    // LA PORTE is the door, if the story has one.
    if (this.#storyWords.has(text)) return undefined;
    const moved = [words[verb], ...words.slice(at, verb)].map((word) => ({ ...word, joined: false }));
    return words.toSpliced(at, moved.length, ...moved);
  }

  /** CÓGELA, DONNE-LE-LUI. */
  #pronounsApart(words: readonly Word[], at: number): Word[] | undefined {
    const word = words[at];
    if (this.#isKnown(word.text) || this.#isVerb(word.text)) return undefined;
    const pieces = this.#verbAndPronouns(word.text, MAX_PRONOUNS);
    if (!pieces) return undefined;
    const typed = word.typed.normalize("NFC");
    let end = 0;
    const apart = pieces.map((piece, index): Word => {
      end += piece.length;
      const text = piece.replace(/^[-']/, "");
      return { ...word, text, typed: typed.slice(end - piece.length, end), joined: index > 0 || word.joined };
    });
    return words.toSpliced(at, 1, ...apart);
  }

  #verbAndPronouns(text: string, most: number): string[] | undefined {
    for (let cut = text.length - 1; cut > 0 && most > 0; cut--) {
      const [start, end] = [text.slice(0, cut), text.slice(cut)];
      if (text[cut] === "'" && this.#isPronoun(start) && this.#isVerb(end.slice(1))) return [end.slice(1), `'${start}`];
      if (!this.#isPronoun(end.replace(/^-/, ""))) continue;
      const before = this.#isVerb(start) ? [start] : this.#verbAndPronouns(start, most - 1);
      if (before) return [...before, end];
    }
    return undefined;
  }

  /** LAMPE NEHMEN, TÜR AUFMACHEN, AUFSTEHEN. */
  #verbFirst(words: readonly Word[], start: number): Word[] | undefined {
    const { vocabulary } = this;
    if (!vocabulary.lexicon.language.speech?.verbLast) return undefined;
    const beginsCommand = ({ text }: Word) =>
      (this.#isVerb(text) || vocabulary.asides.has(text)) && !this.#storyWords.has(text);
    for (let at = start; at < words.length && vocabulary.stopAt(words, at) === 0; at++) {
      if ((at === start || this.#separatorAt(words, at - 1)) && beginsCommand(words[at])) return undefined;
      if (words[at].text === "," && vocabulary.names.find(words.slice(start, at), this.#takers).length > 0)
        return undefined;
      const [verb, ...particle] = this.#infinitiveIn(words[at]);
      if (!verb) continue;
      let end = at + 1;
      while (end < words.length && !this.#separatorAt(words, end)) end++;
      const command = [verb, ...words.slice(start, at), ...words.slice(at + 1, end), ...particle];
      return words.toSpliced(start, end - start, ...command);
    }
    return undefined;
  }

  /** The verb and any particle, if the word is an infinitive. */
  #infinitiveIn(word: Word): Word[] {
    const { text } = word;
    const ending = this.vocabulary.lexicon.language.speech?.verbLast?.ending ?? "";
    if (word.quoted || word.pinned || !text.endsWith(ending) || this.#storyWords.has(text)) return [];
    if (this.#isVerb(text)) return [word];
    for (const particle of this.#particles.filter((each) => text.startsWith(each))) {
      const verb = this.#asKnown(plainWord(text.slice(particle.length)));
      if (this.#isVerb(verb.text)) return [verb, plainWord(particle)];
    }
    return [];
  }
}
