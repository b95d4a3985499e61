import { perStory } from "../entities.ts";
import { ENGLISH } from "./english/index.ts";
import type { Language } from "./language.ts";
import { spoken } from "./spoken.ts";

/** A story in a language that has no pack keeps the English words, but its own are not inflected as if they were. */
const UNINFLECTED: Language = {
  ...ENGLISH,
  isCanonical: false,
  singularsOf: () => [],
  pluralsOf: () => [],
  isPlural: () => false,
  nounsOf: (words) => [...words],
  several: (count, { a }) => ({ number: `${count} ×`, things: a }),
};

export const languageOf = perStory(({ speech, language }): Language => {
  if (speech) return spoken(speech, UNINFLECTED);
  return /^en\b/i.test(language) ? ENGLISH : UNINFLECTED;
});
