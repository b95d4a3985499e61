/** Makes a file say what changed data says, touching as little of it as it can. */

import {
  type Entry,
  type List,
  locate,
  type Node,
  type Scalar,
  type Span,
  type Table as TableNode,
} from "../../../story/source/tree.ts";
import { type Data, isBlank, type Origins, says, Table } from "./data.ts";
import { Page } from "./page.ts";
import * as write from "./write.ts";

/** Line breaks in `text` are line feeds. */
export interface Splice extends Span {
  text: string;
}

type Collection = TableNode | List;
type Child = readonly [key: string | undefined, value: Data];

/** A run of the file's children, `from` up to `to`, that makes way for new ones. Either run may be empty. */
interface Gap {
  from: number;
  to: number;
  added: Child[];
}

/** The splices come in an order that settles which goes first where two insert at one place. */
export function splicesFor(
  source: string,
  root: TableNode,
  data: Table,
  origins: Origins,
  cautious: boolean,
): Splice[] {
  const page = new Page(source);
  const nested = root.entries.find(({ value }) => value.kind === "table" && !page.isBracketed(value))?.value;
  const step = nested ? page.column(nested.start) - page.column(root.start) : 2;
  const patch = new Patch(page, origins, { step: Math.max(step, 1), cautious });
  patch.collection(root, data);
  return patch.splices;
}

class Patch {
  readonly splices: Splice[] = [];

  constructor(
    private readonly page: Page,
    private readonly origins: Origins,
    private readonly style: write.Style,
  ) {}

  collection(node: Collection, data: Table | Data[]): void {
    const children: Child[] = data instanceof Table ? data.entries : data.map((item) => [undefined, item]);
    const parts = this.page.partsOf(node);
    const bracketed = this.page.isBracketed(node);
    const close = (gap: Gap) => {
      if (gap.from === gap.to && gap.added.length === 0) return;
      if (bracketed) this.#fillInBrackets(node, parts, gap);
      else this.#fillInLines(node, parts, gap);
    };
    let gap: Gap = { from: 0, to: 0, added: [] };
    for (const child of children) {
      const index = this.#find(node, child, gap.from);
      if (index < 0) {
        gap.added.push(child);
        continue;
      }
      close({ ...gap, to: index });
      if (node.kind === "table") this.#entry(node.entries[index], child[1], bracketed);
      else this.#item(node.items[index], child[1], parts[index], bracketed);
      gap = { from: index + 1, to: 0, added: [] };
    }
    close({ ...gap, to: parts.length });
  }

  #find(node: Collection, [key, value]: Child, from: number): number {
    const origin = this.origins.nodeOf(value);
    const length = node.kind === "table" ? node.entries.length : node.items.length;
    for (let index = from; index < length; index++) {
      if (
        node.kind === "table"
          ? node.entries[index].key.text === key
          : origin
            ? node.items[index] === origin
            : says(node.items[index], value)
      )
        return index;
    }
    return -1;
  }

  #entry(entry: Entry, data: Data, inBrackets: boolean): void {
    const { page } = this;
    const { key, value: node } = entry;
    if (this.#mendInside(node, data, inBrackets)) return;
    const end = page.endOfEntry(entry);
    // The author's own spacing after the colon stays, since it may line up a column.
    const colon = page.ahead(/[ \t]*:[ \t]*/, key.end);
    const lead = key.end + colon.length === node.start && node.start < end ? colon : ": ";
    if (inBrackets) {
      this.#splice(key.end, end, lead + write.oneLine(data));
      return;
    }
    if (this.#makeList(entry, data)) return;
    let { head, lines } = write.value(key.text, data, page.column(key.start), this.style);
    // After a text without quotes, the compiler suspects a comment of being the rest of the text.
    if (typeof data === "string" && head === data && page.ahead(/ ?#|[ \t]+#[^\s#]/, end)) head = write.quoted(data);
    const isListOfWords =
      node.kind === "list" && node.items.every((item) => item.kind === "scalar" && item.style === "plain");
    const remarks = isListOfWords ? (page.source.slice(key.start, end).match(/^ *#.*/gm) ?? []) : [];
    const below = [...lines, ...remarks].map((line) => `\n${line}`).join("");
    const hasOwnLines = node.start > page.lineEnd(key.start) || (node.kind === "scalar" && node.style === "block");
    const comment = hasOwnLines ? /[ \t]+#.*/.exec(page.source.slice(key.end, page.lineEnd(key.start)))?.[0] : "";
    this.#splice(key.end, end, (head ? lead + head : ":") + (comment ?? ""));
    this.#splice(page.lineEnd(end), page.lineEnd(end), below);
  }

  /** A lone rule that gains a neighbour gets a dash in its indentation, and so keeps its lines. */
  #makeList({ key, value: node }: Entry, data: Data): boolean {
    const { page } = this;
    const index = Array.isArray(data) ? data.findIndex((item) => this.origins.nodeOf(item) === node) : -1;
    const column = page.column(node.start) - 2;
    if (!Array.isArray(data) || index < 0 || !page.startsLine(node.start) || column < page.column(key.start))
      return false;
    const linesOf = (items: Data[]) =>
      items.flatMap((item) => write.item(item, column, this.style).map((line) => `${line}\n`)).join("");
    const [first, next] = [page.lineStart(node.start), page.nextLine(page.endOf(node))];
    this.#splice(first, node.start, `${linesOf(data.slice(0, index))}${" ".repeat(column)}- `);
    this.#mendInside(node, data[index], false);
    this.#splice(next, next, linesOf(data.slice(index + 1)));
    return true;
  }

  #item(node: Node, data: Data, { start, end }: Span, inBrackets: boolean): void {
    if (this.#mendInside(node, data, inBrackets)) return;
    const lines = inBrackets ? [write.oneLine(data)] : write.item(data, this.page.column(start), this.style);
    this.#splice(start, end, lines.join("\n").trimStart());
  }

  /** False where the node has to be written anew. */
  #mendInside(node: Node, data: Data, inBrackets: boolean): boolean {
    if (says(node, data)) return true;
    if (node.kind === "scalar") return typeof data === "string" && this.#retouch(node, data);
    if (node.kind === "faulty" || typeof data === "string" || (node.kind === "list") !== Array.isArray(data))
      return false;
    const bracketed = this.page.isBracketed(node);
    if (bracketed ? this.page.partsOf(node).length === 0 : inBrackets) return false;
    this.collection(node, data);
    return true;
  }

  /** In a text of several lines, changes only the stretch that differs. */
  #retouch(node: Scalar, text: string): boolean {
    const { page } = this;
    const old = node.text;
    if (this.style.cautious || page.endOf(node) <= page.lineEnd(node.start)) return false;
    let [before, after] = [0, 0];
    const most = Math.min(old.length, text.length);
    while (before < most && old[before] === text[before]) before++;
    while (before + after < most && old.at(-1 - after) === text.at(-1 - after)) after++;
    // White space has no certain place in the file, so the stretch grows until it starts and ends on something else.
    const stretch = old.slice(before, old.length - after);
    if (!/^\S/.test(stretch)) before = Math.max(old.slice(0, before).trimEnd().length - 1, 0);
    if (!/\S$/.test(stretch)) after = Math.max(old.slice(old.length - after).trimStart().length - 1, 0);
    if (after === 0 && /\s$/.test(old)) return false;
    if (before + after === 0) return false;
    const { start, end } = locate(page.source, node, { start: before, end: old.length - after });
    const indent = page.ahead(/ */, page.lineStart(start));
    this.#splice(start, end, text.slice(before, text.length - after).replace(/\n(?=.)/g, `\n${indent}`));
    return true;
  }

  #fillInLines(node: Collection, parts: Span[], { from, to, added }: Gap): void {
    const { page } = this;
    const column = page.column(parts[0].start);
    const isSpaced = parts.length > 1 && page.followsBlankLine((parts.at(-1) as Span).start);
    const lines = added.flatMap(([key, value]) => {
      const own =
        key === undefined ? write.item(value, column, this.style) : write.pair(key, value, column, this.style);
      const standsApart = typeof value !== "string" && (isSpaced || column === 0) && from > 0 && from === to;
      return standsApart ? ["", ...own] : own;
    });
    const text = lines.map((line) => `${line}\n`).join("");
    if (from === 0 && !page.startsLine(parts[0].start)) {
      this.#fillAfterDash(parts, to, text);
      return;
    }
    const at = from < to || from === 0 ? page.lineStart(parts[from].start) : page.nextLine(parts[from - 1].end);
    this.#splice(at, at, text);
    for (let index = from; index < to; index++)
      this.#cut(parts[index], node.kind === "table" ? node.entries[index].value : undefined, added.length === 0);
  }

  /** The first key of a list's item shares its line with the dash. */
  #fillAfterDash(parts: Span[], to: number, text: string): void {
    const { page } = this;
    const { start } = parts[0];
    const indent = " ".repeat(page.column(start));
    const end = to === 0 ? start : page.nextLine(parts[to - 1].end);
    if (to === 0) this.#splice(start, end, text.trimStart() + indent);
    else if (text) this.#splice(start, end, text.trimStart());
    else if (parts[to]?.start === end + indent.length) this.#splice(start, parts[to].start, "");
    else this.#splice(start - 1, end, "\n");
  }

  #cut({ start, end }: Span, value: Node | undefined, closeUp: boolean): void {
    const { page } = this;
    const [first, next] = [page.lineStart(start), page.nextLine(end)];
    const spare = closeUp && page.followsBlankLine(start) && page.isBlankLine(next);
    if (spare) this.#splice(page.lineStart(first - 1), first, "");
    const data = value && this.origins.dataOf(value);
    // A heading that goes only because its last entry went leaves the comments under it.
    if (data && isBlank(data) && (value.kind === "table" || value.kind === "list") && !page.isBracketed(value)) {
      this.#splice(first, page.nextLine(start), "");
      for (const part of page.partsOf(value)) this.#cut(part, undefined, false);
    } else this.#splice(first, next, "");
  }

  #fillInBrackets(node: Collection, parts: Span[], { from, to, added }: Gap): void {
    const { page } = this;
    const pieces = added.map(([key, value]) =>
      key === undefined ? write.oneLine(value) : write.pairOnOneLine(key, value),
    );
    const [previous, next] = [parts[from - 1], parts[to]];
    const start = previous?.end ?? parts[0].start;
    const end = next?.start ?? (parts.at(-1) as Span).end;
    const text = [...(previous ? [""] : []), ...pieces, ...(next ? [""] : [])].join(", ");
    if (node.end <= page.lineEnd(node.start)) {
      if (previous || next || text) this.#splice(start, end, text);
      else this.#splice(node.start + 1, node.end - 1, "");
      return;
    }

    // Over several lines there may be comments between the children. A comma left before the bracket does no harm.
    if (previous) this.#splice(start, start, pieces.map((piece) => `, ${piece}`).join(""));
    else this.#splice(node.start + 1, node.start + 1, pieces.map((piece) => ` ${piece},`).join(""));
    for (const part of parts.slice(from, to)) {
      const after = part.end + page.ahead(/(?:\s*,)?[ \t]*/, part.end).length;
      const isAlone = page.startsLine(part.start) && page.ahead(/[#\r\n]/, after) !== "";
      if (isAlone) this.#splice(page.lineStart(part.start), page.nextLine(after), "");
      else this.#splice(part.start, after, "");
    }
  }

  #splice(start: number, end: number, text: string): void {
    if (start < end || text !== "") this.splices.push({ start, end, text });
  }
}

/** Splices that remove the same stretch may overlap. */
export function applySplices(text: string, splices: Splice[], lineBreak: string): string {
  let [result, done] = ["", 0];
  for (const { start, end, text: added } of splices.toSorted((one, other) => one.start - other.start)) {
    result += text.slice(done, Math.max(start, done)) + added.replaceAll("\n", lineBreak);
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
