import type { Match } from "../../engine/machine/rule-list.ts";
import { asHeard } from "../../engine/machine/typed.ts";
import { THING, WORDS } from "../../engine/parser/forms.ts";
import { type Vocabulary, vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { and, conjunctsOf, TRUE } from "../../story/expressions.ts";
import type { Command, Place } from "../../story/form.ts";
import { shared } from "./fillings.ts";
import { LineReader, type Meaning, sees } from "./parsing.ts";
import type { Relevance } from "./relevance.ts";

/** Typing `line` gives the machine `command`, in these rooms and while `when` holds. */
export interface Typing extends Meaning {
  line: string;
}

export interface Ways {
  typings: Typing[];
  /** They cover every state in which the command could make a difference. */
  areEnough: boolean;
}

/** Finds how a command can be typed, where it could make a difference. */
export class Typist {
  readonly reader: LineReader;
  readonly #vocabulary: Vocabulary;
  readonly #tried = new Set<string>();

  constructor(private readonly relevance: Relevance) {
    this.reader = new LineReader(relevance.outlook);
    this.#vocabulary = vocabularyOf(relevance.story);
  }

  /** True only the first time that it is asked of a command. */
  isNew({ words, understood }: Command): boolean {
    const { size } = this.#tried;
    return this.#tried.add(`${+understood} ${words.join(" ")}`).size > size;
  }

  waysToGive(command: Command): Ways {
    const wanted = this.relevance.roomsFor(command);
    if (wanted?.length === 0) return { typings: [], areEnough: true };
    const text = command.words.join(" ");
    const plain = this.#plainSight(command);
    if (plain)
      return { typings: [{ line: text, command, rooms: wanted, when: and(...plain.map(sees)) }], areEnough: true };

    const needs = this.relevance.hearers(command, true).flatMap(({ isAny, mustSee }) => (isAny ? [] : [mustSee]));
    const sight = (needs[0] ?? []).filter((thing) => needs.every((others) => others.includes(thing)));
    const ways: Ways = { typings: [], areEnough: false };
    for (const line of this.#spellingsOf(command)) {
      for (const meaning of ways.areEnough ? [] : this.reader.meaningsOf(line, sight)) {
        const rooms = shared(wanted, meaning.rooms);
        const isMeant = meaning.command.understood === command.understood;
        // In a literal story, what is understood can still fall through to a bare `$w*`.
        const mayServe = isMeant || (meaning.command.understood && this.#vocabulary.literal);
        const heard = meaning.command.words.join(" ");
        const isSpelt = command.understood ? heard === text : asHeard(heard) === asHeard(text);
        if (!mayServe || !isSpelt || rooms?.length === 0) continue;
        const when = and(...sight.map(sees), ...conjunctsOf(meaning.when).filter((test) => test !== TRUE));
        ways.typings.push({ line, command: meaning.command, rooms, when });
        ways.areEnough ||= isMeant && meaning.when === TRUE && rooms?.length === wanted?.length;
      }
    }
    return ways;
  }

  /** A verb that is also a meta word gives way only to a rule that answers, but its synonyms need not. */
  #spellingsOf({ words, understood }: Command): string[] {
    const { asides, lexicon, story } = this.#vocabulary;
    const [verb, ...rest] = words;
    if (!understood || !asides.has(verb)) return [words.join(" ")];
    const synonyms = story.twoWords?.verbs.find(([head]) => head === verb) ?? lexicon.synonyms.get(verb) ?? [];
    return [...new Set([verb, ...synonyms])].map((each) => [each, ...rest].join(" "));
  }

  /** The things of a canonical command that can be typed just when they are in sight. Null if the parser must be asked. */
  #plainSight(command: Command): Place[] | null {
    const { words, understood } = command;
    const { formsByVerb, thingsByWord, asides, literal } = this.#vocabulary;
    const forms = formsByVerb.get(words[0]) ?? [];
    if (!understood || literal) return null;
    const fitting = forms.filter(
      ({ parts }) =>
        parts.length === words.length &&
        parts.every((part, at) => (part === THING ? thingsByWord.has(words[at]) : part === words[at])),
    );
    if (fitting.length !== 1 || fitting[0].closed || (asides.has(words[0]) && !fitting[0].library)) return null;
    // As mere words, a thing's name needs no sight.
    const hearsWords = ({ captures }: Match): boolean => captures.some((caught) => typeof caught === "object");
    const takesWords = forms.some(({ parts }) => parts.includes(WORDS));
    if (takesWords && this.relevance.hearers(command, true).some(hearsWords)) return null;
    const { thingSlots, places } = fitting[0];
    const things = thingSlots.map((at) => thingsByWord.get(words[at]) as Place);
    return things.some((thing, at) => places[thingSlots[at]].unseen.includes(thing)) ? null : things;
  }
}
