import closest, { ReturnTypeEnums } from "didyoumean2";
import { fold } from "../core/fold.ts";
import { placesOfKind } from "../story/entities.ts";
import type { MessageKey } from "../story/library/messages/index.ts";
import { knownThingWords, knownVerbs } from "./complete.ts";
import type { Machine } from "./machine/machine.ts";
import { vocabularyOf } from "./parser/vocabulary.ts";
import { splitLine, type Word } from "./parser/words.ts";

const SHORTEST = 3;
const LONGEST = 40;
/** How many words after a slip may belong to the same name. */
const MAX_NAME = 4;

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
  // BEER is no slip for the "bee" of a bee veil, unless VEIL comes next.
  const namesThing = (word: string): boolean =>
    machine.world.inSight().some((thing) => {
      const mended = [...splitLine(word), ...rest.slice(0, MAX_NAME)];
      return mended.some((_, at) => names.hasNoun(mended.slice(0, at + 1), thing));
    });
  const known = aboutVerb ? knownVerbs(machine, !hasObject) : knownThingWords(machine, aboutRoom);
  const word = correction(typo.text, known, aboutVerb || aboutRoom ? () => true : namesThing);
  return word === undefined ? "" : machine.message("suggest.word", { given: { word } });
}

/** The word that `typo` is most likely a slip for: one with two letters swapped, or else one much like it that `fits`. */
function correction(typo: string, words: readonly string[], fits: (word: string) => boolean): string | undefined {
  if (typo.length < SHORTEST || typo.length > LONGEST) return undefined;
  const byFolded = new Map(words.map((word) => [fold(word), word]));
  if (byFolded.has(typo) || byFolded.has(`${typo}'s`)) return undefined;
  for (let at = 1; at < typo.length; at++) {
    const swapped = byFolded.get(typo.slice(0, at - 1) + typo[at] + typo[at - 1] + typo.slice(at + 1));
    if (swapped) return swapped;
  }
  const alike = closest(typo, [...byFolded.keys()], { threshold: 0.7, returnType: ReturnTypeEnums.ALL_SORTED_MATCHES });
  return byFolded.get(alike.find(fits) ?? "");
}
