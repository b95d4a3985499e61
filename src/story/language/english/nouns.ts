import pluralize from "pluralize";

/** What follows one of these tells which or whose the thing is: "key to the vault", "jar of wax". */
const AFTER_THE_NOUN = new Set("of to for from in on with at under marked labelled labeled".split(" "));
/** A number or a letter: "locker 2", "vitamin a". */
const LABEL = /^(?:#?\d+|\p{L})$/u;
/** Shorter words differ by an S without being akin: "a" and "as". */
const SHORTEST = 2;
/** Those that the library does not know. */
const OLD_PLURALS = Object.entries({ staff: "staves", penny: "pence", brother: "brethren", cow: "kine" });
/** Endings that a word may have kept from Latin or French. Only the first is usual enough to be shown unasked. */
const BORROWED = Object.entries({ ius: "ii", us: "i", a: "ae", um: "a", eau: "eaux" });
/** So that a tea is not several "teum". */
const SHORTEST_STEM = 3;
/** Words that only look as if they had such an ending, or that of "man". */
const REGULAR = /^(?:genius|virus|talisman|shaman|caiman|ottoman|sundae)$/i;

const swapped = (word: string, from: string, to: string): string[] =>
  word.endsWith(from) && word.length - from.length >= SHORTEST_STEM ? [word.slice(0, -from.length) + to] : [];

const withS = (word: string): string => (/(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`);

function usualPlural(word: string): string {
  if (REGULAR.test(word)) return withS(word);
  return swapped(word, ...BORROWED[0])[0] ?? pluralize.plural(word);
}

/** The name of one of several, from a name that is a plural more often than not. */
export function singularName(name: string): string {
  const isRegular = REGULAR.test(name.slice(name.lastIndexOf(" ") + 1));
  return isRegular ? name : (swapped(name, "ii", "ius")[0] ?? swapped(name, "ae", "a")[0] ?? pluralize.singular(name));
}

/** Whether `several` is the name with a borrowed ending, as "amphorae" is "amphora". */
export const isBorrowedPlural = (several: string, name: string): boolean =>
  BORROWED.some(([one, many]) => swapped(name, one, many).includes(several));

/** Players put an S on any word, so "knifes" and "cactuses" count. */
export function pluralsOf(word: string): string[] {
  if (word.length < SHORTEST || !/[a-z]$/.test(word)) return [];
  const old = OLD_PLURALS.flatMap(([one, many]) => (one === word ? [many] : []));
  return [...new Set([usualPlural(word), withS(word), ...old])].filter((plural) => plural !== word);
}

export function singularsOf(word: string): string[] {
  const old = OLD_PLURALS.flatMap(([one, many]) => (many === word ? [one] : []));
  const stems = [word.slice(0, -1), word.slice(0, -2)].filter((stem) => pluralsOf(stem).includes(word));
  const borrowed = BORROWED.flatMap(([one, many]) => swapped(word, many, one));
  return [...new Set([pluralize.singular(word), ...stems, ...old, ...borrowed])].filter(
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
  return words.with(head, usualPlural(words[head])).join(" ");
}

export const ownerIn = (word: string): string | undefined => /^(.+)'s$/.exec(word)?.[1];
