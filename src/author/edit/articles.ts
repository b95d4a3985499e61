/** Guesses from an English name what the compiler can't know: that "keys" are several, and that "Mrs Smith" needs no "a". */

import { nounsOf } from "../../story/language/english/nouns.ts";
import { ORDER } from "./manuscript.ts";
import type { Table } from "./yaml/data.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const SINGULARS = setOf(
  "lens canvas atlas gas thermos rhinoceros news chaos cosmos compasses series species christmas",
);
const PLURALS = setOf(
  "teeth feet mice lice geese men women children people dice oxen cattle skis taxis menus emus cacti",
);
/** What is not counted. */
const STUFFS = setOf(
  "water tea coffee milk wine beer ale juice oil ink paint glue sand mud dust soil clay coal straw hay grass moss " +
    "bread butter cheese flour sugar salt rice meat food soup porridge honey jam gold silver money wood firewood " +
    "ice snow smoke steam gas blood rubble rubbish furniture luggage armour armor gunpowder wool soap medicine ivy",
);
const TITLE = /^(?:Mrs?|Ms|Mx|Miss|Dr|Sir|Lady|Lord|Aunt|Auntie|Uncle|Granny|Grandma|Grandpa|Professor|Captain)\b\.?/;
const OWNED = /^(?:your|my|his|her|its|our|their) |^\p{Lu}.*['’]s? /u;
const ARTICLE = /^(an?|the|some) (?=\S)/i;

/** The name as it is stored, which is without "a", "the" or "some". */
export const bareName = (typed: string): string => typed.trim().replace(ARTICLE, "");

function keysFor(typed: string, isPerson: boolean): Record<"plural" | "a" | "the", string | undefined> {
  const [name, article] = [bareName(typed), ARTICLE.exec(typed.trim())?.[1].toLowerCase()];
  const [noun] = nounsOf(name.toLowerCase().split(/\s+/));
  const looksProper = isPerson && /^\p{Lu}/u.test(name);
  const isProper = article === undefined && (looksProper || TITLE.test(name));
  const isPlural = PLURALS.has(noun) || (/\p{L}[^sui'’]s$/u.test(noun) && !SINGULARS.has(noun));
  const plural = isPlural && !isProper && !article?.startsWith("a") ? "true" : undefined;
  if (isProper) return isPerson ? { plural, a: undefined, the: undefined } : { plural, a: name, the: name };
  if (looksProper) return { plural, a: `${article} ${name}`, the: `the ${name}` };
  const isStuff = article === "some" || (article === undefined && STUFFS.has(noun) && !isPerson && !OWNED.test(name));
  return { plural, a: isStuff && !plural ? `some ${name}` : undefined, the: undefined };
}

/** Fits a thing's articles to its name. Those that the `former` name would not have led to are the author's own, and stay. */
export function fitArticles(fields: Table, typed: string, former?: string): void {
  const isPerson = fields.isTrue("person");
  const earlier: Record<string, string | undefined> = former === undefined ? {} : keysFor(former, isPerson);
  for (const [key, value] of Object.entries(keysFor(typed, isPerson))) {
    if (fields.text(key) === earlier[key]) fields.set(key, value, ORDER.things);
  }
}
