import { agreement, firstWordsOf, type Pack, words } from "../pack.ts";
import { COMMANDS, EXTRAS, SPARE } from "./commands.ts";
import { MESSAGES } from "./messages.ts";
import { inflect, LEADING_ADJECTIVES } from "./nouns.ts";
import { conjugate, formsOf, isInfinitive } from "./verbs.ts";
import { ALONE, CARDINALS, FUNCTION_WORDS, ORDINALS, WORDS } from "./words.ts";

const verbs = (): string[] =>
  firstWordsOf(COMMANDS, EXTRAS, SPARE, {
    others: ["ordonner|remercier|annuler|répéter|sauver|enregistrer|charger|recommencer"],
  });
const VOWEL = "[aeiouàâéèêîôœAEIOUÉ]";

export const french = (): Pack => ({
  messages: MESSAGES,
  inflect,
  formsOf,
  speech: {
    commands: COMMANDS,
    extras: EXTRAS,
    spare: SPARE,
    alone: ALONE,
    words: WORDS,
    forms: [
      words("à au aux"),
      words("de du des d'"),
      words("se s' me m' te t' toi vous"),
      ["sauvegarder", "sauvegarde", "sauvegardez"],
      ...verbs().filter(isInfinitive).map(conjugate),
    ],
    functionWords: FUNCTION_WORDS,
    cardinals: CARDINALS,
    ordinals: ORDINALS,
    nounComes: "first",
    leadingAdjectives: LEADING_ADJECTIVES,
    plurals: [
      ["", "s"],
      ["", "x"],
      ["al", "aux"],
    ],
    respellings: [
      ["œ", "oe"],
      ["clef", "cle"],
    ],
    elisions: words("l' d' s' m' t' j'"),
    shorthands: { dedans: "dans $y", dessus: "sur $y", dessous: "sous $x" },
    contractions: [
      ["à le ", "au "],
      ["à les ", "aux "],
      ["([Dd])e le ", "$1u "],
      ["([Dd])e les ", "$1es "],
      ["de des ", "de "],
      [`([DdSs])e (?=${VOWEL}|huile)`, "$1'"],
      ["vers (est|ouest)$", "vers l'$1"],
      ["vers ((?:nord|sud)(?:-.*)?|haut|bas)$", "vers le $1"],
      ["vers dedans$", "vers l'intérieur"],
      ["vers dehors$", "vers l'extérieur"],
    ],
    agreements: { e: agreement("", "e", "s", "es") },
    governs: {},
  },
});
