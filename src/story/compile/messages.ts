/** The library's messages, with a story's replacements. */

import { fold } from "../../core/fold.ts";
import type { Message } from "../form.ts";
import type { Pack } from "../language/pack.ts";
import { MESSAGES, type MessageKey } from "../library/messages/index.ts";
import { quoted, Report } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import type { Node } from "../source/tree.ts";
import { Draft } from "./draft.ts";
import { compileText, textOf } from "./text.ts";
import type { Capture } from "./values.ts";

const DEFAULTS: Record<string, string> = MESSAGES;
const KEYS = Object.keys(DEFAULTS);
const THINGS = new Map<string, Capture>([
  ["x", { capture: 0, kind: "thing" }],
  ["y", { capture: 1, kind: "thing" }],
]);

/** The names of the words that the engine hands to a message, as its default text shows. */
function givenNames(key: string): string[] {
  const names = Array.from(DEFAULTS[key].matchAll(/\{(\w+)\}/g), ([, name]) => name);
  return [...new Set(names)].filter((name) => !THINGS.has(name) && name !== "else" && name !== "end");
}

const compiledDefaults = new Map<Pack, Record<string, Message>>();

function defaultsOf(pack: Pack): Record<string, Message> {
  let messages = compiledDefaults.get(pack);
  if (!messages) {
    messages = Object.fromEntries(KEYS.map((key) => [key, { text: compileDefault(pack, key), replaced: false }]));
    compiledDefaults.set(pack, messages);
  }
  return messages;
}

function compileDefault({ messages, speech }: Pack, key: string): Message["text"] {
  const text = messages[key as MessageKey];
  if (!text.includes("{")) return [text];
  const draft = new Draft(new Report(text));
  const scalar = { kind: "scalar", style: "plain", text, start: 0, end: text.length } as const;
  const endings = Object.keys(speech?.agreements ?? {}).flatMap((name) => [`x_${name}`, `y_${name}`]);
  const compiled = textOf(scalar, { draft, captures: THINGS, given: [...givenNames(key), ...endings] });
  const [error] = draft.report.errors;
  if (error) throw new Error(`The library's message ${key} is faulty. ${error.message}`);
  return compiled;
}

export function compileMessages(node: Node | undefined, pack: Pack, draft: Draft): Record<string, Message> {
  const messages = { ...defaultsOf(pack) };
  const replacements = replacementsIn(node, "", draft);
  // The more exact key wins, wherever it is written.
  const names = new Set(replacements.map(({ name }) => name));
  for (const { name, members, value } of replacements) {
    const covered = members.filter((key) => groupsOf(key).findLast((group) => names.has(group)) === name);
    const given = givenNames(covered[0] ?? members[0]).filter((each) =>
      covered.every((key) => givenNames(key).includes(each)),
    );
    const text = compileText(value, { draft, captures: THINGS, given }) ?? [];
    for (const key of covered) messages[key] = { text, replaced: true };
  }
  return messages;
}

/** `a`, `a.b` and `a.b.c` for the last of these. */
function groupsOf(key: string): string[] {
  return key.split(".").map((_, index, parts) => parts.slice(0, index + 1).join("."));
}

interface Replacement {
  name: string;
  members: string[];
  value: Node;
}

function replacementsIn(node: Node | undefined, prefix: string, draft: Draft): Replacement[] {
  return draft.read.entries(node, "messages: { cant.take: It won't budge. }").flatMap(({ key, value }) => {
    const name = prefix + fold(key.text);
    const members = KEYS.filter((each) => each === name || each.startsWith(`${name}.`));
    if (members.length === 0) {
      const fix = didYouMean(name, new Set(KEYS.flatMap(groupsOf))) ?? "The keys are listed in docs/story-messages.md.";
      draft.report.error(key, `The library has no message ${quoted(name)}.`, fix);
      return [];
    }
    const isNested = value.kind === "table" && value.entries.some((entry) => entry.value.end > entry.value.start);
    return isNested && members.some((each) => each !== name)
      ? replacementsIn(value, `${name}.`, draft)
      : [{ name, members, value }];
  });
}
