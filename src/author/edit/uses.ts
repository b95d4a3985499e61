/** What refers to an id, in words for an author. */

import { fold } from "../../core/fold.ts";
import { capitalise } from "../../core/words.ts";
import type { Reference } from "../../story/load.ts";
import type { FilePosition } from "../../story/parts.ts";
import { Report } from "../../story/source/report.ts";
import type { Node } from "../../story/source/tree.ts";
import { Manuscript, type Source } from "./manuscript.ts";
import type { Sheet } from "./sheet.ts";
import { itemsOf, type Table } from "./yaml/data.ts";

export interface Use extends FilePosition {
  /** Such as: the rule “ring brass bell” in “Tower”. */
  where: string;
}

const PARTS: Record<string, string> = {
  in: "the place",
  key: "the lock",
  dark: "the darkness",
  light: "the light",
  views: "a view",
  state: "a variable",
  details: "a detail",
  topics: "a topic",
  orders: "an order",
  part_of: "the place",
  under: "the place",
  behind: "the place",
  only_by: "the vehicle",
  vehicle: "the range",
  wanders: "the range",
  needs: "a condition",
  follows: "a condition",
  obeys: "a condition",
  begins: "the start",
  ends: "the end",
  each_turn: "a rule for every turn",
};
const TOP_PARTS: Record<string, string> = {
  start: "the start",
  intro: "the opening text",
  each_turn: "a rule for every turn",
  messages: "a replaced message",
  words: "a list of synonyms",
};

/** Every place that refers to an id, in the order of the files. */
export function usesOf(source: Source, id: string): Use[] {
  const manuscript = new Manuscript(source);
  manuscript.sectionOf(id);
  const uses = new Map<string, Use>();
  for (const sheet of manuscript.sheets) {
    const report = new Report(sheet.source);
    for (const reference of referencesTo(manuscript, sheet, id).filter(({ declaration }) => !declaration)) {
      const where = describePath(manuscript, pathTo(sheet.tree, reference.start));
      if (!uses.has(where)) uses.set(where, { ...report.position(reference), file: sheet.file, where });
    }
  }
  return [...uses.values()];
}

/** For each position, such as a warning's, the part of the story that it lies in. */
export function partsAt(source: Source, positions: readonly FilePosition[]): string[] {
  const manuscript = new Manuscript(source);
  const lineStarts = manuscript.sheets.map((sheet) => [
    0,
    ...Array.from(sheet.source.matchAll(/\n/g), ({ index }) => index + 1),
  ]);
  return positions.map(({ file, line, column }) => {
    const at = manuscript.sheets.findIndex((sheet) => sheet.file === file);
    const path = pathTo(manuscript.sheets[at].tree, lineStarts[at][line - 1] + column - 1);
    return capitalise(describePath(manuscript, path));
  });
}

/** In `w == lamp`, what the player typed is compared with the word, whatever becomes of a thing with that id. */
export function referencesTo({ story }: Manuscript, { references, source }: Sheet, id: string): Reference[] {
  const all = references.filter((reference) => fold(reference.id) === fold(id));
  if (story.secrets.some((secret) => fold(secret.id) === fold(id))) return all;
  const typed = new Set(source.match(/(?<=\$)[\p{L}\p{M}\p{N}_]+(?=\*)/gu)?.map(fold));
  return all.filter(({ start, end }) => {
    const before = /([\p{L}\p{M}\p{N}_]+)\s*[=!]=\s*$/u.exec(source.slice(Math.max(0, start - 80), start));
    const after = /^\s*[=!]=\s*([\p{L}\p{M}\p{N}_]+)/u.exec(source.slice(end, end + 80));
    return !typed.has(fold((before ?? after)?.[1] ?? ""));
  });
}

/** Keys from the top of the file down. A rule stands in it as its trigger: `on ring bell`. */
export type Path = readonly string[];

export function stepOf(rule: Table): string {
  const trigger = rule.get("on") === undefined ? "after" : "on";
  return `${trigger} ${itemsOf(rule.get(trigger))[0]}`;
}

function pathTo(node: Node, offset: number): Path {
  if (node.kind !== "table") return [];
  const entry = node.entries.findLast(({ key }) => key.start <= offset);
  if (!entry) return [];
  const { key, value } = entry;
  const rule = value.kind === "list" ? value.items.findLast(({ start }) => start <= offset) : value;
  const trigger =
    rule?.kind === "table" && fold(key.text) === "rules"
      ? rule.entries.find(({ key }) => /^(?:on|after)$/i.test(key.text))
      : undefined;
  const pattern = trigger?.value.kind === "list" ? trigger.value.items[0] : trigger?.value;
  return [key.text, ...(pattern?.kind === "scalar" ? [`${trigger?.key.text} ${pattern.text}`] : pathTo(value, offset))];
}

export function describePath(manuscript: Manuscript, [top = "", owner, ...rest]: Path): string {
  const section = fold(top);
  if (section === "rules") return describeRule(manuscript, owner);
  if (Object.hasOwn(TOP_PARTS, section)) return TOP_PARTS[section];
  if (owner === undefined) return "the story";
  const name = `“${manuscript.nameOf(owner)}”`;
  if (section === "vars") return `the variable ${name}`;
  if (section === "counts" || section === "secrets" || section === "timers")
    return `the ${section.slice(0, -1)} ${name}`;
  const [part, detail] = [fold(rest[0] ?? ""), rest[1]];
  if (part === "exits" && detail) return `the way ${fold(detail)} from ${name}`;
  if (part === "rules") return `${describeRule(manuscript, detail)} ${section === "rooms" ? "in" : "of"} ${name}`;
  return part === "" ? name : `${PARTS[part] ?? `the ${part}`} of ${name}`;
}

function describeRule(manuscript: Manuscript, step = ""): string {
  const [trigger, ...words] = step.split(/\s+/);
  if (words.length === 0) return "a rule";
  const command = words.map((word, index) => (index > 0 && manuscript.entity(word)?.name) || word).join(" ");
  return fold(trigger) === "on" ? `the rule “${command}”` : `what follows “${command}”`;
}
