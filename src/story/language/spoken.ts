/** Makes a `Language` of a pack's tables. */

import { append } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import type { Language, Numeral } from "./language.ts";
import { type Speech, spellWording, type Wordings } from "./pack.ts";

/** A shorter word is not taken to be the stem of another. */
const SHORTEST = 2;

/** `base` supplies the English words. Each goes on working unless the pack has another use for it. */
export function spoken(speech: Speech, base: Language): Language {
  const known = new Set(wordsIn(speech));
  const isFree = (phrase: string) => !known.has(phrase);
  const unclaimed = (table: Wordings): Wordings =>
    mapValues(table, (wordings) =>
      wordings.flatMap(spellWording).flatMap((words) => (isFree(words[0]) ? words.join(" ") : [])),
    );
  const merged = (english: Language["words"], own: Record<string, string[]>) => ({
    ...mapValues(english, (phrases) => phrases.filter(isFree)),
    ...mapValues(own, (phrases, key) => [...phrases.map(fold), ...(english[key] ?? []).filter(isFree)]),
  });
  const functionWords = new Set([...speech.functionWords, ...speech.words.the].map(fold));
  const numerals = numeralsOf(speech);
  const formsOf = formsIn([...speech.forms, ...(speech.ownForms ?? [])]);
  const contractions = speech.contractions.map(
    ([pattern, joined]) => [new RegExp(`^${pattern}`, "u"), joined] as const,
  );

  return {
    ...base,
    grammar: mapValues(base.grammar, unclaimed),
    speech,
    words: merged(base.words, speech.words),
    alone: merged(base.alone, speech.alone),
    kindred: [...base.kindred, ["in", "on"]],
    knows: (word) => known.has(word),
    formsOf,
    singularsOf: (word) => speech.plurals.flatMap(([one, many]) => withEnding(word, many, one)),
    pluralsOf: (word) => speech.plurals.flatMap(([one, many]) => withEnding(word, one, many)),
    nounsOf: nounFinder(speech, functionWords),
    ownerIn: () => undefined,
    isFunctionWord: (word) => functionWords.has(word),
    numberIn: (word) => numerals.get(word) ?? (/^\d/.test(word) ? base.numberIn(word) : undefined),
    ordinal: (number, thing) => {
      const ways = speech.ordinals[number - 1]?.split("|");
      return ways ? (ways["mfn".indexOf(thing.gender ?? "m")] ?? ways[0]) : base.ordinal(number, thing);
    },
    several: (count, thing) =>
      thing.forms?.several === undefined
        ? base.several(count, thing)
        : { number: speech.cardinals[count - 1]?.split("|")[0] ?? `${count}`, things: thing.forms.several },
    joined(text, name) {
      const last = /\p{L}+ $/u.exec(text.slice(-16))?.[0] ?? "";
      const [pattern, joined] = contractions.find(([each]) => last && each.test(last + name)) ?? [];
      return pattern ? text.slice(0, -last.length) + (last + name).replace(pattern, joined as string) : text + name;
    },
  };
}

/** Every word of a pack's commands, folded. */
export function wordsIn({ commands, extras, spare, alone, words, forms, ownForms = [] }: Speech): string[] {
  const phrases = [commands, extras, spare, alone, words].flatMap((table) => Object.values(table).flat());
  return fold([...phrases, ...forms.flat(), ...ownForms.flat()].join(" "))
    .split(/[ |_]+/)
    .filter((word) => !word.startsWith("$"));
}

/** Looks a folded word up among lists of forms. It may be in several, as the Spanish "ve" is. */
export function formsIn(lists: readonly string[][]): (word: string) => readonly string[] {
  const byForm = new Map<string, string[][]>();
  for (const forms of lists) for (const form of forms) append(byForm, fold(form), forms);
  return (word) => byForm.get(word)?.flat() ?? [];
}

function mapValues<Key extends string, From, To>(
  table: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(table).map(([key, value]) => [key, change(value, key as Key)]);
  return Object.fromEntries(entries);
}

function withEnding(word: string, from: string, to: string): string[] {
  const stem = word.slice(0, word.length - from.length);
  return word.endsWith(from) && stem.length >= SHORTEST && !/\d/.test(stem) ? [stem + to] : [];
}

function numeralsOf({ cardinals, ordinals }: Speech): Map<string, Numeral> {
  const entries = (list: string[], isOrdinal: boolean) =>
    list.flatMap((ways, at) =>
      ways.split("|").map((way): [string, Numeral] => [fold(way).replace(/[ -]/g, ""), { value: at + 1, isOrdinal }]),
    );
  return new Map([...entries(cardinals, false), ...entries(ordinals, true)]);
}

/** The noun is among the words before the first preposition: "vieja llave de oro", "alter Ring aus Gold". */
function nounFinder(speech: Speech, functionWords: ReadonlySet<string>): Language["nounsOf"] {
  const leading = new Set(speech.leadingAdjectives?.map(fold));
  return (words) => {
    const start = words.findIndex((word) => !functionWords.has(word));
    if (start < 0) return words.slice(-1);
    const end = words.findIndex((word, at) => at > start && (functionWords.has(word) || /^\d/.test(word)));
    const phrase = words.slice(start, end < 0 ? undefined : end);
    const noun = speech.nounComes === "first" ? phrase.find((word) => !leading.has(word)) : undefined;
    return [noun ?? phrase[phrase.length - 1]];
  };
}
