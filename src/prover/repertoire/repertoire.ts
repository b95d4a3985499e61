import { writeDeed } from "../../engine/deeds.ts";
import { THING, WORDS } from "../../engine/parser/forms.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { MAX_LINE } from "../../engine/parser/words.ts";
import { and, conjunctsOf, TRUE } from "../../story/expressions.ts";
import type { Command, Place, Story } from "../../story/form.ts";
import { Budget, OverBudget } from "../budget.ts";
import { fillingsOf, shared } from "./fillings.ts";
import { Outlook } from "./outlook.ts";
import { dependsOnThePast, LineReader, type Meaning, sees } from "./parsing.ts";
import { onlySucceeds, Relevance } from "./relevance.ts";
import { doubtsOfDraws } from "./secrets.ts";
import { type Doubt, plainCommand, type Source, sourcesOf, takesWords } from "./sources.ts";
import { type Candidate, TypedWords } from "./typed-words.ts";

export type { Doubt };

/** Typing `line` gives the machine `command`, in these rooms and while `when` holds. */
export interface Typing extends Meaning {
  line: string;
}

/** All that a player can type that could make a difference, in a game with these drawn secrets. Fillers come last. */
export function* repertoireOf(story: Story, drawn: ArrayLike<number>, budget: Budget): Generator<Typing> {
  const repertoire = new Repertoire(story, drawn, budget);
  yield* repertoire.ordinary();
  yield* repertoire.withTypedWords();
}

/** Where a player may be able to do more than the repertoire, or chance to draw more than `drawsThatDiffer` has. */
export function doubtsOf(story: Story, drawn: ArrayLike<number>, budget = new Budget(Infinity)): Doubt[] {
  const repertoire = new Repertoire(story, drawn, budget);
  Array.from(repertoire.withTypedWords());
  return [...repertoire.words.doubts, ...doubtsOfDraws(story)];
}

class Repertoire {
  readonly words: TypedWords;
  readonly #relevance: Relevance;
  readonly #reader: LineReader;
  /** The commands that have been dealt with. */
  readonly #tried = new Set<string>();

  constructor(
    private readonly story: Story,
    drawn: ArrayLike<number>,
    private readonly budget: Budget,
  ) {
    const outlook = new Outlook(story, drawn);
    this.#relevance = new Relevance(outlook);
    this.#reader = new LineReader(outlook);
    this.words = new TypedWords(this.#relevance, budget);
  }

  *ordinary(): Generator<Typing> {
    const { story } = this;
    const sources = sourcesOf(story).filter(
      (each) => !takesWords(each) && !(each.isLibrary && story.parser === "literal"),
    );
    const isPastime = ({ isLibrary, tokens, rule }: Source): boolean =>
      isLibrary && tokens.length === 1 && onlySucceeds(rule);
    for (const source of new Set([...sources.filter(isPastime), ...sources])) {
      for (const words of fillingsOf(source, this.#relevance, this.budget)) {
        const command = plainCommand(words as string[]);
        if (this.#isNew(command)) yield* this.#typings(command) ?? [];
        if (this.#reader.unsettled.size > 0) throw new OverBudget("memory");
      }
    }
  }

  *withTypedWords(): Generator<Typing> {
    const fillers: Candidate[] = [];
    const classes = new Map<string, WordClass>();
    for (const verb of this.words.verbs) {
      for (const candidate of this.words.candidates(verb)) {
        this.budget.check();
        if (candidate.isFiller) fillers.push(candidate);
        else yield* this.#newTypings(candidate, classes);
      }
    }
    for (const filler of fillers) yield* this.#newTypings(filler, classes);
    for (const { isSettled, unparsedWord } of classes.values()) {
      if (isSettled || !unparsedWord) continue;
      this.#doubt(
        unparsedWord,
        `The parser understands every word like "${unparsedWord.words}" that was tried, but another may reach this rule.`,
      );
    }
  }

  /** The ways to type a command, less those that an earlier one of its class has made needless. */
  *#newTypings({ command, isFiller }: Candidate, classes: Map<string, WordClass>): Generator<Typing> {
    this.budget.check();
    if (writeDeed(command).length > MAX_LINE) return;
    const name = this.words.classOf(command);
    const known = classes.get(name) ?? { isSettled: false, covered: new Set() };
    classes.set(name, known);
    if (known.isSettled || !this.#isNew(command)) return;
    const typings = this.#typings(command);
    const line = command.words.join(" ");
    known.isSettled = typings === null;
    if (!command.understood && isFiller && /^\p{L}+$/u.test(line)) known.unparsedWord = command;
    if (this.#reader.unsettled.has(line) || (typings && !command.understood && dependsOnThePast(this.story, line))) {
      this.#doubt(command, `Whether "${line}" reaches this rule depends on more than the prover can follow.`);
    }
    for (const typing of typings ?? []) {
      const isMeant = typing.command.understood === command.understood;
      if (!isMeant && !this.#isNew(typing.command)) continue;
      const states = `${typing.command.understood} ${typing.rooms} ${JSON.stringify(typing.when)}`;
      if (!isMeant || !known.covered.has(states)) yield typing;
      if (!isMeant) continue;
      known.covered.add(states);
      known.isSettled ||= typing.isSure;
    }
  }

  #isNew({ words, understood }: Command): boolean {
    const { size } = this.#tried;
    return this.#tried.add(`${+understood} ${words}`).size > size;
  }

  /** Null if the command can make no difference. A sure one can be typed wherever the command could matter. */
  #typings(command: Command): (Typing & { isSure: boolean })[] | null {
    const wanted = this.#relevance.roomsFor(command);
    if (wanted?.length === 0) return null;
    const text = command.words.join(" ");
    const plain = plainSight(this.story, command);
    if (plain) return [{ line: text, command, rooms: wanted, when: and(...plain.map(sees)), isSure: true }];

    const needs = this.#relevance.hearers(command, true).flatMap(({ isAny, mustSee }) => (isAny ? [] : [mustSee]));
    const sight = (needs[0] ?? []).filter((thing) => needs.every((others) => others.includes(thing)));
    const typings: (Typing & { isSure: boolean })[] = [];
    for (const line of spellingsOf(this.story, command)) {
      for (const meaning of this.#reader.meaningsOf(line, sight)) {
        const rooms = shared(wanted, meaning.rooms);
        // A line that was meant for a bare `$w*` can fall through to it in a literal story, though it is understood.
        const mayServe =
          meaning.command.understood === command.understood || (!command.understood && this.story.parser === "literal");
        if (meaning.command.words.join(" ") !== text || !mayServe || rooms?.length === 0) continue;
        const when = and(...sight.map(sees), ...conjunctsOf(meaning.when).filter((test) => test !== TRUE));
        const isSure = meaning.when === TRUE && rooms?.length === wanted?.length;
        typings.push({ line, command: meaning.command, rooms, when, isSure });
      }
      if (typings.some(({ isSure }) => isSure)) break;
    }
    return typings;
  }

  #doubt(command: Command, message: string): void {
    const heard = this.#relevance.hearers(command, true).find(({ rule }) => rule.at.line > 0);
    if (heard) this.words.doubt(heard.rule, message);
  }
}

interface WordClass {
  /** One of its commands can be typed in every state in which it matters. */
  isSettled: boolean;
  /** The rooms and conditions for which it has a command. */
  covered: Set<string>;
  unparsedWord?: Command;
}

/** A verb that is also a meta word gives way only to a rule that answers, but its synonyms need not. */
function spellingsOf(story: Story, { words, understood }: Command): string[] {
  const { asides, lexicon } = vocabularyOf(story);
  const [verb, ...rest] = words;
  if (!understood || !asides.has(verb)) return [words.join(" ")];
  const synonyms = story.twoWords?.verbs.find(([head]) => head === verb) ?? lexicon.synonyms.get(verb) ?? [];
  return [...new Set([verb, ...synonyms])].map((each) => [each, ...rest].join(" "));
}

/** The things of a canonical command that can be typed just when they are in sight. Null if there is more to it. */
function plainSight(story: Story, { words, understood }: Command): Place[] | null {
  const { formsByVerb, thingsByWord, asides, literal } = vocabularyOf(story);
  const forms = formsByVerb.get(words[0]) ?? [];
  if (!understood || literal || asides.has(words[0]) || forms.some(({ parts }) => parts.includes(WORDS))) return null;
  const fitting = forms.filter(
    ({ parts }) =>
      parts.length === words.length &&
      parts.every((part, at) => (part === THING ? thingsByWord.has(words[at]) : part === words[at])),
  );
  if (fitting.length !== 1 || fitting[0].closed) return null;
  const { thingSlots, places } = fitting[0];
  const things = thingSlots.map((at) => thingsByWord.get(words[at]) as Place);
  return things.some((thing, at) => places[thingSlots[at]].unseen.includes(thing)) ? null : things;
}
