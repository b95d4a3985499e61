import type { Language } from "../language.ts";
import { phrasesFor, several } from "./articles.ts";
import { isPlural, nounsOf, ownerIn, pluralsOf, singularsOf } from "./nouns.ts";
import { numberIn, ordinal } from "./numbers.ts";
import { DIRECTION_WORDS, FUNCTION_WORDS, SMALL_WORDS, WORD_CLASSES } from "./small-words.ts";

export const ENGLISH: Language = {
  words: { ...DIRECTION_WORDS, ...SMALL_WORDS },
  classes: WORD_CLASSES,
  singularsOf,
  pluralsOf,
  isPlural,
  nounsOf,
  ownerIn,
  isFunctionWord: (word) => FUNCTION_WORDS.has(word),
  numberIn,
  ordinal,
  phrasesFor,
  several,
};
