import type { Reference } from "../../story/load.ts";
import { GiveUp, Report } from "../../story/source/report.ts";
import type { Node, Scalar, Table as TableNode } from "../../story/source/tree.ts";
import { readTree } from "../../story/source/yaml.ts";
import { Origins, says, type Table } from "./yaml/data.ts";
import { applySplices, splicesFor } from "./yaml/patch.ts";

/** By file. One edit's result is the next one's input, so the last tree is kept. */
const trees = new Map<string | undefined, { source: string; tree: Node }>();

/** One file of a story: its data, and how to write that back with the least change. */
export class Sheet {
  /** The text without its byte order mark, and with a line feed at the end of every line. */
  readonly source: string;
  readonly tree: TableNode;
  /** Their offsets, like the tree's, point into `source`. */
  readonly references: Reference[];
  data!: Table;
  origins!: Origins;
  readonly #bom: string;
  readonly #lineBreak: string;

  constructor(
    /** Undefined for the main file. */
    readonly file: string | undefined,
    readonly text: string,
    references: Reference[],
  ) {
    this.#bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const skipped = file === undefined ? this.#bom.length : 0;
    this.references = references
      .filter((each) => each.file === file)
      .map((each) => ({ ...each, start: each.start - skipped, end: each.end - skipped }));
    this.source = this.#sourceOf(text);
    this.tree = this.#treeOf(this.source) as TableNode;
  }

  /** Starts the data afresh, with each text as `textOf` gives it. */
  read(textOf?: (scalar: Scalar) => string): void {
    this.origins = new Origins(this.source, textOf);
    this.data = this.origins.read(this.tree) as Table;
  }

  /** The text that says what the data now says, unless the layout is in the way. */
  written(): string | undefined {
    if (says(this.tree, this.data)) return this.text;
    const hasLastBreak = /[\r\n]$/.test(this.text);
    const whole = this.text.slice(this.#bom.length) + (hasLastBreak ? "" : this.#lineBreak);
    for (const cautious of [false, true]) {
      const splices = splicesFor(this.source, this.tree, this.data, this.origins, cautious);
      const patched = this.#bom + applySplices(whole, splices, this.#lineBreak);
      const text = hasLastBreak ? patched : patched.replace(/(?:\r\n?|\n)$/, "");
      if (this.#saysData(text)) return text;
    }
    return undefined;
  }

  /** The text with one word in the place of each of these references. */
  respelled(references: Reference[], word: string): string {
    const ends = new Map(references.map(({ start, end }) => [start + this.#bom.length, end + this.#bom.length]));
    return [...ends]
      .sort(([one], [other]) => other - one)
      .reduce((text, [start, end]) => text.slice(0, start) + word + text.slice(end), this.text);
  }

  #saysData(text: string): boolean {
    try {
      return says(this.#treeOf(this.#sourceOf(text)), this.data);
    } catch (error) {
      if (error instanceof GiveUp) return false;
      throw error;
    }
  }

  #treeOf(source: string): Node {
    const last = trees.get(this.file);
    const tree = last?.source === source ? last.tree : readTree(new Report(source));
    trees.set(this.file, { source, tree });
    return tree;
  }

  #sourceOf(text: string): string {
    const ended = /[\r\n]$/.test(text) ? text : text + this.#lineBreak;
    return ended.slice(this.#bom.length).replace(/\r(?!\n)/g, "\n");
  }
}
