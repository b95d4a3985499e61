import { fold } from "../../../core/fold.ts";
import type { Thing } from "../../form.ts";
import type { Language } from "../language.ts";
import { pluralName } from "./nouns.ts";
import { cardinal } from "./numbers.ts";

const DEFINITE = /^(?:the|your|my|his|her|its|our|their|someone's|somebody's) /i;
const INDEFINITE = /^(?:[Aa]n?|[Ss]ome) /;
/** "Mabel's hat", "Mr. Jones' cane", "old Tom's pipe". */
const OWNED_BY_NAME = /^(?:(?:old|young|little) )?(?:\p{Lu}[\p{L}.-]* )*\p{Lu}[\p{L}'’-]*(?:['’]s|s['’]) /u;

const VOWEL_SOUND = /^(?:[aeiou]|hour|hon[eo][sur]|heir|8|1[18](?:\d\d|(?:,?\d{3})*)(?!\d)|yt)/;
const CONSONANT_SOUND = /^(?:e[uw]|onc?e\b|ouija|uni(?![dmn])|unanim|u[bfgklrstv][aeiou]|ukr)/;
/** A letter that stands alone, or capitals that nobody could say as a word: "x-ray", "FBI badge", "MP3". */
const SPELT_OUT = /^(?:[A-Za-z](?![\p{L}'’])|[B-DF-HJ-NP-TV-XZ]{2,}(?!\p{L})|(?:[^AEIOU][^AEIOUHLRWY]|U[A-Z])[A-Z]\b)/u;
const LETTER_WITH_VOWEL_SOUND = /^[aefhilmnorsx]/i;

function takesAn(name: string): boolean {
  const words = name.replace(/^[^\p{L}\p{N}]+/u, "");
  if (/^\p{L}/u.test(words) && SPELT_OUT.test(words)) return LETTER_WITH_VOWEL_SOUND.test(words);
  return VOWEL_SOUND.test(fold(words)) && !CONSONANT_SOUND.test(fold(words));
}

export function phrasesFor(
  name: string,
  { plural, person }: Pick<Thing["traits"], "plural" | "person">,
): Pick<Thing, "a" | "the"> {
  const bare = name.replace(INDEFINITE, "");
  if (bare !== name) return { a: name, the: `the ${bare}` };
  if ((person && /^\p{Lu}/u.test(name)) || DEFINITE.test(name) || OWNED_BY_NAME.test(name)) {
    return { a: name, the: name };
  }
  return { a: `${plural ? "some" : takesAn(name) ? "an" : "a"} ${name}`, the: `the ${name}` };
}

export const several: Language["several"] = (count, { a, traits, forms }) => {
  const number = cardinal(count);
  if (forms?.several) return { number, things: forms.several };
  const bare = a.replace(INDEFINITE, "");
  if (/^an? /i.test(a)) return { number, things: pluralName(bare) };
  if (bare !== a || traits.plural) return { number, things: `lots of ${bare}` };
  const isDefinite = DEFINITE.test(a) || OWNED_BY_NAME.test(a);
  return { number, things: `${isDefinite ? "of " : ""}${pluralName(a)}` };
};
