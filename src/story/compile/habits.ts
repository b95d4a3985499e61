/** Ways of writing that an author brings from other systems, and what Clew has for each. */

import { fold } from "../../core/fold.ts";
import { KEYS } from "../keys.ts";
import { quoted, type Report } from "../source/report.ts";
import type { Node, Scalar } from "../source/tree.ts";
import { parseCondition } from "../syntax/condition.ts";

type Advice = [keys: string[], fix: string][];

const FOR_THINGS: Advice = [
  [["on"], 'Write "in", which also puts a thing on a supporter. For a device that starts on, write "switched_on".'],
  [["carried_by", "held_by", "location"], 'Write "in", which takes a room, a thing, a person or "player".'],
  [
    ["closed", "openable"],
    'Write "open: false" for a thing that starts closed, or "open: true". Either makes it openable.',
  ],
  [["lockable"], 'Write "locked: true" or "locked: false", and name its "key".'],
  [["portable"], 'A thing is portable unless it says "fixed: true".'],
  [["device"], 'Write "switchable: true".'],
  [["male", "female"], 'Write "pronoun: he" or "pronoun: she".'],
  [["is", "kinds"], 'Write "kind". A thing has one, which may have a "kind" of its own.'],
];

const ADVICE: Record<"a thing" | "a kind" | "a scene", Advice> = {
  "a thing": FOR_THINGS,
  "a kind": FOR_THINGS,
  "a scene": [[["starts"], 'Write "begins" for the condition, or "start" for what happens then.']],
};

/** Reports the keys that have advice of their own, and gives the map without them. */
export function withoutForeignKeys(node: Node, kind: keyof typeof ADVICE, report: Report): Node {
  if (node.kind !== "table") return node;
  const has = (name: string): boolean => node.entries.some(({ key }) => fold(key.text) === name);
  // An `on` among a rule's other keys is a rule that lost its way.
  const isRule = Object.keys(KEYS["a rule"]).some((name) => name !== "on" && has(name) && !(name in KEYS[kind]));
  const entries = node.entries.filter(({ key }) => {
    const [, fix] = ADVICE[kind].find(([keys]) => keys.includes(fold(key.text))) ?? [];
    if (fix === undefined || isRule) return true;
    report.error(key, `${quoted(key.text)} is not a key of ${kind}.`, fix);
    return false;
  });
  return entries.length === node.entries.length ? node : { ...node, entries };
}

const REPHRASINGS: [RegExp, string][] = [
  [/\bis( not)? an? /gi, "is$1 "],
  [/\bplayer (?:has|carries|holds) /gi, "has "],
  [/\b(?!(?:and|or|not)\b)(\w+) (?:has|carries|holds) (\w+)/gi, "$2 in $1"],
  [/\barrive /gi, "player in "],
];

/** The fix for a condition that does not parse, if it does once it is put in Clew's words. */
export function rephrased(condition: Scalar, report: Report): string | undefined {
  const written = report.written(condition);
  const reword = (text: string): string => REPHRASINGS.reduce((so, [habit, ours]) => so.replace(habit, ours), text);
  const isMended =
    reword(condition.text) !== condition.text && parseCondition(reword(condition.text)).kind !== "mistake";
  return isMended && !written.includes("\n") ? report.corrected(condition, reword(written)) : undefined;
}
