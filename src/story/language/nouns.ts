/** What the packs share in working out a name's articles. */

import type { Gender } from "../form.ts";
import type { Noun } from "./pack.ts";

/** What an article tells of its noun. */
export interface Article {
  gender?: Gender;
  plural?: boolean;
}

/** A thing's phrases without their articles, and all that those and the story tell of it. */
export interface Bare extends Article {
  a: string;
  the: string;
  /** Whether the story gives it an article anywhere. */
  hasArticle: boolean;
  /** The story gives it a definite phrase that has none, as a proper name does. */
  isProper: boolean;
}

export function withoutArticles(noun: Noun, articles: Record<string, Article>): Bare {
  const [name, a, the] = [noun.name, noun.a, noun.the].map((phrase) => {
    const start = /^\p{L}+(?: |['’])(?=\S)/u.exec(phrase ?? "")?.[0] ?? "";
    const word = start.trim().toLowerCase().replace("’", "'");
    return Object.hasOwn(articles, word) ? { ...articles[word], rest: phrase?.slice(start.length) } : undefined;
  });
  const told = [a, the, name];
  const bare = the?.rest ?? a?.rest ?? name?.rest ?? noun.name;
  return {
    a: a?.rest ?? name?.rest ?? noun.name,
    the: noun.the === undefined && name === undefined ? noun.name : bare,
    gender: noun.gender ?? told.find((each) => each?.gender)?.gender,
    plural: noun.plural ?? told.find((each) => each?.plural !== undefined)?.plural,
    hasArticle: told.some(Boolean),
    isProper: noun.the !== undefined && the === undefined,
  };
}

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** A name with `change` made to each of its words up to the first that `ends` the noun's own phrase. */
export function withHeadChanged(name: string, ends: RegExp, change: (word: string) => string): string {
  const words = name.split(" ");
  const end = words.findIndex((word, at) => at > 0 && (ends.test(word) || /^\d/.test(word) || isCapitalised(word)));
  return words.map((word, at) => (end < 0 || at < end ? change(word) : word)).join(" ");
}
