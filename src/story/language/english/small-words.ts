import type { MetaName } from "../../../core/meta.ts";
import type { WordClass } from "../language.ts";
import { phrases } from "../pack.ts";

export const DIRECTION_WORDS: Record<string, string[]> = {
  north: ["n"],
  northeast: ["ne", "north-east", "north east"],
  east: ["e"],
  southeast: ["se", "south-east", "south east"],
  south: ["s"],
  southwest: ["sw", "south-west", "south west"],
  west: ["w"],
  northwest: ["nw", "north-west", "north west"],
  up: ["u", "upstairs"],
  down: ["d", "downstairs"],
  in: ["inside"],
  out: ["outside"],
};

/** The parser's own small words, each with the others that mean the same. */
export const SMALL_WORDS: Record<string, string[]> = {
  around: ["round"],
  the: ["a", "an", "some", "my", "this", "that"],
  all: ["everything", "both", "every", "it all", "them all", "all items", "all things", "all the things"],
  except: ["but", "but not", "except for", "apart from"],
  and: ["&"],
  then: ["and then"],
  of: [],
  it: ["this", "that"],
  them: ["these", "those"],
  him: [],
  her: [],
  me: ["myself", "self", "yourself"],
  again: ["g"],
  oops: ["o"],
  back: ["go back", "walk back", "turn back"],
  stairs: ["stair", "staircase", "steps", "ladder"],
  verbose: ["brief", "superbrief"],
  "who am i": [],
  "who are you": ["what are you"],
  "how do i play": ["how to play", "how does this work", "instructions", "commands", "verbs", "menu"],
  "what now": [
    "now what",
    "what next",
    "what should i do",
    "what can i do",
    "what do i do",
    "i am stuck",
    "i'm stuck",
    "i give up",
    "i'm lost",
    "i am lost",
    "what do i do now",
    "what should i do now",
    "what is my goal",
    "what's my goal",
    "what am i supposed to do",
    "give up",
  ],
};

/** Words that play the same part, though they do not mean the same. */
export const WORD_CLASSES: Record<WordClass, string[]> = {
  "@any": ["any", "a", "an", "either", "whichever", "any one"],
  "@other": ["other", "another"],
  "@rest": ["rest", "others", "remaining"],
  "@last": ["last"],
  "@more": ["more"],
  "@one": ["one", "ones"],
  "@number": ["number", "no", "nr"],
  "@possessive": ["your", "his", "her", "its", "their", "our", "these", "those"],
  "@measure": [
    "pair of",
    "set of",
    "pile of",
    "heap of",
    "bunch of",
    "piece of",
    "bit of",
    "back of",
    "front of",
    "side of",
    "top of",
    "bottom of",
    "edge of",
  ],
  "@serving": phrases(`cup of, mug of, glass of, pint of, pot of, jug of, bottle of, can of, tin of, jar of, bowl of,
    flask of, plate of, slice of, loaf of, bar of, bag of, box of, packet of, portion of, drink of, sip of`),

  "@neuter": [],
  "@person": [],
  "@reflexive": [],

  "@astray": [
    ...["go", "walk", "move", "turn", "head"].flatMap((verb) =>
      ["left", "right", "forward", "forwards", "ahead", "straight", "on", "around", "round", "away"].map(
        (way) => `${verb} ${way}`,
      ),
    ),
    ...phrases("left, right, forward, go straight on, keep going, carry on, run away, flee, explore, wander, where to"),
  ].filter((phrase) => phrase !== "turn on"),
  "@away": phrases("away, off, on, home, back, back home, around, round, about, ahead, forward, onward, left, right"),
  "@question": phrases(
    "what, what's, where, where's, who, who's, why, how, when, which, is, are, does, anyone, anybody",
  ),
  "@shrug": phrases(
    "ok, okay, fine, never mind, nevermind, no thanks, maybe, hmm, hm, um, huh, oh, lol, nothing, pause",
  ),

  "@saying": ["say"],
  "@ordering": ["tell", "ask", "order"],
  "@order": ["to"],
  "@using": ["use"],
  "@purpose": ["to"],
  "@off": ["off"],

  "@within": [
    "within",
    "in",
    "inside",
    "on",
    "upon",
    "on top of",
    "from",
    "of",
    "that is in",
    "that is on",
    "which is in",
    "which is on",
  ],
  "@here": ["here", "floor", "ground", "room"],
  "@leading": ["to", "on", "leading", "going", "facing"],
  "@north": ["northern"],
  "@east": ["eastern"],
  "@south": ["southern"],
  "@west": ["western"],
  "@means": ["with", "using"],
  "@near": phrases(
    "near, in, inside, on, upon, at, from, off, by, beside, next to, under, beneath, behind, above, around",
  ),
  "@toward": phrases("toward, towards, to, into, onto, over, across, through, along, against, for, out of, down, up"),
  "@particle": ["away", "up", "down", "out", "around", "round", "over"],
  "@surroundings": phrases(
    "surroundings, floor, ground, ceiling, roof, wall, walls, sky, air, sun, hand, hands, feet, head, clothes",
  ),

  "@opening": phrases(`i want to, i'd like to, i would like to, i wanna, i wish to, i need to, i try to, i am going to,
    i'm going to, i will, i'll, i shall, i should, can i, could i, may i, can you, could you, would you, will you,
    let's, lets, let us, let me, try to, try and, attempt to, go and, ok, okay, so, i`),
  "@manner":
    phrases(`please, now, just, again, first, quickly, fast, slowly, carefully, gently, quietly, loudly, softly, firmly,
    closely, thoroughly, patiently, politely, kindly, cautiously, completely, properly, really, very, hard, harder,
    once more, some more, a bit, a little, a while, for a while, for a bit, for me, a minute, a moment, closer, here,
    back, clockwise, anticlockwise, instead, too, also`),
  "@greeting": phrases(`hello, hi, hey, hullo, hallo, howdy, greetings, hello there, hi there, good morning,
    good afternoon, good evening, good day, how are you, how do you do`),
  "@thanks": phrases("thank you, thanks, thank, cheers, many thanks, thanks a lot, thank you very much"),
  "@apology": phrases("apologies, sorry, i'm sorry, i am sorry, apologise, apologize, excuse me, pardon, pardon me"),
  "@farewell": phrases(
    "farewell, goodbye, good bye, good-bye, bye, bye bye, good night, goodnight, see you, see you later",
  ),
};

/** Besides those that every game has. */
export const META_PHRASES: Partial<Record<MetaName, string[]>> = {
  help: ["i need help"],
  hint: ["give me a hint", "i need a hint"],
  map: ["show me the map"],
  restart: ["start over", "start again", "new game"],
  quit: ["exit game", "exit the game", "leave the game", "end game", "stop playing"],
};

export const KINDRED = [
  ["with", "using", "from"],
  ["in", "into", "inside"],
  ["on", "onto", "upon", "over"],
  ["at", "to", "towards"],
];

export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `a an the some any no not and or but nor if so as than then that this these those there here which who whom whose what
  when where while how why i you he she it we they me him her us them my your his its our their is are was were be been
  am has have had do does did can could will would shall should may might must of in on at to from with by for into onto
  up down out off over under about through very too`.split(/\s+/),
);
