/** The words that the player may be told of, for tab completion and spelling. None names what they have not seen. */

import { fold } from "../core/fold.ts";
import { META_WORDS, type MetaName } from "../core/meta.ts";
import { DIRECTIONS } from "../story/directions.ts";
import type { Speech } from "../story/language/pack.ts";
import { visitedRooms } from "./knowledge.ts";
import type { Machine } from "./machine/machine.ts";
import { currentOffers } from "./offers.ts";
import { fitsOf } from "./parser/fit.ts";
import { DIRECTION, ROOM, THING } from "./parser/forms.ts";
import { Situation } from "./parser/reading.ts";
import { type Vocabulary, vocabularyOf } from "./parser/vocabulary.ts";
import { MAX_LINE, splitLine, type Word } from "./parser/words.ts";

/** In another language, only its words and the story's own are worth offering. `native` are those for this word. */
function offerable({ lexicon }: Vocabulary, word: string, native: readonly string[]): string[] {
  const phrases = [...(lexicon.language.isCanonical ? [word] : native), ...(lexicon.synonyms.get(word) ?? [])];
  return phrases.map((phrase) => phrase.split(/[ _]/)[0]);
}

/** Of a verb's forms, the first two are those that most players type. */
function offerableStep(vocabulary: Vocabulary, word: string, isNative = false): string[] {
  const forms = vocabulary.lexicon.language.formsOf(word);
  return offerable(vocabulary, word, !isNative ? [] : forms.length > 0 ? forms.slice(0, 2) : [word]);
}

function offerableAlone(vocabulary: Vocabulary, word: keyof Speech["alone"]): string[] {
  const native = vocabulary.story.speech?.alone[word].filter((phrase) => !phrase.includes(" "));
  return offerable(vocabulary, word, native?.slice(0, 1) ?? []);
}

export function knownVerbs(machine: Machine, withMeta = true): string[] {
  const vocabulary = vocabularyOf(machine.story);
  const verbs = new Map<string, boolean>();
  for (const { form, steps, native = false } of [...vocabulary.wordings.values()].flat()) {
    if (form.library && typeof steps[0] === "string") verbs.set(steps[0], native || Boolean(verbs.get(steps[0])));
  }
  const others = vocabulary.literal ? [] : [...DIRECTIONS, "again" as const, "oops" as const];
  const meta = withMeta ? (Object.keys(META_WORDS) as MetaName[]) : [];
  return [
    ...currentOffers(machine).map(({ text }) => text.split(" ")[0]),
    ...[...verbs].flatMap(([verb, isNative]) => offerableStep(vocabulary, verb, isNative)),
    ...[...others, ...meta].flatMap((word) => offerableAlone(vocabulary, word)),
  ];
}

export function knownThingWords(machine: Machine, rooms = false): string[] {
  const situation = new Situation(machine);
  return (rooms ? visitedRooms(machine.world) : situation.sight).flatMap((place) =>
    situation.vocabulary.names.offered(place),
  );
}

/** Whole words that finish the last word of the line or, after a space, could come next. */
export function complete(machine: Machine, line: string): string[] {
  if (line.length > MAX_LINE) return [];
  const vocabulary = vocabularyOf(machine.story);
  const words = splitLine(line);
  const begun = /[^\s.,;]$/.test(line) ? (words.pop()?.text ?? "") : "";
  const stop = words.findLastIndex((_, at) => vocabulary.stopAt(words, at) > 0);
  const command = stop < 0 ? words : words.slice(stop + vocabulary.stopAt(words, stop));
  const options = command.length === 0 ? knownVerbs(machine) : nextWords(machine, command);
  return [...new Set(options.filter((word) => word.length > 1 && fold(word).startsWith(begun)))].sort();
}

function nextWords(machine: Machine, words: readonly Word[]): string[] {
  const vocabulary = vocabularyOf(machine.story);
  const offered = currentOffers(machine).flatMap(({ text }) => {
    const offer = splitLine(text);
    const goesOn = offer.length > words.length && words.every((word, at) => word.text === offer[at].text);
    return goesOn ? [offer[words.length].typed.toLowerCase()] : [];
  });

  const literals: string[] = [];
  const slots = new Set<string>();
  for (const wording of vocabulary.wordings.get(words[0].text) ?? []) {
    const { steps, form } = wording;
    const unfinished = fitsOf(vocabulary, wording, words, true).filter(({ at }) => at === words.length);
    const whole = fitsOf(vocabulary, wording, words, false);
    // A name that has been begun may go on.
    for (const step of [...unfinished, ...whole].flatMap((fit) => [steps[fit.step], steps[fit.step - 1]])) {
      if (typeof step === "number" && form.parts[step] !== DIRECTION) slots.add(form.parts[step]);
    }
    for (const next of unfinished.map((fit) => steps[fit.step])) {
      if (typeof next === "string" && form.library) literals.push(...offerableStep(vocabulary, next, wording.native));
      if (typeof next === "number" && form.parts[next] === DIRECTION)
        literals.push(...DIRECTIONS.flatMap((way) => offerableAlone(vocabulary, way)));
    }
  }
  return [
    ...offered,
    ...literals,
    ...(slots.has(ROOM) ? knownThingWords(machine, true) : []),
    ...(slots.has(THING) && !slots.has(ROOM) ? knownThingWords(machine) : []),
  ];
}
