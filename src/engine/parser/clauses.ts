/** Finds where the first command of a line ends, which only reading it can tell. */

import { asHeard } from "../machine/typed.ts";
import { readCommand } from "./lenient.ts";
import { startsWith } from "./lexicon.ts";
import { NO_MATCH } from "./names.ts";
import { failure, type Reading, type Situation } from "./reading.ts";
import { readTwoWords } from "./two-words.ts";
import type { Aside, Vocabulary } from "./vocabulary.ts";
import { inPlainOrder } from "./word-order.ts";
import { isMark, splitLine, type Word } from "./words.ts";

export interface AsideReading {
  kind: "aside";
  name: Aside;
  argument: readonly Word[];
}

export interface Clause {
  reading: Reading | AsideReading;
  /** How many words it takes up. */
  length: number;
}

/** The most full stops that one command can hold, as in "J. R. R. Tolkien". */
const MAX_BRIDGED = 6;

/** The words from the start of the next command on, in the order in which they are read. */
export function skipSeparators(vocabulary: Vocabulary, words: readonly Word[]): readonly Word[] {
  let at = 0;
  while (at < words.length) {
    // A question mark is a command too, unless it closes the command before it.
    if (beginsCommand(vocabulary, words[at]) && !(isMark(words[at].text) && words[at].joined)) break;
    const length = vocabulary.stopAt(words, at) || vocabulary.andAt(words, at);
    if (length === 0) break;
    at += length;
  }
  return inPlainOrder(vocabulary, withMagicApart(vocabulary, at === 0 ? words : words.slice(at)));
}

/** A rule hears OPEN_SESAME as two words, so the parser does too. It would otherwise be a way round the verb OPEN. */
function withMagicApart({ caughtTexts, thingsByWord }: Vocabulary, words: readonly Word[]): readonly Word[] {
  const isJoinedUp = ({ text }: Word): boolean =>
    text.includes("_") &&
    !thingsByWord.has(text) &&
    [...caughtTexts].some((magic) => ` ${magic} `.includes(` ${asHeard(text)} `));
  const apart = (word: Word): Word[] => splitLine(word.typed.replaceAll("_", " "));
  return words.some(isJoinedUp) ? words.flatMap((word) => (isJoinedUp(word) ? apart(word) : word)) : words;
}

export function beginsCommand({ wordings, spareWordings, asides, lexicon }: Vocabulary, { text }: Word): boolean {
  // A is short for ASK, but far more often an article.
  return wordings.has(text) || (spareWordings.has(text) && !lexicon.isArticle(text)) || asides.has(text);
}

/** `words` starts with a command. Without `meta`, no word is about the game. */
export function firstClause(situation: Situation, words: readonly Word[], meta: boolean): Clause {
  const { vocabulary } = situation;
  // ROCK AND ROLL is not two commands.
  const isOne = vocabulary.literal || situation.isMagic(words);
  const clause = isOne ? wholeLine(situation, words) : firstCommand(situation, words);
  const aside = vocabulary.asides.get(words[0].text)?.find(({ texts }) => startsWith(words, 0, texts));
  if (!aside || !(meta || aside.name === "again" || aside.name === "oops")) return clause;

  const { reading } = clause;
  const playing = situation.machine.status === "playing";
  // RESTORE is not REST, however few letters count.
  const isSpeltOut = vocabulary.story.twoWords?.verbs.some((group) => group.includes(words[0].text)) ?? true;
  if (playing && isSpeltOut && reading.kind === "understood" && situation.storyAnswers(reading)) return clause;
  if (!aside.added && isStorysSynonym(vocabulary, words[0])) return clause;
  const length = vocabulary.literal ? clause.length : asideEnd(vocabulary, words, aside.texts.length);
  const argument = words.slice(aside.texts.length, length);
  if (playing && isActionToo(vocabulary, words[0], argument, reading)) return clause;
  // VER EL MAPA is about the story's own map, if that is in sight.
  if (playing && aside.texts.length > 1 && reading.kind === "understood" && reading.subjects.length > 0) return clause;
  // SAVE PRINCESS, with no princess in sight, is not a name for a saved game.
  if (playing && namesPatternsThing(vocabulary, words[0], argument)) {
    return reading.kind === "failure" ? { reading: failure("parse.unseen"), length } : clause;
  }
  return { reading: { kind: "aside", name: aside.name, argument }, length };
}

function wholeLine(situation: Situation, words: readonly Word[]): Clause {
  const length = Math.max(1, words.findLastIndex(({ text }) => !isMark(text)) + 1);
  const read = situation.machine.story.twoWords ? readTwoWords : readCommand;
  return { reading: read(situation, words.slice(0, length)), length };
}

function firstCommand(situation: Situation, words: readonly Word[]): Clause {
  const { vocabulary } = situation;
  const ends: number[] = [];
  for (let at = 1; at <= words.length && ends.length <= (vocabulary.bridgesStops ? MAX_BRIDGED : 0); at++) {
    if (at === words.length || vocabulary.stopAt(words, at) > 0) ends.push(at);
  }
  const readUpTo = (end: number): Clause => {
    let length = end;
    while (length > 1 && vocabulary.andAt(words, length - 1) === 1) length--;
    return { reading: readCommand(situation, length === words.length ? words : words.slice(0, length)), length };
  };

  let first: Clause | undefined;
  for (const end of ends.toReversed()) {
    first = splitAtAnd(situation, words, readUpTo(end), readUpTo);
    if (first.reading.kind !== "failure") break;
  }
  return first as Clause;
}

/** AND and a comma join things if they can, and otherwise commands. */
function splitAtAnd(
  situation: Situation,
  words: readonly Word[],
  whole: Clause,
  readUpTo: (end: number) => Clause,
): Clause {
  const { vocabulary } = situation;
  const isLoose = ({ reading }: Clause) => reading.kind === "understood" && reading.loose;
  if (whole.reading.kind !== "failure" && !isLoose(whole)) return whole;
  let firstFailure: Clause | undefined;
  for (let at = 1, tried = 0; at < whole.length - 1 && tried < MAX_BRIDGED; at++) {
    const next = at + vocabulary.andAt(words, at);
    if (next === at || next >= whole.length || !beginsCommand(vocabulary, words[next])) continue;
    tried++;
    const left = readUpTo(at);
    // The name before the comma of an order is no command of its own.
    if (left.reading.kind === "failure") firstFailure ??= left.reading.key === "parse.order" ? whole : left;
    else if (!isLoose(whole) || !isLoose(left)) return left;
    else if (readCommand(situation, words.slice(next, whole.length)).kind !== "failure") return left;
  }
  return isLoose(whole) ? whole : (firstFailure ?? whole);
}

/** A name such as `my.game` may hold a full stop. */
function asideEnd(vocabulary: Vocabulary, words: readonly Word[], from: number): number {
  for (let at = from; at < words.length; at++) {
    const insideName = at > from && words[at].joined && words[at + 1]?.joined;
    if (vocabulary.stopAt(words, at) > 0 && !insideName) return at;
    const next = words[at + vocabulary.andAt(words, at)];
    if (next !== words[at] && (next === undefined || beginsCommand(vocabulary, next) || at === from)) return at;
  }
  return words.length;
}

/** The Spanish O (oeste) is not OOPS. */
function isStorysSynonym({ lexicon, wordings }: Vocabulary, { text }: Word): boolean {
  return wordings.has(text) && [...lexicon.synonyms.values()].some((synonyms) => synonyms.includes(text));
}

/** GUARDA saves the game, but GUARDA LA LLAVE is about the key. */
function isActionToo(
  { wordings, lexicon }: Vocabulary,
  verb: Word,
  argument: readonly Word[],
  reading: Clause["reading"],
): boolean {
  if (argument.length === 0 || !wordings.get(verb.text)?.some(({ native }) => native)) return false;
  return reading.kind !== "failure" || lexicon.isArticle(argument[0].text);
}

function namesPatternsThing({ wordings, names }: Vocabulary, verb: Word, argument: readonly Word[]): boolean {
  return (wordings.get(verb.text) ?? []).some(({ form }) =>
    form.places.some(({ named }) => [...named].some((thing) => names.match(argument, thing) !== NO_MATCH)),
  );
}
