import { firstWordsOf, type Pack, words } from "../pack.ts";
import { COMMANDS, EXTRAS, SPARE } from "./commands.ts";
import { MESSAGES } from "./messages.ts";
import { inflect } from "./nouns.ts";
import { conjugate, formsOf, isInfinitive } from "./verbs.ts";
import { ALONE, CARDINALS, FUNCTION_WORDS, ORDINALS, WORDS } from "./words.ts";

const verbs = (): string[] =>
  [...firstWordsOf(COMMANDS, EXTRAS, SPARE), "befehlen"].filter((word) => isInfinitive(word) && word !== "themen");

export const german = (): Pack => ({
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
      ...[
        "in im ins",
        "an am ans",
        "auf aufs",
        "von vom",
        "zu zum zur",
        "bei beim",
        "durch durchs",
        "unter unterm",
      ].map(words),
      words("dich sich mich dir mir"),
      ...verbs().map(conjugate),
    ],
    functionWords: FUNCTION_WORDS,
    cardinals: CARDINALS,
    ordinals: ORDINALS,
    nounComes: "last",
    plurals: words("e n en er s nen").map((ending) => ["", ending]),
    adjectiveEndings: words("en er es em e"),
    hasCompounds: true,
    respellings: [
      ["ae", "ä"],
      ["oe", "ö"],
      ["ue", "ü"],
    ],
    verbLast: {
      ending: "n",
      particles:
        words(`ab an auf aus durch ein fest hin hinab hinauf hinaus hinein hinunter heraus herunter hoch los mit nach
        rauf raus rein runter um vor weg zu zurück`),
    },
    shorthands: {
      damit: "mit $x",
      darin: "in $y",
      hinein: "in $y",
      darauf: "auf $y",
      drauf: "auf $y",
      daran: "an $x",
      daraus: "aus $y",
      darunter: "unter $x",
      dahinter: "hinter $x",
    },
    contractions: [
      ["([Ii])n dem ", "$1m "],
      ["([Aa])n dem ", "$1m "],
      ["([Vv]o)n dem ", "$1m "],
      ["([Zz]u|[Bb]ei) dem ", "$1m "],
    ],
    agreements: {},
    governs: Object.fromEntries(words("mit aus von zu nach bei gib zeig folg erzähle").map((word) => [word, "dative"])),
  },
});
