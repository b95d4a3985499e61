import { ACTIONS } from "./verbs/index.ts";

/**
 * How the library's actions are worded in English. The compiler reads patterns with this table and the
 * parser reads input with it, which is why rules match actions and not wording.
 *
 * A key is an `Action.command`, and its wordings come besides the key itself.
 */
export const GRAMMAR: Record<string, string[]> = Object.fromEntries(
  ACTIONS.map(({ command, wordings = [] }) => [command, wordings]),
);

/**
 * Looser wordings, which the parser tries only when nothing else fits. Patterns are not read with them, so a
 * story's own SHAKE or LIFT is still a verb of its own.
 */
export const SPARE_WORDINGS: Record<string, string[]> = Object.assign(
  {},
  ...ACTIONS.map(({ command, spare, spareShortcuts }) => ({ ...(spare && { [command]: spare }), ...spareShortcuts })),
);

/** `$r` is a place that the player knows. */
export const GO_TO: Record<string, string[]> = {
  "go to $r": ["walk|run|head|return to $r", "go back to $r", "goto $r"],
};

/**
 * Commands that are no actions, and are tried last as well. The parser answers them itself or turns them into
 * actions, so they add nothing that a proof must cover.
 */
export const PARAPHRASES: Record<string, string[]> = {
  "find $r": ["locate|where's $r", "look|search for $r", "where is|are $r", "where did i leave|put|drop $r"],
  "enter $r": ["go|walk in|into|inside $r", "visit $r"],
  "fill $x": ["refill $x", "fill up $x", "fill $x up"],
  "fill $x with $y": ["refill $x with $y", "fill $x from $y", "fill up $x with $y"],
  "empty $x": ["unpack $x", "empty|pour|tip out $x", "empty|pour|tip $x out"],
  "empty $x into $y": ["empty|pour|tip $x in|into $y"],
  "feed $x with $y": [],
  "pay $x with $y": [],
  "put $x under $y": ["put|place|drop|set $x under|underneath|beneath|below $y"],
  "put $x behind $y": ["put|place|drop|set $x behind $y"],
  "put $x beside $y": ["put|place|drop|set $x beside|near|by $y", "put|place|drop|set $x next to $y"],
};

/** Wordings of a whole command with its direction or its words filled in. */
export const SHORTCUTS: Record<string, string[]> = Object.assign({}, ...ACTIONS.map(({ shortcuts }) => shortcuts));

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
export const PARSER_WORDS: Record<string, string[]> = {
  the: ["a", "an", "some", "my", "this", "that"],
  all: ["everything", "both", "every"],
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
  "what now": ["now what", "what next", "what should i do", "what can i do", "what do i do", "i am stuck", "i'm stuck"],
  one: [],
  first: ["1st"],
  second: ["2nd"],
  third: ["3rd"],
};
