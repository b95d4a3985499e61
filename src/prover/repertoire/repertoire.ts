import { writeDeed } from "../../engine/deeds.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { MAX_LINE } from "../../engine/parser/words.ts";
import type { Command, Story } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import type { Doubt } from "../task/task.ts";
import { fillingsOf } from "./fillings.ts";
import { Outlook } from "./outlook.ts";
import { dependsOnThePast } from "./parsing.ts";
import { onlySucceeds, Relevance } from "./relevance.ts";
import { doubtsOfDraws } from "./secrets.ts";
import { plainCommand, type Source, sourcesOf, takesWords, verbOf } from "./sources.ts";
import { type Candidate, TypedWords } from "./typed-words.ts";
import { type Typing, Typist } from "./typist.ts";

export type { Typing };

/**
 * All that a player can type that could make a difference, in a game with these drawn secrets. Fillers and secrets come last.
 * In the end it adds to `doubts` where a player may be able to do more, or chance to draw more than `drawsThatDiffer` has.
 */
export function* repertoireOf(
  story: Story,
  drawn: ArrayLike<number>,
  budget: Budget,
  doubts: Doubt[] = [],
): Generator<Typing> {
  const repertoire = new Repertoire(story, drawn, budget);
  yield* repertoire.ordinary();
  yield* repertoire.withTypedWords();
  doubts.push(...repertoire.words.doubts, ...doubtsOfDraws(story));
}

/** What has been found for one class of commands with typed words. */
interface Cover {
  isComplete: boolean;
  /** The rooms and conditions for which the class has a line. */
  states: Set<string>;
  /** Another line, which was not tried, might do in more states than this one. */
  shaky?: Command;
}

class Repertoire {
  readonly words: TypedWords;
  readonly #relevance: Relevance;
  readonly #typist: Typist;
  readonly #covers = new Map<string, Cover>();

  constructor(
    private readonly story: Story,
    drawn: ArrayLike<number>,
    private readonly budget: Budget,
  ) {
    this.#relevance = new Relevance(new Outlook(story, drawn));
    this.#typist = new Typist(this.#relevance);
    this.words = new TypedWords(this.#relevance, budget);
  }

  *ordinary(): Generator<Typing> {
    const { literal, wordings } = vocabularyOf(this.story);
    const sources = sourcesOf(this.story).filter((source) => !takesWords(source) && !(source.isLibrary && literal));
    // Of the commands that only let a turn pass, the natural one is the one that players have a letter for.
    const abbreviated = [...wordings].flatMap(([first, ways]) =>
      first.length === 1 ? ways.map(({ form }) => form.key) : [],
    );
    const isWaiting = (source: Source): boolean =>
      source.isLibrary && abbreviated.includes(verbOf(source)) && onlySucceeds(source.rule);
    for (const source of new Set([...sources.filter(isWaiting), ...sources])) {
      for (const words of fillingsOf(source, this.#relevance, this.budget)) {
        const command = plainCommand(words as string[]);
        if (this.#typist.isNew(command)) yield* this.#typist.waysToGive(command).typings;
        if (this.#typist.reader.abandoned.size > 0) throw new OverBudget("memory");
      }
    }
  }

  *withTypedWords(): Generator<Typing> {
    const [fillers, secrets]: Candidate[][] = [[], []];
    for (const verb of this.words.verbs) {
      for (const candidate of this.words.candidates(verb)) {
        this.budget.check();
        if (candidate.isSecret) secrets.push(candidate);
        else if (candidate.isFiller) fillers.push(candidate);
        else yield* this.#widenCover(candidate);
      }
    }
    for (const candidate of [...fillers, ...secrets]) yield* this.#widenCover(candidate);
    for (const { isComplete, shaky } of this.#covers.values()) if (shaky && !isComplete) this.#doubt(shaky);
  }

  /** The ways to type a command, less those that an earlier one of its class has made needless. */
  *#widenCover({ command, isFiller }: Candidate): Generator<Typing> {
    this.budget.check();
    if (writeDeed(command).length > MAX_LINE) return;
    const name = this.words.classOf(command);
    const cover = this.#covers.get(name) ?? { isComplete: false, states: new Set() };
    this.#covers.set(name, cover);
    if (cover.isComplete || !this.#typist.isNew(command)) return;
    const { typings, areEnough } = this.#typist.waysToGive(command);
    const { abandoned, ambiguous } = this.#typist.reader;
    const line = command.words.join(" ");
    cover.isComplete = areEnough;
    // Digits are tried until one gets through or none is left, but there is no end of words.
    const hasRivals = command.understood ? ambiguous.has(line) : isFiller && /^\p{L}+$/u.test(line);
    if (hasRivals || abandoned.has(line)) cover.shaky ??= command;
    if (!command.understood && dependsOnThePast(this.story, line)) this.#doubt(command);
    for (const typing of typings) {
      const { size } = cover.states;
      const isNew =
        typing.command.understood === command.understood
          ? cover.states.add(`${typing.rooms} ${JSON.stringify(typing.when)}`).size > size
          : this.#typist.isNew(typing.command);
      if (isNew) yield typing;
    }
  }

  #doubt(command: Command): void {
    const heard = this.#relevance.hearers(command, true).find(({ rule }) => rule.at.line > 0);
    const message = `The prover cannot tell just when words such as "${command.words.join(" ")}" reach this rule.`;
    if (heard) this.words.doubt(heard.rule, message);
  }
}
