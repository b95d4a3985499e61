import { placesOfKind } from "../../story/entities.ts";
import type { Place, Room, Story, Thing } from "../../story/form.ts";
import type { Lexicon } from "./lexicon.ts";
import { piecesOf, Respeller } from "./respelling.ts";
import { isMark, splitLine, type Word } from "./words.ts";

/** How well words name a thing, from the worst. What is respelt was typed in another form than the story's. */
export const NO_MATCH = 0;
const RESPELT_ADJECTIVE = 1;
const ADJECTIVE = 2;
const RESPELT_NOUN = 3;
const NOUN = 4;
const WHOLE_NAME = 5;

interface Name {
  /** The name and the aliases. */
  phrases: string[][];
  /** The words of the name, less articles and punctuation. */
  whole: string[];
  /** Each of these refers to the thing. */
  words: Set<string>;
  /** Those of `words` that say what it is. */
  nouns: Set<string>;
  /** Those of `words` that only say whose it is: the "porter" of "porter's cap". */
  owners: Set<string>;
  /** These may be typed too, but name nothing alone: the "pair of" of "a pair of boots". */
  fillers: Set<string>;
  /** A separator with its neighbours, where it belongs to the name: "fish and chips", "mr . up". */
  joints: Set<string>;
  /** The words for several of it, each with the word of the name that it stands for. */
  plurals: Map<string, string>;
  respeller?: Respeller;
}

/** The words by which things and rooms are known. */
export class Names {
  readonly #names: (Name | undefined)[];
  readonly #separators: Set<string>;
  readonly #of: Set<string>;
  /** A literal story takes words only as they are written, and all alike. */
  readonly #literal: boolean;

  constructor(
    private readonly story: Story,
    private readonly lexicon: Lexicon,
  ) {
    this.#names = new Array(story.entities.length);
    this.#literal = story.parser === "literal";
    const singles = (word: string) => lexicon.spellings(word).flatMap(({ texts }) => (texts.length === 1 ? texts : []));
    this.#separators = new Set([...singles("and"), ...singles("then")]);
    this.#of = new Set(singles("of"));
  }

  /**
   * Those of `places` that the words name best. A name typed in full beats the longer names that contain it, and a
   * noun beats an adjective. An owner's name or a number is enough only `asAnswer` to a question.
   */
  find(words: readonly Word[], places: readonly Place[], asAnswer = false): Place[] {
    let found: Place[] = [];
    let best = RESPELT_ADJECTIVE;
    for (let pass = 0; pass < 2 && best < NOUN; pass++) {
      for (const place of places) {
        const name = this.#nameOf(place);
        const match =
          pass === 0 ? this.#asWritten(words, place, name, asAnswer) : this.#respelt(words, place, asAnswer);
        if (match > best) found = [];
        if (match >= best) {
          best = match;
          found.push(place);
        }
      }
    }
    return found;
  }

  /** All of `places` that are what the words say, as "key" is said of the key and the gold key. */
  findAll(words: readonly Word[], places: readonly Place[]): Place[] {
    const byNoun = places.filter((place) => this.hasNoun(words, place));
    return byNoun.length > 0 ? byNoun : places.filter((place) => this.match(words, place) !== NO_MATCH);
  }

  match(words: readonly Word[], place: Place): number {
    return this.#asWritten(words, place, this.#nameOf(place), false) || this.#respelt(words, place, false);
  }

  hasNoun(words: readonly Word[], place: Place): boolean {
    return this.match(words, place) >= RESPELT_NOUN;
  }

  /** The story's things whose noun the words are, wherever those things may be. */
  thingsCalled(words: readonly Word[]): Place[] {
    return placesOfKind(this.story, "thing").filter((thing) => this.hasNoun(words, thing));
  }

  /** Whether the words name the thing in the plural, though its name is not. */
  isPluralOf(words: readonly Word[], place: Place): boolean {
    if (this.#literal || this.#asWritten(words, place, this.#nameOf(place), false) !== NO_MATCH) return false;
    return this.#respellerOf(place).respell(words)?.inflection === "plural";
  }

  /** Whether it is a pair of boots, or the like, whatever its `plural` says. */
  soundsPlural(place: Place): boolean {
    const { language } = this.lexicon;
    return language.nounsOf(this.#nameOf(place).phrases[0]).some((noun) => language.isPlural(noun));
  }

  /** The words to offer a player: those of the name and aliases, and never the id. */
  offered(place: Place): string[] {
    const entity = this.story.entities[place] as Room | Thing;
    const { words } = this.#nameOf(place);
    return [entity.name, ...(entity.kind === "thing" ? entity.aliases : [])]
      .flatMap((name) => this.lexicon.apart(splitLine(name)))
      .filter(({ text }) => words.has(text))
      .map(({ typed }) => typed.toLowerCase());
  }

  #asWritten(words: readonly Word[], place: Place, name: Name, asAnswer: boolean): number {
    let telling = 0;
    let inOrder = 0;
    let counted = 0;
    let hasNoun = this.#literal;
    for (let at = 0; at < words.length; at++) {
      const { pinned, quoted } = words[at];
      if (pinned) return words.length === 1 && pinned.includes(place) ? WHOLE_NAME : NO_MATCH;
      const text = name.words.has(words[at].text) ? words[at].text : this.lexicon.withoutElision(words[at].text);
      if (name.words.has(text)) {
        telling += Number(asAnswer || !name.owners.has(text));
        hasNoun ||= name.nouns.has(text);
      } else if (isMark(text) || this.#separators.has(text)) {
        const joint = `${words[at - 1]?.text} ${text} ${words[at + 1]?.text}`;
        if (!quoted && !name.joints.has(joint)) return NO_MATCH;
      } else if (!name.fillers.has(text) && !this.lexicon.isArticle(text)) return NO_MATCH;
      if (text === name.whole[counted]) inOrder++;
      if (text === name.whole[counted] || !this.#isSlight(text)) counted++;
    }
    if (telling === 0) return NO_MATCH;
    if (inOrder === counted && counted === name.whole.length) return WHOLE_NAME;
    return hasNoun ? NOUN : ADJECTIVE;
  }

  #respelt(words: readonly Word[], place: Place, asAnswer: boolean): number {
    const respelt = this.#literal ? undefined : this.#respellerOf(place).respell(words);
    if (!respelt || (respelt.isOnlyNumber && !asAnswer)) return NO_MATCH;
    const match = this.#asWritten(respelt.words, place, this.#nameOf(place), asAnswer);
    if (match >= NOUN) return RESPELT_NOUN;
    // COINS are not the coin slot.
    return match === NO_MATCH || respelt.inflection ? NO_MATCH : RESPELT_ADJECTIVE;
  }

  #isSlight(text: string): boolean {
    return isMark(text) || this.lexicon.isArticle(text);
  }

  #nameOf(place: Place): Name {
    this.#names[place] ??= this.#learn(this.story.entities[place] as Room | Thing);
    return this.#names[place];
  }

  #respellerOf(place: Place): Respeller {
    const name = this.#nameOf(place);
    const belongs = (text: string) =>
      name.words.has(text) || name.fillers.has(text) || this.#isSlight(text) || this.#separators.has(text);
    name.respeller ??= new Respeller(
      this.lexicon,
      [...name.phrases, ...[...name.nouns].map((noun) => [noun])],
      belongs,
      this.lexicon.language.speech?.hasCompounds ? [...name.nouns] : [],
      name.plurals,
    );
    return name.respeller;
  }

  #learn(entity: Room | Thing): Name {
    const { language, synonyms } = this.lexicon;
    const splitPhrase = (phrase: string) => this.lexicon.split(phrase);
    const synonymsOf = (word: string) => synonyms.get(word) ?? [];
    const thing = entity.kind === "thing" ? entity : undefined;
    const written = thing ? [thing.name, ...thing.aliases, ...synonymsOf(thing.word)] : [entity.name];
    const phrases = written.map(splitPhrase);
    const nouns = new Set(phrases.flatMap((texts) => language.nounsOf(texts.filter((text) => !isMark(text)))));
    for (const key of new Set([...phrases.flat(), ...phrases.map((texts) => texts.join(" "))])) {
      for (const texts of synonymsOf(key).map(splitPhrase)) {
        phrases.push(texts);
        if (nouns.has(key) || key.includes(" ")) for (const noun of language.nounsOf(texts)) nouns.add(noun);
      }
    }
    // An in-tray is a tray, but a pick-up is no up.
    for (const head of [...nouns].flatMap((noun) => piecesOf(noun).slice(-1))) {
      if (!language.isFunctionWord(head)) nouns.add(head);
    }

    const words = new Set<string>();
    const fillers = new Set(thing ? [thing.a, thing.the].flatMap(splitPhrase) : []);
    const possessors: string[] = [];
    const joints = new Set<string>();
    const isFiller = (text: string) => this.#isSlight(text) || this.#separators.has(text) || this.#of.has(text);
    for (const texts of phrases) {
      const allFillers = texts.every(isFiller);
      texts.forEach((text, at) => {
        joints.add(`${texts[at - 1]} ${text} ${texts[at + 1]}`);
        if (isFiller(text) && !allFillers) fillers.add(text);
        else {
          const owner = language.ownerIn(text);
          words.add(text);
          for (const piece of piecesOf(owner ?? text)) {
            if (owner && thing && at < texts.length - 1) possessors.push(piece);
            else if (isFiller(piece) && !allFillers) fillers.add(piece);
            else words.add(piece);
          }
        }
      });
    }
    for (const word of [...words].filter((each) => !nouns.has(each))) {
      for (const variant of this.lexicon.variantsOf(word)) words.add(variant);
    }
    // DEN LÖWEN is the Löwe.
    for (const noun of language.nounsOf(splitPhrase(thing?.forms?.["the dative"] ?? ""))) {
      nouns.add(noun);
      words.add(noun);
    }
    for (const text of thing?.generated ? [] : splitPhrase(entity.id)) {
      if (!words.has(text)) nouns.add(text);
      words.add(text);
    }
    // The "a" of "vitamin A" tells it from vitamin B, though the "the" of "The Times" tells nothing.
    const whole = phrases[0].filter(
      (text, at, all) => !isMark(text) && (at === all.length - 1 || !this.lexicon.isArticle(text)),
    );
    if (whole.length > 0) words.add(whole[whole.length - 1]);
    const owners = new Set(possessors.filter((word) => !words.has(word)));
    const several = splitPhrase(thing?.forms?.several ?? "");
    const [noun] = nouns;
    const plurals = new Map<string, string>();
    for (const [at, text] of several.entries()) {
      if (language.isFunctionWord(text)) fillers.add(text);
      else plurals.set(text, several.length === whole.length ? whole[at] : noun);
    }
    return { phrases, whole, words: new Set([...words, ...owners]), nouns, owners, fillers, joints, plurals };
  }
}
