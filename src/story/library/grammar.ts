import { EVERYDAY } from "./everyday.ts";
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
  "empty $x onto $y": ["empty|tip $x on|onto|over $y", "empty|tip $x out on|onto|over $y"],
  "feed $x with $y": [],
  "pay $x with $y": [],
  "put $x under $y": ["put|place|drop|set $x under|underneath|beneath|below $y"],
  "put $x behind $y": ["put|place|drop|set $x behind $y"],
  "put $x beside $y": ["put|place|drop|set $x beside|near|by $y", "put|place|drop|set $x next to $y"],
  ...Object.fromEntries(EVERYDAY.map(({ command, wordings }) => [command, wordings])),
};

/** Wordings of a whole command with its direction or its words filled in. */
export const SHORTCUTS: Record<string, string[]> = Object.assign({}, ...ACTIONS.map(({ shortcuts }) => shortcuts));
