import { append } from "../../core/collections.ts";
import { META_WORDS, type MetaName } from "../../core/meta.ts";
import { Sieve } from "../../core/sieve.ts";
import { DIRECTIONS, type Direction, isDirection } from "../../story/directions.ts";
import { perStory } from "../../story/entities.ts";
import type { Place, Story, Thing } from "../../story/form.ts";
import { EVERYDAY } from "../../story/library/everyday.ts";
import { ownedRules } from "../../story/walk.ts";
import { rulebookOf } from "../machine/rulebook.ts";
import { asHeard } from "../machine/typed.ts";
import { borrowForOrder, borrowWordings } from "./borrowing.ts";
import { DIRECTION, Form, isSlot, type StoryPattern, shapeOf, storyPatterns, testedTexts } from "./forms.ts";
import { Lexicon, type Spelling } from "./lexicon.ts";
import { Names } from "./names.ts";
import type { PronounWord } from "./reading.ts";
import {
  canonicalWording,
  extraWordings,
  joinWords,
  libraryWordings,
  paraphraseWordings,
  spareWordings,
  type Wording,
} from "./wordings.ts";
import { isStop, splitLine, type Word } from "./words.ts";

/** Words that are about the conversation or the game, not the world. */
export type Aside = MetaName | "again" | "oops";

const PRONOUNS: readonly PronounWord[] = ["it", "them", "him", "her", "@neuter", "@person"];

export const vocabularyOf = perStory((story) => new Vocabulary(story));

/** All that a story understands, indexed. Nothing here depends on the state of play. */
export class Vocabulary {
  readonly literal: boolean;
  readonly lexicon: Lexicon;
  readonly names: Names;
  readonly patterns: StoryPattern[];
  readonly thingsByWord: ReadonlyMap<string, Place>;
  readonly forms = new Map<string, Form>();
  readonly formsByVerb = new Map<string, Form[]>();
  /** Forms that no rule hears of. */
  readonly paraphrases = new Set<Form>();
  /** Each of these four is indexed by the first word typed. */
  readonly wordings = new Map<string, Wording[]>();
  readonly spareWordings = new Map<string, Wording[]>();
  readonly directions = new Map<string, (Spelling & { direction: Direction })[]>();
  readonly asides = new Map<string, (Spelling & { name: Aside })[]>();
  /** The words that come after the verb in the library's wordings. */
  readonly prepositions = new Set<string>();
  /** Whether some name or pattern has a full stop or THEN inside it, so that a command may run on past one. */
  readonly bridgesStops: boolean;
  readonly formSieve = new Sieve<Form>(({ parts }) => parts.filter((part) => !isSlot(part)).map((part) => [part]));
  /** An article may be left out. */
  readonly wordingSieve = new Sieve<Wording>(({ steps }) =>
    steps.flatMap((step) =>
      typeof step === "string" && !this.lexicon.isArticle(step) ? [[...this.#firstWords(step)]] : [],
    ),
  );
  /** What the rules on a bare `$w*` test for. */
  readonly caughtTexts: ReadonlySet<string>;
  readonly #thens: Set<string>;
  readonly #gists = new Map<Form, Map<string, string>>();

  constructor(readonly story: Story) {
    this.literal = story.parser === "literal";
    this.lexicon = new Lexicon(story);
    this.names = new Names(story, this.lexicon);
    this.patterns = storyPatterns(story);
    const lastResorts = [...ownedRules(story)].flatMap(({ rule }) =>
      rule.patterns.some(({ kind }) => kind === "unparsed") ? rule : [],
    );
    this.caughtTexts = new Set(testedTexts(lastResorts, story).map(asHeard));
    this.#thens = new Set(this.lexicon.spellings("then").map(({ texts }) => texts[0]));
    this.thingsByWord = rulebookOf(story).thingByWord;
    for (const direction of DIRECTIONS) {
      for (const way of this.lexicon.spellingsAlone(direction))
        append(this.directions, way.texts[0], { ...way, direction });
    }
    const asides = [...Object.keys(META_WORDS), ...(this.literal ? [] : ["again", "oops"])] as Aside[];
    for (const name of asides) {
      for (const way of this.lexicon.spellingsAlone(name)) append(this.asides, way.texts[0], { ...way, name });
    }
    for (const ways of this.asides.values()) {
      ways.sort((a, b) => b.texts.length - a.texts.length || Number(b.added) - Number(a.added));
    }
    for (const wording of this.#learnWordings()) this.#index(wording);
    for (const spare of this.literal ? [] : this.#learnSpares()) {
      for (const text of this.#firstWords(spare.steps[0] as string)) append(this.spareWordings, text, spare);
    }
    this.bridgesStops = this.#phrases()
      .map(splitLine)
      .some((words) => words.some((_, at) => this.stopAt(words, at) > 0));
  }

  thing(place: Place): Thing {
    return this.story.entities[place] as Thing;
  }

  /** Whether the story has a rule on any command that can begin with the word. */
  hasRulesFor(verb: string): boolean {
    return [this.wordings, this.spareWordings].some((index) =>
      index.get(verb)?.some(({ form }) => form.rules.size > 0),
    );
  }

  /** The numbers that the story's patterns have with the verb, as they are written there. */
  numbersAfter(verb: string): Map<number, string> {
    const parts = (this.wordings.get(verb) ?? []).flatMap(({ form }) => (form.library ? [] : form.parts.slice(1)));
    return new Map(
      parts.flatMap((part) => {
        const number = this.lexicon.numberIn(part);
        return number && !number.isOrdinal ? [[number.value, part]] : [];
      }),
    );
  }

  /** Which kind of pronoun the words are, if they are one. */
  pronoun(words: readonly Word[]): PronounWord | undefined {
    return PRONOUNS.find((word) => this.lexicon.spells(word, words));
  }

  /** The length of the full stop or THEN at this word, or 0. */
  stopAt(words: readonly Word[], at: number): number {
    if (words[at].pinned) return 0;
    if (isStop(words[at])) return 1;
    return this.#thens.has(words[at].text) && !words[at].quoted ? this.lexicon.lengthOf("then", words, at) : 0;
  }

  /** The length of the comma or AND at this word, or 0. */
  andAt(words: readonly Word[], at: number): number {
    if (words[at].quoted || words[at].pinned) return 0;
    return words[at].text === "," ? 1 : this.lexicon.lengthOf("and", words, at);
  }

  /** The text that a rule of this form tests for, if the gist of some typed words amounts to it. */
  expectedFor(form: Form, gist: string): string | undefined {
    let gists = this.#gists.get(form);
    if (!gists) {
      const whole = [...form.expected].map((text): [string, string] => [this.lexicon.gist(splitLine(text)), text]);
      gists = new Map([...this.#topicsByNoun(form), ...whole]);
      gists.delete("");
      this.#gists.set(form, gists);
    }
    return gists.get(gist);
  }

  /** FAIR is the harvest fair, unless another topic is a fair too. Only a topic goes by less than all its words. */
  #topicsByNoun(form: Form): [string, string][] {
    const byNoun = new Map<string, string[]>();
    for (const topic of new Set([...form.rules].flatMap(({ offered }) => offered?.words ?? []))) {
      append(byNoun, this.lexicon.language.nounsOf(this.lexicon.split(topic))[0], topic);
    }
    return [...byNoun].flatMap(([noun, [topic, other]]) => (other === undefined ? [[noun, topic]] : []));
  }

  #phrases(): string[] {
    return [
      ...this.story.entities.flatMap((each) => (each.kind === "marker" ? [] : [each.name])),
      ...this.story.entities.flatMap((each) => (each.kind === "thing" ? each.aliases : [])),
      ...[...this.forms.values()].flatMap((form) => [form.key, ...form.expected]),
    ];
  }

  #learnWordings(): Wording[] {
    const library = this.literal ? [] : libraryWordings(this.lexicon.language);
    const extras = extraWordings(this.lexicon.language);
    const wordings = [...library];
    for (const { form, origin } of library) if (origin === "canonical") this.#addForm(form);

    for (const pattern of this.patterns) {
      const parts = shapeOf(pattern.tokens, this.literal);
      let form = this.forms.get(parts.join(" "));
      if (!form) {
        form = this.#addForm(new Form(parts, false));
        const borrowed = borrowWordings(form, library);
        form.closed = this.literal || borrowed.shadows;
        wordings.push(canonicalWording(form), ...borrowed.wordings, ...borrowWordings(form, extras).wordings);
        if (extras.length > 0) wordings.push(...borrowForOrder(form, extras));
      }
      form.add(pattern, this.story);
    }

    for (const phrase of this.literal ? [] : this.#phrasesWithSynonyms()) {
      const parts = phrase.split(/[ _]/);
      const isMove = parts.length === 2 && parts[0] === "go" && isDirection(parts[1]);
      if (isMove) wordings.push(canonicalWording(new Form(parts, true)));
    }
    return this.#withSynonyms(wordings);
  }

  #phrasesWithSynonyms(): string[] {
    return [...this.lexicon.synonyms.keys()].filter((key) => /[ _]/.test(key) && !this.thingsByWord.has(key));
  }

  #withSynonyms(wordings: Wording[]): Wording[] {
    const joined = this.#phrasesWithSynonyms().flatMap((phrase) =>
      wordings.flatMap((each) => joinWords(each, phrase) ?? []),
    );
    return [...wordings, ...joined];
  }

  #learnSpares(): Wording[] {
    return this.#withSynonyms([...spareWordings(this.lexicon.language, this.forms), ...this.#learnParaphrases()]);
  }

  /** A story that has a verb keeps all of it, down to the question that its FILL BOTTLE leads to. */
  #learnParaphrases(): Wording[] {
    const isStorys = (verb: string) =>
      this.wordings.get(verb)?.every(({ form, steps }) => !form.library || steps[0] !== verb);
    const isEveryday = (key: string) => EVERYDAY.some(({ command }) => command === key);
    const wordings = paraphraseWordings(this.lexicon.language).filter(
      ({ form, steps }) => !isStorys(steps[0] as string) && (isEveryday(form.key) || !this.forms.has(form.key)),
    );
    for (const { form } of wordings) this.paraphrases.add(form);
    return wordings;
  }

  #addForm(form: Form): Form {
    this.forms.set(form.key, form);
    append(this.formsByVerb, form.parts[0], form);
    return form;
  }

  #firstWords(word: string): Set<string> {
    return new Set(this.lexicon.spellings(word).map(({ texts }) => texts[0]));
  }

  #index(wording: Wording): void {
    const { steps, form } = wording;
    const [first] = steps;
    if (typeof first === "string") {
      for (const text of this.#firstWords(first)) append(this.wordings, text, wording);
    } else if (form.parts[first] === DIRECTION) {
      for (const text of this.directions.keys()) append(this.wordings, text, wording);
    }
    for (const step of steps.slice(1)) {
      if (typeof step === "string" && form.library)
        for (const text of this.#firstWords(step)) this.prepositions.add(text);
    }
  }
}
