/** Reads the files under `include`, and merges their sections into the main file's. */

import { fold } from "../../core/fold.ts";
import { PART_ENDINGS, type ReadFile } from "../files.ts";
import { STORY_KEYS } from "../keys.ts";
import { figure, LIMITS } from "../limits.ts";
import { contentOf, pathIn } from "./named-file.ts";
import type { Reader } from "./reader.ts";
import { GiveUp, quoted, Report, sourceOf } from "./report.ts";
import { type Entry, isEmpty, type Node, type Scalar, type Table } from "./tree.ts";
import { readTree } from "./yaml.ts";

/** The tables whose entries have ids. */
export const SECTIONS = [
  "rooms",
  "things",
  "kinds",
  "regions",
  "liquids",
  "scenes",
  "vars",
  "counts",
  "secrets",
  "timers",
] as const;
/** Any other key is a setting, which has one value for the whole story. */
const TABLES: readonly string[] = [...SECTIONS, "words", "messages"];
const LISTS = ["rules", "each_turn", "verbs", "nouns"];

export const isSection = (key: string): boolean => TABLES.includes(key) || LISTS.includes(key);

export function withParts(root: Node, read: Reader, readFile: ReadFile): Node {
  if (root.kind !== "table") return root;
  const named = read.items(root.entries.find(({ key }) => fold(key.text) === "include")?.value);
  if (named.length === 0) return root;
  if (named.length > LIMITS.parts) {
    read.report.fatal(named[LIMITS.parts], `A story may include ${LIMITS.parts} files at most.`, "Join some of them.");
  }
  const parts = named.map((node) => readPart(node, read, readFile));
  // Without one of its parts, every use of that part's ids would be an error too.
  if (parts.includes(undefined)) throw new GiveUp();

  const byKey = new Map(root.entries.map((entry) => [fold(entry.key.text), [entry]]));
  for (const entry of (parts as Entry[][]).flat()) {
    const name = fold(entry.key.text);
    if (isSection(name)) byKey.set(name, [...(byKey.get(name) ?? []), entry]);
    else refuseKey(entry.key, root, read);
  }
  return { ...root, entries: [...byKey.values()].map((entries) => merged(entries, read)) };
}

function readPart(node: Node, read: Reader, readFile: ReadFile): Entry[] | undefined {
  const { report } = read;
  const file = pathIn(node, PART_ENDINGS, read);
  if (file === undefined) return undefined;
  if (report.texts.has(file)) {
    report.error(node, `${quoted(file)} is included twice.`, "Remove one of them.");
    return [];
  }
  const text = contentOf(() => readFile(file, "utf8"), node, read);
  if (text === undefined) return undefined;
  if (report.source.length + text.length > LIMITS.fileSize) {
    report.fatal(node, `A story may have ${figure(LIMITS.fileSize)} characters at most, in all its files together.`);
  }
  const own = new Report(sourceOf(text));
  let tree: Node | undefined;
  try {
    tree = readTree(own);
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  const offset = report.append(file, own);
  if (!tree) return undefined;
  shift(tree, offset);
  const clew = tree.kind === "table" && tree.entries.find(({ key }) => fold(key.text) === "clew");
  if (!clew) return read.entries(tree, "rooms: { cellar: {} }");
  const message = 'An included file has no "clew" key, which marks a whole story.';
  report.error(clew.key, message, "If this is a part, remove the line.");
  return undefined;
}

function shift(node: Node, offset: number): void {
  node.start += offset;
  node.end += offset;
  if (node.kind === "list") for (const item of node.items) shift(item, offset);
  if (node.kind !== "table") return;
  for (const { key, value } of node.entries) for (const each of [key, value]) shift(each, offset);
}

function refuseKey(key: Scalar, root: Table, read: Reader): void {
  const name = fold(key.text);
  if (Object.hasOwn(STORY_KEYS, name)) {
    read.report.error(key, `${quoted(key.text)} is for the whole story, not for a part.`, "Move it to the main file.");
  } else read.fields({ ...root, entries: [{ key, value: key }] }, "a story", "");
}

/** One section, from each file that has it. */
function merged(sections: Entry[], read: Reader): Entry {
  const [{ key }] = sections;
  const filled = sections.filter(({ value }) => !isEmpty(value));
  if (filled.length <= 1) return filled[0] ?? sections[0];
  const name = fold(key.text);
  const span = { start: key.start, end: key.end };
  if (LISTS.includes(name)) {
    const items = filled.flatMap(({ value }) => (name === "each_turn" ? read.blocks(value) : read.items(value)));
    return { key, value: { kind: "list", items, ...span } };
  }
  const entries = new Map<string, Entry>();
  for (const entry of filled.flatMap(({ value }) => read.entries(value, `${name}: { id: … }`))) {
    const earlier = entries.get(fold(entry.key.text));
    if (earlier) {
      const message = `${quoted(entry.key.text)} is under "${name}" twice: ${read.report.lineOf(earlier.key)} has it too.`;
      read.report.error(entry.key, message, "Keep it in one file, or rename one of them.");
    } else entries.set(fold(entry.key.text), entry);
  }
  return { key, value: { kind: "table", entries: [...entries.values()], ...span } };
}
