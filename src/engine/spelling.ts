import closest from "didyoumean2";
import { fold } from "../core/fold.ts";
import { placesOfKind } from "../story/entities.ts";
import type { MessageKey } from "../story/library/messages/index.ts";
import { knownThingWords, knownVerbs } from "./complete.ts";
import type { Machine } from "./machine/machine.ts";
import { vocabularyOf } from "./parser/vocabulary.ts";
import type { Word } from "./parser/words.ts";

const SHORTEST = 3;
const LONGEST = 40;

/** "Did you mean", or nothing, for the first of the words, which brought on the message `key`. */
export function suggestion(machine: Machine, key: MessageKey, [typo, ...rest]: readonly Word[]): string {
  const { story } = machine;
  const { messages } = story;
  // A story's own wording is left as it is, unless the story words the suggestion too.
  if (messages[key].replaced && !messages["suggest.word"].replaced) return "";
  const aboutVerb = key === "parse.verb" || key === "parse.direction";
  const aboutRoom = key === "parse.room";
  // CORN is no slip for COIN in a story that has corn, wherever that is.
  const places = placesOfKind(story, aboutRoom ? "room" : "thing");
  const vocabulary = vocabularyOf(story);
  const { names, patterns } = vocabulary;
  const isInPattern = patterns.some(({ tokens }) =>
    tokens.some((token) => token.match === "word" && token.word === typo.text),
  );
  if (isInPattern || names.find([typo], places).length > 0) return "";
  // START TRUCK is no slip for RESTART, which takes no thing.
  const hasObject = rest.some((word) => vocabulary.pronoun([word]) || names.find([word], places).length > 0);
  const word = correction(typo.text, aboutVerb ? knownVerbs(machine, !hasObject) : knownThingWords(machine, aboutRoom));
  return word === undefined ? "" : machine.message("suggest.word", { given: { word } });
}

/** The word that `typo` is most likely a slip for: one with two letters swapped, or else one that is much like it. */
function correction(typo: string, words: readonly string[]): string | undefined {
  if (typo.length < SHORTEST || typo.length > LONGEST) return undefined;
  const byFolded = new Map(words.map((word) => [fold(word), word]));
  if (byFolded.has(typo) || byFolded.has(`${typo}'s`)) return undefined;
  for (let at = 1; at < typo.length; at++) {
    const swapped = byFolded.get(typo.slice(0, at - 1) + typo[at] + typo[at - 1] + typo.slice(at + 1));
    if (swapped) return swapped;
  }
  return byFolded.get(closest(typo, [...byFolded.keys()], { threshold: 0.7 }) ?? "");
}
