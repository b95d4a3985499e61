import { fold } from "../core/fold.ts";
import type { MetaRequest, Outcome } from "../core/game.ts";
import type { Command, Place } from "../story/form.ts";
import { lineNumber, located } from "../story/parts.ts";
import { answer, askWhich, type Question } from "./answers.ts";
import { readDeed, writeDeed } from "./deeds.ts";
import { EndlessChain, type Machine } from "./machine/machine.ts";
import { inCase } from "./machine/prose.ts";
import { readCanonical } from "./parser/canonical.ts";
import { type AsideReading, firstClause, skipSeparators } from "./parser/clauses.ts";
import { canBeGiven } from "./parser/exact.ts";
import { join } from "./parser/free-words.ts";
import { missesNamesake, namesakesOf } from "./parser/namesakes.ts";
import { afterOrder } from "./parser/orders.ts";
import { hasPeople, pronounsAfter, pronounsInCompany, pronounsWith } from "./parser/pronouns.ts";
import {
  type Failure,
  failure,
  isUnread,
  NO_PRONOUNS,
  type Pronouns,
  pinnedWords,
  type Reading,
  Situation,
  type Understood,
} from "./parser/reading.ts";
import { closerRefusal } from "./parser/refusals.ts";
import { reword } from "./parser/rewording.ts";
import {
  asMeantByBurn,
  asMeantByClimb,
  asMeantByFill,
  asMeantByFire,
  asMeantByUse,
  asMeantByUseOn,
  asMeantByWay,
} from "./parser/using.ts";
import type { Vocabulary } from "./parser/vocabulary.ts";
import { asLine, asTyped, MAX_LINE, plainWord, splitLine, type Word } from "./parser/words.ts";
import { suggestion } from "./spelling.ts";
import { walkTo } from "./walk.ts";

/** The most turns that one line can take. */
const MAX_TURNS = 1000;
/** Each has the rest of its command read again. */
const MAX_REWORDINGS = 20;

/** What the parser carries from line to line. It is replaced, never changed, so undo can keep it. */
export interface Memory {
  pronouns: Pronouns;
  /** For AGAIN. */
  last?: readonly Word[] | Understood;
  /** These two hold for the next line only. */
  question?: Question;
  mistake?: { words: readonly Word[]; at: number };
}

export const BLANK_MEMORY: Memory = { pronouns: NO_PRONOUNS };

const FULL_STOP = plainWord(".");
const QUESTION_MARK = /[?？؟]/;
/** Such as "(first taking the hat)". In a list, the line after it would seem to belong to no item. */
const ASIDE = /^(\(.*\))\n(?!\n)/gm;
const TOO_LONG = failure("parse.long", { about: { given: { limit: `${MAX_LINE}` } } });
/** By the key of a form, or else by its verb. */
const MEANINGS = new Map([
  ["use $x", asMeantByUse],
  ["use $x on $x", asMeantByUseOn],
  ["climb $x", asMeantByClimb],
  ["burn $x", asMeantByBurn],
  ["burn $x with $x", asMeantByFire],
  ["light $x with $x", asMeantByFire],
  ["fill", asMeantByFill],
]);
const SEARCHES = new Set(["search $x", "look under $x"]);
const DONE: readonly Word[] = [];

/** Answers one line of input, which may be many turns or none. */
export class Exchange {
  readonly #vocabulary: Vocabulary;
  readonly #before: Memory;
  memory: Memory;
  #latest: Situation;
  readonly #deeds: string[] = [];
  #text = "";
  #changed = false;
  #turns = 0;
  #rewordings = 0;
  #stopped = false;
  #corrected = false;
  #meta?: MetaRequest;

  constructor(
    private readonly machine: Machine,
    memory: Memory,
    private readonly allowsMeta: boolean,
  ) {
    this.#latest = new Situation(machine, memory.pronouns);
    this.#vocabulary = this.#latest.vocabulary;
    this.#before = memory;
    this.memory = memory.question || memory.mistake ? { pronouns: memory.pronouns, last: memory.last } : memory;
  }

  answer(line: string): Outcome {
    if (line.length > MAX_LINE) this.#refuse(TOO_LONG, [], 0);
    else this.#take(line);
    const outcome: Outcome = { text: this.#text, changed: this.#changed };
    if (this.#deeds.length > 0) outcome.deeds = this.#deeds;
    if (this.#meta) outcome.meta = this.#meta;
    return outcome;
  }

  get #isOver(): boolean {
    return this.machine.status !== "playing";
  }

  #situation(): Situation {
    const { pronouns } = this.memory;
    if (this.#latest.pronouns !== pronouns) this.#latest = new Situation(this.machine, pronouns);
    return this.#latest;
  }

  /** A line is a deed, or else an answer, or else a canonical command. Only the rest need parsing. */
  #take(line: string): void {
    const situation = this.#situation();
    const deed = this.#isOver ? null : readDeed(situation, line);
    if (deed) {
      this.#say(this.#perform(deed));
      return;
    }
    const wordsOf = () => skipSeparators(this.#vocabulary, splitLine(line));
    const { question } = this.#before;
    const mended = question && wordsOf().length > 0 ? answer(situation, question, wordsOf()) : null;
    const canonical = mended || this.#isOver ? null : readCanonical(situation, line);
    if (canonical && !missesNamesake(situation, canonical)) this.#carryOut(canonical, canonical);
    else this.#hear(mended ?? wordsOf());
  }

  #hear(heard: readonly Word[] | Failure): void {
    if ("kind" in heard || heard.length === 0) {
      this.#refuse("kind" in heard ? heard : failure("parse.empty"), [], 0);
      this.memory = this.#changed ? this.memory : this.#before;
      return;
    }
    let words = heard;
    do words = skipSeparators(this.#vocabulary, this.#first(words));
    while (words.length > 0 && !this.#stopped && !this.#isOver);
  }

  /** Deals with the first command, and returns the words that are left to deal with. */
  #first(words: readonly Word[]): readonly Word[] {
    const { reading, length } = firstClause(this.#situation(), words, this.allowsMeta);
    const rest = this.#vocabulary.literal ? DONE : words.slice(length);
    if (reading.kind === "aside") return this.#aside(reading, words.slice(0, length), rest);
    if (this.#isOver) return this.#afterTheEnd(reading);
    if ("sought" in reading && reading.sought !== undefined) {
      this.memory = { ...this.memory, pronouns: pronounsWith(this.#situation(), reading.sought) };
    }
    if (reading.kind === "failure") return this.#reconsider(reading, words, length);
    if (reading.kind === "understood") {
      this.#carryOut(asMeantByWay(this.#situation(), reading), words.slice(0, length));
      if (rest.length > 0 && reading.commands[0].words[0] === "order")
        return afterOrder(this.#vocabulary, words, length);
    } else if (reading.kind === "journey") this.#travel(reading.room, words.slice(0, length));
    else {
      this.#say(askWhich(this.#situation(), reading));
      this.memory = { ...this.memory, question: { words, which: reading } };
      return DONE;
    }
    return rest;
  }

  /** Tries plainer words for a command that failed, and otherwise finds the most telling refusal. */
  #reconsider(problem: Failure, words: readonly Word[], length: number): readonly Word[] {
    const situation = this.#situation();
    const said = words.slice(0, length);
    if (this.#vocabulary.literal || situation.isCaught(said)) return this.#refuse(problem, words, length);
    const plainer =
      isUnread(problem) && this.#rewordings++ < MAX_REWORDINGS ? reword(situation, said, problem) : undefined;
    if (plainer) return [...plainer, ...words.slice(length)];
    return this.#refuse(closerRefusal(situation, words, problem), words, length);
  }

  #aside({ name, argument }: AsideReading, words: readonly Word[], rest: readonly Word[]): readonly Word[] {
    if (name !== "again" && name !== "oops") {
      const isOff = name === "transcript" && this.#vocabulary.lexicon.spells("@off", argument);
      this.#meta = {
        name,
        argument: isOff ? "off" : asTyped(argument),
        rest: asLine(skipSeparators(this.#vocabulary, rest)),
      };
      return DONE;
    }
    const refuse = (problem: Failure) => this.#refuse(problem, words, words.length);
    if (this.#isOver) return refuse(failure("parse.again"));
    if (name === "again") {
      const { last } = this.memory;
      if (argument.length > 0) return refuse(failure("parse.sentence"));
      if (!last) return refuse(failure("parse.again"));
      return this.#again([...("kind" in last ? pinnedWords(this.#situation(), last) : last), FULL_STOP, ...rest]);
    }
    const mistake = this.#corrected || this.#turns > 0 ? undefined : this.#before.mistake;
    this.#corrected = true;
    if (!mistake) return refuse(failure("parse.oops"));
    if (argument.length > 0) {
      return this.#again([...mistake.words.toSpliced(mistake.at, 1, ...argument), FULL_STOP, ...rest]);
    }
    refuse(failure("parse.oops_word"));
    this.memory = { ...this.memory, mistake };
    return DONE;
  }

  /** Reads recalled words. They are never AGAIN or OOPS in their turn, so a line always comes to an end. */
  #again(words: readonly Word[]): readonly Word[] {
    const { reading, length } = firstClause(this.#situation(), words, this.allowsMeta);
    const recalls = reading.kind === "aside" && (reading.name === "again" || reading.name === "oops");
    return recalls ? this.#refuse(failure("parse.sentence"), words, length) : this.#first(words);
  }

  #carryOut(typed: Understood, last: Memory["last"]): void {
    const { machine } = this;
    const meaning = MEANINGS.get(typed.form.key) ?? MEANINGS.get(typed.form.parts[0]);
    const reading = meaning?.(this.#situation(), typed) ?? typed;
    const { commands, several, guessed } = reading;
    this.memory = { pronouns: pronounsAfter(this.#situation(), reading), last };
    let gap = "\n\n";
    for (const x of guessed) {
      // To say "the pebble" would not tell which.
      if (namesakesOf(this.#situation(), x).length > 1) continue;
      this.#say(machine.message("which.chosen", { x, given: { name: this.#vocabulary.thing(x).the } }), gap);
      gap = "\n";
    }
    const seen = SEARCHES.has(reading.form.key) ? [...machine.world.inSight()] : undefined;
    if (several) this.#carryOutEach(reading, gap);
    else this.#say(this.#perform(commands[0]), gap);
    if (seen) this.#noteFind(machine.world.inSight().filter((thing) => !seen.includes(thing)));
  }

  /** The one thing that a search turns up is what a pronoun means next. */
  #noteFind(found: Place[]): void {
    if (found.length === 1) this.memory = { ...this.memory, pronouns: pronounsWith(this.#situation(), found[0]) };
  }

  /** Alike things that get the same reply share a line. */
  #carryOutEach({ commands, subjects }: Understood, firstGap: string): void {
    const { machine } = this;
    const seenAtFirst = subjects.map((thing) => machine.world.sees(thing));
    const nameOf = (thing: Place) => this.#vocabulary.thing(thing).name;
    const replies: { things: Place[]; text: string; isLabelled: boolean }[] = [];
    const labelOf = (x: Place, name: string) => machine.message("several.each", { x, given: { name } });
    // A pack's replies agree with one thing, and often name it.
    const { speech } = machine.story;
    const isNamedIn = (text: string, x: Place) =>
      speech !== undefined && fold(text).includes(fold(inCase(this.#vocabulary.thing(x), "the", "accusative")));
    for (const [index, x] of subjects.entries()) {
      if (this.#stopped || this.#isOver) break;
      // An earlier turn of the same line may have taken the thing away, or what it was to be put in.
      if ((seenAtFirst[index] && !machine.world.sees(x)) || !canBeGiven(this.#situation(), commands[index])) continue;
      const text = this.#perform(commands[index]);
      const isLabelled = this.#stopped || fold(text).startsWith(fold(labelOf(x, nameOf(x)))) || isNamedIn(text, x);
      const last = replies.at(-1);
      const mayShare = speech ? !this.#stopped : !isLabelled;
      if (mayShare && last?.text === text && nameOf(last.things[0]) === nameOf(x)) last.things.push(x);
      else replies.push({ things: [x], text, isLabelled });
    }
    let gap = firstGap;
    for (const { things, text, isLabelled } of replies) {
      const name = things.length > 1 && !speech ? machine.narrator.prose.several(things) : nameOf(things[0]);
      const times = things.length > 1 && speech ? ` (×${things.length})` : "";
      this.#say((isLabelled ? text : `${labelOf(things[0], name)} ${text.replace(ASIDE, "$1 ")}`.trim()) + times, gap);
      gap = text.includes("\n\n") ? "\n\n" : "\n";
    }
  }

  #travel(room: Place, last: readonly Word[]): void {
    this.memory = { pronouns: this.memory.pronouns, last };
    const go = (words: string[]) => this.#perform({ words, typed: words, understood: true });
    this.#say(walkTo(this.machine, room, go));
    // What follows was meant for the other room.
    if (this.machine.world.here !== room) this.#stopped = true;
  }

  #afterTheEnd(reading: Reading): readonly Word[] {
    const { machine } = this;
    const asksScore = reading.kind === "understood" && reading.form.key === "score" && reading.form.rules.size === 0;
    if (asksScore) this.#say(machine.narrator.describer.tally("score.now", machine.turns));
    this.#say(machine.message(machine.status === "won" ? "over.won" : "over.lost"));
    return DONE;
  }

  /** Says what is wrong, unless the story has its own answer to what nothing parses. It ends the line. */
  #refuse(problem: Failure, words: readonly Word[], length: number): readonly Word[] {
    const { machine } = this;
    if (this.#isOver) return this.#afterTheEnd(problem);
    const unparsed = { ...join(words.slice(0, length)), understood: false };
    const caught = length > 0 && machine.rulebook.lastResorts(unparsed, machine.world.here).length > 0;
    if (this.#vocabulary.literal || caught) {
      const turns = this.#turns;
      this.#say(this.#perform(unparsed));
      if (this.#turns > turns || this.#stopped) return DONE;
    }

    const { key, about, mistake, lead, gap = length } = problem;
    const text = machine.message(key, about);
    this.#say(text);
    if (mistake !== undefined) {
      this.#say(suggestion(machine, key, words.slice(mistake, Math.max(length, mistake + 1))), " ");
      this.memory = { ...this.memory, mistake: { words, at: mistake } };
    }
    // A story may have replaced the question with a flat refusal.
    if (lead && QUESTION_MARK.test(text)) {
      const question = { words: words.slice(0, gap), lead, rest: words.slice(gap) };
      this.memory = { ...this.memory, question };
    }
    return DONE;
  }

  #perform(command: Command): string {
    const { machine } = this;
    if (this.#turns === MAX_TURNS) {
      this.#stopped = true;
      return machine.message("several.limit", { given: { limit: `${MAX_TURNS}` } });
    }
    const deed = writeDeed(command);
    // No turn is taken that could not be read back.
    if (deed.length > MAX_LINE) {
      this.#stopped = true;
      return machine.message(TOO_LONG.key, TOO_LONG.about);
    }
    this.#deeds.push(deed);
    const { moment, here } = machine.world;
    const wasDark = machine.world.isDark();
    // Someone can be seen and be gone again within one turn.
    if (hasPeople(machine.story)) machine.narrator.onSaying = () => this.#noteCompany();
    machine.narrator.onSaying?.();
    try {
      const result = machine.perform(command);
      if (result.handled) this.#turns++;
      if (machine.world.here !== here) {
        this.memory = { ...this.memory, pronouns: { ...this.memory.pronouns, back: [here] } };
      }
      const hasChanged = machine.world.moment !== moment;
      this.#changed ||= result.tookTurn || hasChanged || this.#isOver;
      if (this.#vocabulary.literal || this.#isOver) return result.text;
      if (machine.world.here === here && machine.world.isDark() !== wasDark) return this.#withNewLight(result.text);
      // A library action is silent only where the story has emptied its message.
      if (result.text !== "" || !result.handled || result.succeeded) return result.text;
      return machine.message(hasChanged ? "done.other" : "stock.handle");
    } catch (error) {
      if (!(error instanceof EndlessChain)) throw error;
      this.#stopped = true;
      return machine.message("fault.endless", { given: { line: lineNumber(located(machine.story, error.at)) } });
    } finally {
      machine.narrator.onSaying = undefined;
    }
  }

  #noteCompany(): void {
    const pronouns = pronounsInCompany(this.machine.world, this.memory.pronouns);
    if (pronouns !== this.memory.pronouns) this.memory = { ...this.memory, pronouns };
  }

  /** Shows the room that a turn has lit, or says that it is dark now, unless the story has done so itself. */
  #withNewLight(text: string): string {
    const { machine } = this;
    const sight = machine.unnoticed(() =>
      machine.world.isDark() ? machine.message("room.dark") : machine.describeRoom(),
    );
    return text.split("\n").includes(sight.split("\n")[0]) ? text : `${text}\n\n${sight}`.trimStart();
  }

  #say(text: string, gap = "\n\n"): void {
    if (text !== "") this.#text = this.#text === "" ? text : this.#text + gap + text;
  }
}
