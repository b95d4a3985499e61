import type { Lexicon } from "./lexicon.ts";
import type { Word } from "./words.ts";

/** How many, or which, of the things that the words from `next` on name. */
export type Quantity = { next: number } & (
  | { kind: "all" | "other" }
  | { kind: "count"; count: number }
  /** From 0, or -1 for the last. */
  | { kind: "position"; index: number }
);

/** ALL OF THE, TWO, ANY, THE SECOND, THE OTHER: what the words up to `to` begin with. */
export function quantityAt(lexicon: Lexicon, words: readonly Word[], from: number, to: number): Quantity | undefined {
  const lengthOf = (word: string, at: number) => (at < to ? lexicon.lengthOf(word, words, at) : 0);
  const pastOf = (at: number) => Math.min(to, at + lengthOf("of", at));
  const all = lengthOf("all", from);
  const start = lexicon.afterArticles(words, all > 0 ? pastOf(from + all) : from, to);

  for (const end of [start + 2, start + 1].filter((each) => each <= to)) {
    const letters = words.slice(start, end).map(({ text }) => text.replace("-", ""));
    const number = end > start + 1 && /^\d/.test(letters[0]) ? undefined : lexicon.numberIn(letters.join(""));
    if (!number || number.value === 0) continue;
    const next = pastOf(end + lengthOf("@more", end));
    return number.isOrdinal
      ? { kind: "position", index: number.value - 1, next }
      : { kind: "count", count: number.value, next };
  }
  if (all > 0) return { kind: "all", next: pastOf(from + all) };
  const rest = lengthOf("@rest", start);
  if (rest > 0) return { kind: "all", next: pastOf(start + rest) };
  const [last, other, any] = [lengthOf("@last", start), lengthOf("@other", start), lengthOf("@any", from)];
  if (last > 0) return { kind: "position", index: -1, next: pastOf(start + last) };
  if (other > 0) return { kind: "other", next: pastOf(start + other) };
  return any > 0 ? { kind: "count", count: 1, next: pastOf(from + any) } : undefined;
}
