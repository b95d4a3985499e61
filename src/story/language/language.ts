import type { Thing } from "../form.ts";
import type { Speech, Wordings } from "./pack.ts";

/** All that the parser and the narrator know of a story's language. The words handed in are folded. */
export interface Language {
  /** The English wordings, which go on working in any story. */
  grammar: Record<"commands" | "spare" | "paraphrases", Wordings>;
  /** Those of the story's pack, and all else that it says. */
  speech?: Speech;
  /** Whether commands are shown in the words in which rules are written. */
  isCanonical: boolean;
  /** The parser's small words and its classes of words, each with the ways to type it. */
  words: Readonly<Record<string, readonly string[]>>;
  /** The same for directions and meta commands. */
  alone: Readonly<Record<string, readonly string[]>>;
  /** Prepositions that can stand for each other with a story's own verb. */
  kindred: readonly (readonly string[])[];

  /** Whether the pack has the word just as it is. */
  knows(word: string): boolean;
  /** The forms of a verb or a preposition, as they are written and beginning with the one to show. It may have none. */
  formsOf(word: string): readonly string[];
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
  ordinal(number: number, thing: Thing): string;
  /** The "three" and the "pebbles" of "three pebbles". */
  several(count: number, thing: Thing): { number: string; things: string };
  /** A text with a name after it, contracted where the language does so. */
  joined(text: string, name: string): string;
}

/** The words that the parser asks for by their English names, which are also those that a story's `words` uses. */
export type SmallWord =
  | ("the" | "all" | "except" | "and" | "then" | "of" | "it" | "them" | "him" | "her" | "me" | "back" | "stairs")
  | ("with" | "to" | "in" | "on" | "at" | "from" | "about" | "for" | "under" | "around" | "through" | "here")
  | ("verbose" | "who am i" | "who are you" | "how do i play" | "what now");

/** The @ keeps a class apart from any word that a story may have. */
export type WordClass =
  // Around a noun: ANY pebble, HIS hat, a PAIR OF gloves, locker NUMBER 2, the red ONE.
  | `@${"any" | "other" | "rest" | "last" | "more" | "one" | "number" | "possessive" | "measure"}`
  // A CUP OF coffee. Unlike a measure, it may well be a thing in its own right.
  | "@serving"
  // Pronouns that English lacks: for a neuter noun, for any person, and for the one who acts.
  | `@${"neuter" | "person" | "reflexive"}`
  // Where a thing is: IN the hamper, on the FLOOR, LEADING north, the NORTHERN door.
  | `@${"within" | "here" | "leading" | "north" | "east" | "south" | "west"}`
  // Added to a command: WITH a tool, AT or TOWARDS a place, fill it UP, I WANT TO, CAREFULLY.
  | `@${"means" | "near" | "toward" | "particle" | "opening" | "manner"}`
  | `@${"greeting" | "thanks" | "apology" | "farewell"}`
  // SAY thanks, TELL the dog TO sit, USE the key IN ORDER TO open it, TRANSCRIPT OFF.
  | `@${"saying" | "ordering" | "order" | "using" | "purpose" | "off"}`
  // GO LEFT, ride HOME, WHERE IS IT, NEVER MIND.
  | `@${"astray" | "away" | "question" | "shrug"}`
  // What every place has, whether or not it is described.
  | "@surroundings";

export interface Numeral {
  value: number;
  isOrdinal: boolean;
}
