/** A story file as data that can be changed in place, and that remembers where it was read from. */

import { fold } from "../../../core/fold.ts";
import type { Node, Scalar } from "../../../story/source/tree.ts";

export type Data = string | Data[] | Table;

/** A map in written order. Like the compiler, it finds keys whatever their case and accents. */
export class Table {
  constructor(
    /** Tables may share a pair, so one is replaced, never changed. */
    public entries: (readonly [key: string, value: Data])[] = [],
    /** To be written on one line, in braces. */
    readonly inline = false,
  ) {}

  get size(): number {
    return this.entries.length;
  }

  get keys(): string[] {
    return this.entries.map(([key]) => fold(key));
  }

  get(key: string): Data | undefined {
    return this.entries[this.#indexOf(key)]?.[1];
  }

  text(key: string): string | undefined {
    const value = this.get(key);
    return typeof value === "string" ? value : undefined;
  }

  isTrue(key: string): boolean {
    return fold(this.text(key) ?? "").trim() === "true";
  }

  /** For reading: where there is no map, an empty one that is part of nothing. */
  at(key: string): Table {
    const value = this.get(key);
    return value instanceof Table ? value : new Table();
  }

  /** For writing: where there is no map, one is added. */
  open(key: string, order?: readonly string[]): Table {
    const table = this.at(key);
    this.set(key, table, order);
    return table;
  }

  /** Undefined deletes. A new key goes after those that `order` puts before it, or else last. */
  set(key: string, value: Data | undefined, order?: readonly string[]): void {
    const index = this.#indexOf(key);
    if (value === undefined) this.delete(key);
    else if (index >= 0) this.entries[index] = [this.entries[index][0], value];
    else {
      const earlier = order?.slice(0, order.indexOf(key));
      const at = earlier ? this.keys.findLastIndex((each) => earlier.includes(each)) + 1 : this.size;
      this.entries.splice(at, 0, [key, value]);
    }
  }

  delete(...keys: string[]): void {
    const unwanted = keys.map(fold);
    this.entries = this.entries.filter(([key]) => !unwanted.includes(fold(key)));
  }

  /** Deletes a map or list that has nothing left in it. */
  prune(key: string): void {
    const value = this.get(key);
    if (value !== undefined && isBlank(value)) this.delete(key);
  }

  #indexOf(key: string): number {
    const wanted = fold(key);
    return this.entries.findIndex(([each]) => fold(each) === wanted);
  }
}

/** A map of the fields that have a value. */
export function tableOf(fields: Record<string, Data | undefined>, inline = false): Table {
  const entries = Object.entries(fields).filter((entry): entry is [string, Data] => entry[1] !== undefined);
  return new Table(entries, inline);
}

/** A list, or one item that stands for a list of one. */
export function itemsOf(data: Data | undefined): Data[] {
  if (data === undefined || data === "") return [];
  return Array.isArray(data) ? data : [data];
}

export function isBlank(data: Data): boolean {
  return (data instanceof Table ? data.size : data.length) === 0;
}

/** Which map or list of the file each map or list of the data is. */
export class Origins {
  readonly #nodes = new WeakMap<Data[] | Table, Node>();
  readonly #data = new WeakMap<Node, Data>();

  constructor(
    private readonly source: string,
    private readonly textOf: (scalar: Scalar) => string = ({ text }) => text,
  ) {}

  read(node: Node): Data {
    if (node.kind === "scalar") return this.textOf(node);
    if (node.kind === "faulty") return "";
    const data =
      node.kind === "list"
        ? node.items.map((item) => this.read(item))
        : new Table(
            node.entries.map(({ key, value }) => [this.textOf(key), this.read(value)]),
            this.source[node.start] === "{",
          );
    this.#nodes.set(data, node);
    this.#data.set(node, data);
    return data;
  }

  nodeOf(data: Data): Node | undefined {
    return typeof data === "string" ? undefined : this.#nodes.get(data);
  }

  dataOf(node: Node): Data | undefined {
    return this.#data.get(node);
  }
}

/** Whether this part of a file says just that. */
export function says(node: Node, data: Data): boolean {
  if (node.kind === "scalar") return node.text === data || (node.text === "" && isBlank(data));
  if (node.kind === "list") {
    return Array.isArray(data) && data.length === node.items.length && node.items.every((it, at) => says(it, data[at]));
  }
  if (node.kind === "faulty" || !(data instanceof Table) || data.size !== node.entries.length) return false;
  return node.entries.every(
    ({ key, value }, at) => key.text === data.entries[at][0] && says(value, data.entries[at][1]),
  );
}
