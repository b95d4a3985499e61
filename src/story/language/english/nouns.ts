import pluralize from "pluralize";

/** What follows one of these tells which or whose the thing is: "key to the vault", "jar of wax". */
const AFTER_THE_NOUN = new Set("of to for from in on with at under marked labelled labeled".split(" "));
/** A number or a letter: "locker 2", "vitamin a". */
const LABEL = /^(?:#?\d+|\p{L})$/u;
/** Shorter words differ by an S without being akin: "a" and "as". */
const SHORTEST = 2;
/** Those that the library does not know. */
const OLD_PLURALS = Object.entries({ staff: "staves", penny: "pence", brother: "brethren", cow: "kine" });

/** Players put an S on any word, so "knifes" and "cactuses" count. */
export function pluralsOf(word: string): string[] {
  if (word.length < SHORTEST || !/[a-z]$/.test(word)) return [];
  const regular = /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
  const old = OLD_PLURALS.flatMap(([one, many]) => (one === word ? [many] : []));
  return [...new Set([pluralize.plural(word), regular, ...old])].filter((plural) => plural !== word);
}

export function singularsOf(word: string): string[] {
  const old = OLD_PLURALS.flatMap(([one, many]) => (many === word ? [one] : []));
  const stems = [word.slice(0, -1), word.slice(0, -2)].filter((stem) => pluralsOf(stem).includes(word));
  return [...new Set([pluralize.singular(word), ...stems, ...old])].filter(
    (singular) => singular !== word && singular.length >= SHORTEST,
  );
}

export const isPlural = (word: string): boolean => word.endsWith("s") && pluralize.singular(word) !== word;

/** Where the word is that takes the plural. */
function headOf(words: readonly string[]): number {
  const end = words.findIndex((word, at) => at > 0 && at < words.length - 1 && AFTER_THE_NOUN.has(word));
  const last = (end < 0 ? words.length : end) - 1;
  return last > 0 && LABEL.test(words[last]) ? last - 1 : last;
}

/** A jar of wax is both a jar and wax. */
export function nounsOf(words: readonly string[]): string[] {
  if (words.length < 2) return [...words];
  const head = headOf(words);
  return words[head + 1] === "of" ? [words[head], ...nounsOf(words.slice(head + 2))] : [words[head]];
}

/** "Pairs of boots" is, and "row of pegs" is not. */
export function isPluralName(name: string): boolean {
  const words = name.toLowerCase().split(" ");
  return isPlural(words[headOf(words)]);
}

/** "pairs of boots" */
export function pluralName(name: string): string {
  const words = name.split(" ");
  const head = headOf(words.map((word) => word.toLowerCase()));
  return words.with(head, pluralize.plural(words[head])).join(" ");
}

export const ownerIn = (word: string): string | undefined => /^(.+)'s$/.exec(word)?.[1];
