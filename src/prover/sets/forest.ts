import { OverBudget } from "../budget.ts";
import { Cache, MINUS, mixed, UNION } from "./cache.ts";

/** A set of states: a branch for each value of the first variable, and so on down. Equal sets are the same number. */
export type Tree = number;
export const EMPTY: Tree = 0;
/** What is left of a member below its last variable. As a bound on a search, it allows any state. */
export const FULL: Tree = 2;

/** A tree of the variables from some depth down. */
export interface Subtree {
  depth: number;
  tree: Tree;
}

/** A state, as the number of a branch at each depth. */
export type Path = number[];

/** At 4 bytes each. */
const MAX_CELLS = 1 << 26;

/** Some values in a row that have the same branch, as most rooms do. A tree is also its own first run. */
export type Run = number;

/** More values than any variable has. */
export const ENDLESS = 1 << 29;

/** Trees that share all that they have in common. Nothing is ever freed. */
export class Forest {
  readonly cache = new Cache();
  /** For each run, its branch and the value after its last. A tree is the place of its first run, after a count of its cells. */
  #cells = Int32Array.of(EMPTY, ENDLESS, FULL, ENDLESS);
  #used = this.#cells.length;
  /** A hash table. */
  #trees = new Int32Array(1 << 10);
  #count = 0;

  branch(tree: Tree, value: number): Tree {
    return this.branchOf(this.runOf(tree, value));
  }

  /** The run that has the value, from this one on. */
  runOf(first: Run, value: number): Run {
    let run = first;
    while (this.#cells[run + 1] <= value) run += 2;
    return run;
  }

  branchOf(run: Run): Tree {
    return this.#cells[run];
  }

  endOf(run: Run): number {
    return this.#cells[run + 1];
  }

  tree(branches: Int32Array): Tree {
    const tree = this.#used + 1;
    const width = branches.length;
    if (tree + 2 * width > this.#cells.length) this.#grow(tree + 2 * width);
    const cells = this.#cells;
    let end = tree;
    for (let value = 1; value <= width; value++) {
      if (value < width && branches[value] === branches[value - 1]) continue;
      cells[end++] = branches[value - 1];
      cells[end++] = value;
    }
    if (end === tree + 2 && cells[tree] === EMPTY) return EMPTY;
    cells[tree - 1] = end - tree;
    const place = this.#placeOf(tree);
    if (this.#trees[place] !== EMPTY) return this.#trees[place];
    this.#trees[place] = tree;
    this.#used = end;
    if (++this.#count * 2 > this.#trees.length) this.#rehash();
    return tree;
  }

  minus(a: Tree, b: Tree): Tree {
    if (a === b || a === EMPTY) return EMPTY;
    return b === EMPTY ? a : this.#combined(a, b, "minus");
  }

  shared(a: Tree, b: Tree): Tree {
    return this.minus(a, this.minus(a, b));
  }

  union(a: Tree, b: Tree): Tree {
    return a === b || a === EMPTY || b === EMPTY ? a || b : this.#combined(a, b, "union");
  }

  /** A tree from some depth down is asked only about that part of the path. */
  has(tree: Tree, path: Path, depth = 0): boolean {
    let rest = tree;
    for (let at = depth; rest > FULL; at++) rest = this.branch(rest, path[at]);
    return rest === FULL;
  }

  #combined(a: Tree, b: Tree, by: "minus" | "union"): Tree {
    const operation = by === "minus" ? MINUS : UNION;
    const known = this.cache.get(a, b, -1, operation, -1);
    if (known >= 0) return known;
    const width = this.#cells[a + this.#cells[a - 1] - 1];
    const branches: Tree[] = [];
    for (let inA = a, inB = b; branches.length < width; ) {
      inA = this.runOf(inA, branches.length);
      inB = this.runOf(inB, branches.length);
      const branch = this[by](this.branchOf(inA), this.branchOf(inB));
      while (branches.length < Math.min(this.endOf(inA), this.endOf(inB))) branches.push(branch);
    }
    return this.cache.set(a, b, -1, operation, -1, this.tree(Int32Array.from(branches)));
  }

  /** Where a tree with the same cells is in the hash table, or would be. */
  #placeOf(tree: Tree): number {
    const cells = this.#cells;
    const length = cells[tree - 1];
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (Math.imul(hash, 0x0100_0193) + cells[tree + at]) | 0;
    for (hash = mixed(hash, length); ; hash++) {
      const place = hash & (this.#trees.length - 1);
      const other = this.#trees[place];
      if (other === EMPTY) return place;
      let same = -1;
      while (same < length && cells[other + same] === cells[tree + same]) same++;
      if (same === length) return place;
    }
  }

  #grow(least: number): void {
    if (least > MAX_CELLS) throw new OverBudget("memory");
    const cells = new Int32Array(Math.min(2 * least, MAX_CELLS));
    cells.set(this.#cells);
    this.#cells = cells;
  }

  #rehash(): void {
    const old = this.#trees;
    this.#trees = new Int32Array(2 * old.length);
    for (const tree of old) if (tree !== EMPTY) this.#trees[this.#placeOf(tree)] = tree;
  }
}
