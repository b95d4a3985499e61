import { fold } from "../../core/fold.ts";
import type { Place } from "../../story/form.ts";

/** A word or punctuation mark of a line. */
export interface Word {
  /** Folded. */
  text: string;
  typed: string;
  /** No space came before it. */
  joined: boolean;
  quoted: boolean;
  /** The word stands for these things or this room: the player has already said which. */
  pinned?: readonly Place[];
  /** It stands for just one of those pinned, and the player has yet to say which. */
  undecided?: boolean;
}

/** The longest line that is read, in characters. */
export const MAX_LINE = 1000;

const SIMPLE_LINE = /^[a-z0-9_]+(?: [a-z0-9_]+)*$/;
const UNPRINTABLE = /(?![\t-\r])[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu;
// A quotation mark, a run of punctuation, or a word. A point or comma between digits is part of the word.
const PIECE = /(["“”„«»])|([.,;!?…。，；！？、]+)|((?:\d[.,](?=\d)|[^\s"“”„«».,;!?…。，；！？、¿¡])+)/gu;
const SINGLE_QUOTES = /^['‘’‚]+|['‘’]+$/g;
const MARKS = new Set([".", ",", ";", "!", "?"]);

export function plainWord(text: string): Word {
  return { text, typed: text, joined: false, quoted: false };
}

export function splitLine(line: string): Word[] {
  if (SIMPLE_LINE.test(line)) return line.split(" ").map(plainWord);
  const words: Word[] = [];
  let quoted = false;
  let end = -1;
  for (const found of line.replace(UNPRINTABLE, "").matchAll(PIECE)) {
    const [piece, quote, marks] = found;
    if (quote) {
      quoted = !quoted;
      continue;
    }
    const typed = marks ?? piece.replace(SINGLE_QUOTES, "");
    const text = marks ? plainMark(marks[0]) : fold(typed).replaceAll(" ", "");
    if (text) words.push({ text, typed, joined: found.index === end, quoted });
    end = found.index + piece.length;
  }
  return words;
}

function plainMark(mark: string): string {
  if (mark === "、") return ",";
  return mark === "。" ? "." : fold(mark)[0];
}

/** A name or phrase from the story, split as input is, so that the two compare. */
export function splitPhrase(phrase: string): string[] {
  return splitLine(phrase).map((word) => word.text);
}

export function isMark(text: string): boolean {
  return MARKS.has(text);
}

/** Whether the word is punctuation that ends a command. */
export function isStop(word: Word): boolean {
  return !word.quoted && word.text !== "," && MARKS.has(word.text);
}

/** The words as they were typed, less the quotation marks. */
export function asTyped(words: readonly Word[]): string {
  return words.reduce((line, word, at) => line + (at === 0 || word.joined ? "" : " ") + word.typed, "");
}

/** A line that splits into the same words. */
export function asLine(words: readonly Word[]): string {
  const requoted = words.map((word, at) => {
    const opens = word.quoted && !words[at - 1]?.quoted;
    const closes = word.quoted && !words[at + 1]?.quoted;
    return { ...word, typed: `${opens ? '"' : ""}${word.typed}${closes ? '"' : ""}` };
  });
  return asTyped(requoted);
}
