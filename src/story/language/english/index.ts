import { META_WORDS, type MetaName } from "../../../core/meta.ts";
import { GO_TO, GRAMMAR, PARAPHRASES, SHORTCUTS, SPARE_WORDINGS } from "../../library/grammar.ts";
import type { Language } from "../language.ts";
import { several } from "./articles.ts";
import { isPlural, nounsOf, ownerIn, pluralsOf, singularsOf } from "./nouns.ts";
import { numberIn, ordinal } from "./numbers.ts";
import { DIRECTION_WORDS, FUNCTION_WORDS, KINDRED, META_PHRASES, SMALL_WORDS, WORD_CLASSES } from "./small-words.ts";

const META = Object.fromEntries(
  Object.entries(META_WORDS).map(([name, words]) => [name, [...words, ...(META_PHRASES[name as MetaName] ?? [])]]),
);
const WORDS = { ...DIRECTION_WORDS, ...SMALL_WORDS, ...WORD_CLASSES, ...META };

export const ENGLISH: Language = {
  grammar: { commands: { ...GRAMMAR, ...SHORTCUTS, ...GO_TO }, spare: SPARE_WORDINGS, paraphrases: PARAPHRASES },
  isCanonical: true,
  words: WORDS,
  alone: WORDS,
  kindred: KINDRED,
  knows: () => false,
  formsOf: () => [],
  singularsOf,
  pluralsOf,
  isPlural,
  nounsOf,
  ownerIn,
  isFunctionWord: (word) => FUNCTION_WORDS.has(word),
  numberIn,
  ordinal,
  several,
  joined: (text, name) => text + name,
};
