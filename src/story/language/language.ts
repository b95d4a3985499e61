import type { Thing } from "../form.ts";

/** All that the parser and the narrator know of one language. The words handed in are folded; names are as written. */
export interface Language {
  /** The directions and the parser's small words, each with the others that mean the same. */
  words: Readonly<Record<string, readonly string[]>>;
  classes: Readonly<Record<WordClass, readonly string[]>>;

  /** What the word could be the plural of. */
  singularsOf(word: string): string[];
  /** The plurals that the word could have. */
  pluralsOf(word: string): string[];
  isPlural(word: string): boolean;
  /** Those words of a name that say what the thing is, and not what it is like. */
  nounsOf(words: readonly string[]): string[];
  /** The "porter" of "porter's". */
  ownerIn(word: string): string | undefined;
  /** Whether the word only holds a sentence together, so that it names nothing. */
  isFunctionWord(word: string): boolean;

  /** For digits too. The words of a longer number come without their hyphens or spaces. */
  numberIn(word: string): Numeral | undefined;
  ordinal(number: number): string;

  /** "a brass key" and "the brass key", for a thing that states neither. */
  phrasesFor(name: string, traits: Thing["traits"]): Pick<Thing, "a" | "the">;
  /** The "three" and the "pebbles" of "three pebbles". */
  several(count: number, thing: Pick<Thing, "a" | "traits">): { number: string; things: string };
}

/** The @ keeps a class apart from any word that a story may have. */
export type WordClass =
  // Around a noun: ANY pebble, HIS hat, a PAIR OF gloves, locker NUMBER 2, the red ONE.
  | `@${"any" | "other" | "last" | "more" | "one" | "number" | "possessive" | "measure"}`
  // Where a thing is: IN the hamper, on the FLOOR, LEADING north, the NORTHERN door.
  | `@${"within" | "here" | "leading" | "north" | "east" | "south" | "west"}`
  // Added to a command: WITH a tool, AT or TOWARDS a place, fill it UP, I WANT TO, CAREFULLY.
  | `@${"means" | "near" | "toward" | "particle" | "opening" | "manner"}`
  | `@${"greeting" | "thanks" | "apology" | "farewell"}`
  // What every place has, whether or not it is described.
  | "@surroundings";

export interface Numeral {
  value: number;
  isOrdinal: boolean;
}
