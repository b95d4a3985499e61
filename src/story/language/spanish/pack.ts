import { agreement, firstWordsOf, type Pack, words } from "../pack.ts";
import { COMMANDS, EXTRAS, SPARE } from "./commands.ts";
import { MESSAGES } from "./messages.ts";
import { inflect, LEADING_ADJECTIVES } from "./nouns.ts";
import { conjugate, formsOf, isInfinitive } from "./verbs.ts";
import { ALONE, CARDINALS, FUNCTION_WORDS, ORDINALS, WORDS } from "./words.ts";

const verbs = (): string[] =>
  firstWordsOf(COMMANDS, EXTRAS, SPARE, ALONE, { others: ["ordenar|retroceder"] }).filter(isInfinitive);

export const spanish = (): Pack => ({
  messages: MESSAGES,
  inflect,
  formsOf,
  speech: {
    commands: COMMANDS,
    extras: EXTRAS,
    spare: SPARE,
    alone: ALONE,
    words: WORDS,
    forms: [["a", "al"], ["de", "del"], ...verbs().map(conjugate)],
    functionWords: FUNCTION_WORDS,
    cardinals: CARDINALS,
    ordinals: ORDINALS,
    nounComes: "first",
    leadingAdjectives: LEADING_ADJECTIVES,
    plurals: [
      ["", "s"],
      ["", "es"],
      ["z", "ces"],
    ],
    shorthands: { dentro: "en $y", adentro: "en $y", encima: "sobre $y", debajo: "debajo de $x" },
    contractions: [
      ["([Aa]) el ", "$1l "],
      ["([Dd]e) el ", "$1l "],
      ["hacia ((?:nor|sur)(?:te|o?este)?|o?este)$", "hacia el $1"],
    ],
    agreements: { o: agreement("o", "a", "os", "as") },
    // A person who is an object takes "a", but not after a preposition.
    governs: Object.fromEntries(
      words("a al de en con por sobre contra tras bajo hacia").map((word) => [word, "nominative"]),
    ),
  },
});
