/**
 * A pack is all that Clew knows of one language. Only the compiler loads packs. It writes a pack's messages and its
 * `speech` into the story, which so carries its own language, and no other, wherever it is played.
 */

import type { MetaName } from "../../core/meta.ts";
import type { Direction } from "../directions.ts";
import type { Case, Gender, Thing } from "../form.ts";
import type { MessageKey } from "../library/messages/index.ts";
import type { SmallWord, WordClass } from "./language.ts";

export interface Pack {
  messages: Record<MessageKey, string>;
  inflect(noun: Noun): Inflected;
  /** Left out by English, which the engine has at hand because commands and rules are written in it. */
  speech?: Speech;
  /** The forms that a verb of the story's own could have, beginning with the one to show. */
  formsOf?(verb: string): string[];
}

/** What a story states of a thing's name. */
export interface Noun {
  name: string;
  a?: string;
  the?: string;
  gender?: Gender;
  plural?: boolean;
  person: boolean;
}

export type Inflected = Pick<Thing, "a" | "the" | "gender" | "forms"> & { plural: boolean; name?: string };

/**
 * Ways to type commands, by the command. In a wording, `a|b` gives alternatives, one of which may be empty, and `a_b`
 * is two words. A command's first wording is the one that is shown.
 */
export type Wordings = Record<string, string[]>;

/** How a language is typed and put together, as plain JSON. Words are written with their accents. */
export interface Speech {
  /** The library's actions, some with their direction or their words filled in. A story's patterns are read with these. */
  commands: Wordings;
  /** The same for commands that only some stories have, such as `pour $x`. */
  extras: Wordings;
  /** Looser wordings, which are tried only when nothing else fits. No pattern is read with them. */
  spare: Wordings;

  /** Words that are a command by themselves. */
  alone: Record<Direction | MetaName | "again" | "oops", string[]>;
  words: Record<SmallWord | WordClass, string[]>;
  /** Each list holds the forms of one verb or preposition, beginning with the one to show. Any may stand for another. */
  forms: string[][];
  /** Words that only hold a sentence together, so that they name nothing. */
  functionWords: string[];
  /** From one upwards, with `|` between the ways to write each. An ordinal's first three are masculine, feminine and neuter. */
  cardinals: string[];
  ordinals: string[];

  nounComes: "first" | "last";
  /** Where the noun comes first, the adjectives that may stand before it all the same. */
  leadingAdjectives?: string[];
  /** Endings in the singular and in the plural. */
  plurals: [string, string][];
  /** Endings of which an adjective may be typed with any. */
  adjectiveEndings?: string[];
  /** The end of a compound names it, as "Schlüssel" does the "Messingschlüssel". */
  hasCompounds?: boolean;
  /** Letters that are typed for others: "ue" for "ü". */
  respellings?: [typed: string, meant: string][];
  /** Words that are written onto the next: "l'". */
  elisions?: string[];
  /** An infinitive with this ending may close a command, and have one of these particles before it: "Tür aufmachen". */
  verbLast?: { ending: string; particles: string[] };
  /** Words such as "damit", with the preposition that each holds. `$x` is the last thing named, and `$y` the last holder. */
  shorthands?: Record<string, string>;

  /** A regular expression for a word and the start of the name after it, and what the two become: "de el" is "del". */
  contractions: [pattern: string, joined: string][];
  /** A message's `{x_o}` is the entry `o` for the thing `x`. */
  agreements: Record<string, Agreement>;
  /** The case of a name after each of these words, in a command that is shown. After any other it is accusative. */
  governs: Record<string, Case | "nominative">;

  /** The compiler adds the forms of the story's own verbs, and the words in which its patterns were written. */
  ownForms?: string[][];
  written?: Wordings;
}

export type Agreement = Record<"one" | "many", Record<Gender, string>>;

/** For a language with no neuter. */
export const agreement = (m: string, f: string, manyM: string, manyF: string): Agreement => ({
  one: { m, f, n: m },
  many: { m: manyM, f: manyF, n: manyM },
});

export const phrases = (list: string): string[] => list.split(/,\s+/);

export const words = (list: string): string[] => list.split(/\s+/);

/** Each way in which a wording can be typed, word by word. */
export function spellWording(wording: string): string[][] {
  const optionsIn = (place: string) => place.split("|").map((option) => option.split("_").filter(Boolean));
  return wording
    .split(" ")
    .reduce<string[][]>(
      (starts, place) => starts.flatMap((start) => optionsIn(place).map((option) => [...start, ...option])),
      [[]],
    );
}

/** The words with which these wordings begin. */
export const firstWordsOf = (...tables: Wordings[]): string[] => [
  ...new Set(tables.flatMap((table) => Object.values(table).flat().flatMap(spellWording)).map(([first]) => first)),
];
