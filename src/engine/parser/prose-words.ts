/** The words of what the player can read here, most of which name no thing. */

import { unstyled } from "../../core/styled.ts";
import { roomAt } from "../../story/entities.ts";
import type { Place, Text } from "../../story/form.ts";
import { NO_SCOPE } from "../machine/scope.ts";
import type { Situation } from "./reading.ts";
import { isMark, splitLine, type Word } from "./words.ts";

/** How many words before its noun an adjective can stand: "a heavy, studded door". */
const REACH = 3;

const known = new WeakMap<Situation, { thing?: Place; texts: string[] }[]>();

function passagesOf(situation: Situation): { thing?: Place; texts: string[] }[] {
  const { machine, vocabulary, sight } = situation;
  const { prose } = machine.narrator;
  const { lexicon } = vocabulary;
  const textsOf = (passage: string) =>
    lexicon.inPieces(lexicon.apart(splitLine(unstyled(passage).replace(/[:()[\]*_—]/g, " ")))).map(({ text }) => text);
  const shown = (text: Text | null) => (text ? textsOf(prose.text(text, NO_SCOPE)) : []);
  let passages = known.get(situation);
  if (!passages) {
    const views = machine.world.isDark() ? [] : roomAt(machine.story, machine.world.here).views;
    passages = machine.unnoticed(() => [
      { texts: textsOf(machine.describeRoom()) },
      ...views.map(({ text }) => ({ texts: shown(text) })),
      ...sight.map((thing) => {
        const { description, listing } = vocabulary.thing(thing);
        return { thing, texts: [...shown(description), ...shown(listing)] };
      }),
    ]);
    known.set(situation, passages);
  }
  return passages;
}

/** The words that say what a phrase is about: the cup and the coffee of "a cup of hot coffee on the bar". */
export function nounsIn({ vocabulary: { lexicon } }: Situation, typed: readonly Word[]): Word[] {
  const words = lexicon.inPieces(typed).filter(({ text }) => !isMark(text));
  const texts = words.map(({ text }) => text);
  const start = lexicon.afterArticles(words, 0, words.length);
  const end = words.findIndex((_, at) => at > start && lexicon.lengthOf("@near", words, at) > 0);
  const nouns = [
    ...lexicon.language.nounsOf(texts.slice(start, end < 0 ? undefined : end)),
    texts.at(end < 0 ? -1 : end - 1),
  ];
  return words.filter(({ text }) => nouns.includes(text) && !lexicon.language.isFunctionWord(text));
}

/**
 * Whether the words are about something that is only described, or that every place has, such as the floor. `where`
 * can leave out the texts of the things in sight.
 */
export function isInProse(
  situation: Situation,
  typed: readonly Word[],
  where: "anywhere" | "room" = "anywhere",
): boolean {
  const { lexicon, names } = situation.vocabulary;
  return nounsIn(situation, typed).some((head) => {
    const [word, noun] = [[head], head.text];
    // The key in the text is the key in sight, and not the iron key that was asked for.
    if (situation.sight.some((thing) => names.hasNoun(word, thing))) return false;
    const forms = [noun, ...lexicon.otherFormsOf(noun).map(({ text }) => text)];
    // Ann is not beside the point for being only the owner of a hat in sight.
    const isOwner = (text: string) =>
      lexicon.language.ownerIn(text) === noun && names.find(splitLine(text), situation.sight).length === 0;
    const isForm = (text: string) => forms.includes(text) || isOwner(text);
    return (
      lexicon.spells("@surroundings", word) ||
      passagesOf(situation).some(
        ({ thing, texts }) => (where === "anywhere" || thing === undefined) && texts.some(isForm),
      )
    );
  });
}

/** Whether the text says the word of the thing: in its own description, or next to its noun. */
export function isSaidOf(situation: Situation, { text: adjective }: Word, thing: Place): boolean {
  const { lexicon, names } = situation.vocabulary;
  if (lexicon.language.isFunctionWord(adjective)) return false;
  return passagesOf(situation).some(({ thing: described, texts }) =>
    texts.some((text, at) => {
      if (text !== adjective && !lexicon.variantsOf(text).includes(adjective)) return false;
      const isOf = (before: string) => names.hasNoun(splitLine(before), thing);
      if (lexicon.language.speech?.nounComes === "first" && texts.slice(Math.max(0, at - REACH), at).some(isOf))
        return true;
      const following = texts.slice(at + 1, at + 1 + REACH);
      const end = following.findIndex(
        (next) => next !== "," && (isMark(next) || lexicon.language.isFunctionWord(next)),
      );
      const phrase = following.slice(0, end < 0 ? REACH : end);
      return described === thing || phrase.some(isOf);
    }),
  );
}
