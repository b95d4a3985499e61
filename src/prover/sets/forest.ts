import { OverBudget } from "../budget.ts";
import { Cache, mixed } from "./cache.ts";

/** A set of states: a branch for each value of the first variable, and so on down. Equal sets are the same number. */
export type Tree = number;
export const EMPTY: Tree = 0;
/** What is left of a member below its last variable. As a bound on a search, it allows any state. */
export const FULL: Tree = 1;

/** A tree of the variables from some depth down. */
export interface Subtree {
  depth: number;
  tree: Tree;
}

/** A state, as the number of a branch at each depth. */
export type Path = number[];

/** At 4 bytes each. */
const MAX_CELLS = 1 << 26;

/** Trees that share all that they have in common. Nothing is ever freed. */
export class Forest {
  readonly cache = new Cache();
  /** Each tree's width, and then its branches. A tree is the place of its first branch. */
  #cells = new Int32Array(1 << 12);
  #used = FULL + 1;
  /** A hash table. */
  #trees = new Int32Array(1 << 10);
  #count = 0;

  branch(tree: Tree, value: number): Tree {
    return tree <= FULL ? tree : this.#cells[tree + value];
  }

  tree(branches: ArrayLike<Tree>): Tree {
    const place = this.#placeOf(branches);
    if (place < 0) return EMPTY;
    if (this.#trees[place] !== EMPTY) return this.#trees[place];
    const tree = this.#used + 1;
    this.#reserve(tree + branches.length);
    this.#cells[tree - 1] = branches.length;
    this.#cells.set(branches, tree);
    this.#trees[place] = tree;
    if (++this.#count * 2 > this.#trees.length) this.#rehash();
    return tree;
  }

  minus(a: Tree, b: Tree): Tree {
    if (a === b || a === EMPTY) return EMPTY;
    if (b === EMPTY) return a;
    const known = this.cache.get(a, b, -1, -1, -1);
    if (known >= 0) return known;
    const branches = this.#branchesOf(a).map((branch, value) => this.minus(branch, this.branch(b, value)));
    return this.cache.set(a, b, -1, -1, -1, this.tree(branches));
  }

  shared(a: Tree, b: Tree): Tree {
    return this.minus(a, this.minus(a, b));
  }

  union(a: Tree, b: Tree): Tree {
    if (a === b || a === EMPTY || b === EMPTY) return a || b;
    const known = this.cache.get(a, b, -1, -1, -2);
    if (known >= 0) return known;
    const branches = this.#branchesOf(a).map((branch, value) => this.union(branch, this.branch(b, value)));
    return this.cache.set(a, b, -1, -1, -2, this.tree(branches));
  }

  /** A tree from some depth down is asked only about that part of the path. */
  has(tree: Tree, path: Path, depth = 0): boolean {
    let rest = tree;
    for (let at = depth; rest > FULL; at++) rest = this.#cells[rest + path[at]];
    return rest === FULL;
  }

  #branchesOf(tree: Tree): Int32Array {
    return this.#cells.subarray(tree, tree + this.#cells[tree - 1]);
  }

  /** Where the tree with these branches is in the hash table, or would be. It is -1 for the empty tree. */
  #placeOf(branches: ArrayLike<Tree>): number {
    const cells = this.#cells;
    const { length } = branches;
    let hash = 0;
    let bits = 0;
    for (let value = 0; value < length; value++) {
      hash = (Math.imul(hash, 0x0100_0193) + branches[value]) | 0;
      bits |= branches[value];
    }
    if (bits === EMPTY) return -1;
    for (hash = mixed(hash, length); ; hash++) {
      const place = hash & (this.#trees.length - 1);
      const tree = this.#trees[place];
      if (tree === EMPTY) return place;
      let same = cells[tree - 1] === length ? 0 : -1;
      while (same >= 0 && same < length && cells[tree + same] === branches[same]) same++;
      if (same === length) return place;
    }
  }

  #reserve(used: number): void {
    if (used > MAX_CELLS) throw new OverBudget("memory");
    this.#used = used;
    if (used <= this.#cells.length) return;
    const cells = new Int32Array(Math.max(used, 2 * this.#cells.length));
    cells.set(this.#cells);
    this.#cells = cells;
  }

  #rehash(): void {
    const old = this.#trees;
    this.#trees = new Int32Array(2 * old.length);
    for (const tree of old) if (tree !== EMPTY) this.#trees[this.#placeOf(this.#branchesOf(tree))] = tree;
  }
}
