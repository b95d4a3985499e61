/**
 * A deed is a turn written as a line that no grammar has a say in: `= take lamp`, or `=? xyzzy` for words that nothing
 * parsed. A run's deeds play the same whatever the parser has learnt since. Anyone can type one, so it must never do
 * what an ordinary line could not: a server trusts a replay for that reason.
 */

import type { Command } from "../story/form.ts";
import { firstClause, skipSeparators } from "./parser/clauses.ts";
import { canBeGiven } from "./parser/exact.ts";
import type { Situation } from "./parser/reading.ts";
import { splitLine } from "./parser/words.ts";

const [UNDERSTOOD, UNPARSED] = ["=", "=?"];
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/u;

export function writeDeed({ words, understood }: Command): string {
  return [understood ? UNDERSTOOD : UNPARSED, ...words].join(" ");
}

/** Null unless the line is a deed that a player could do here and now. */
export function readDeed(situation: Situation, line: string): Command | null {
  if (!line.startsWith(UNDERSTOOD) || UNPRINTABLE.test(line)) return null;
  const [mark, ...words] = line.split(" ");
  if (mark === UNPARSED) return readUnparsed(situation, words);
  const command = { words, typed: words, understood: true };
  if (mark !== UNDERSTOOD) return null;
  return canBeGiven(situation, command) ? command : asPackReads(situation, words);
}

/** A story's own verb becomes the library's once its language has a pack that knows it: `frotar` is `rub`. */
function asPackReads(situation: Situation, said: string[]): Command | null {
  const words = splitLine(said.join(" "));
  if (words.length === 0 || !situation.vocabulary.lexicon.language.knows(words[0].text)) return null;
  const { reading, length } = firstClause(situation, words, true);
  return reading.kind === "understood" && !reading.several && length === words.length ? reading.commands[0] : null;
}

/**
 * Words that the parser has since learnt can no longer reach a bare `$w*`. Nonsense of their length still can, and it
 * does the same unless a rule looks for those very words.
 */
function readUnparsed(situation: Situation, said: string[]): Command | null {
  if (said.length === 0 && !situation.vocabulary.literal) return null;
  const words = isParsed(situation, said) ? said.map((word) => word.replace(/./gu, "#")) : said;
  return { words, typed: words, understood: false };
}

function isParsed(situation: Situation, said: string[]): boolean {
  const words = skipSeparators(situation.vocabulary, splitLine(said.join(" ")));
  if (words.length === 0) return false;
  const { reading } = firstClause(situation, words, true);
  // With nothing to repeat or correct, these two are refused like any unknown word.
  return reading.kind === "aside" ? reading.name !== "again" && reading.name !== "oops" : reading.kind !== "failure";
}
