import { ENGLISH } from "./english/index.ts";
import type { Language } from "./language.ts";

/** A story in another language keeps the English words, but its own are not inflected as if they were English. */
const UNINFLECTED: Language = {
  ...ENGLISH,
  singularsOf: () => [],
  pluralsOf: () => [],
  isPlural: () => false,
  nounsOf: (words) => [...words],
  several: (count, { a }) => ({ number: `${count} ×`, things: a }),
};

export const isEnglish = (tag: string): boolean => /^en\b/i.test(tag);

export const languageOf = (tag: string): Language => (isEnglish(tag) ? ENGLISH : UNINFLECTED);
