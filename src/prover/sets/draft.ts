import { EMPTY, type Forest, type Tree } from "./forest.ts";
import { Sorter } from "./groups.ts";
import type { Edge, Rewrite } from "./rewrites.ts";

/** One of the edges was followed from a branch, and added to the branch for the value `to`. */
export interface Gain {
  edges: readonly Edge[];
  /** Their rests as one. */
  rest: Rewrite;
  to: number;
  source: Tree;
  earlier: Tree;
  later: Tree;
}

/** The tree that a search is building at one depth. Most steps add nothing, so it is written out only once it grows. */
export class Draft {
  isGrown = false;
  /** Once it has grown. */
  readonly branches: Int32Array;
  /** The branches that have grown since their edges were last followed. */
  readonly isFresh: Uint8Array;
  readonly sorter: Sorter;
  #first = EMPTY;

  /** The `gains` are kept only while a way to some state is looked for. */
  constructor(
    private readonly forest: Forest,
    width: number,
    readonly gains: Gain[] | null = null,
  ) {
    this.branches = new Int32Array(width);
    this.isFresh = new Uint8Array(width);
    this.sorter = new Sorter(forest);
  }

  get tree(): Tree {
    return this.isGrown ? this.forest.tree(this.branches) : this.#first;
  }

  /** `atFirst` is the branch of the tree that it began as, which the caller has at hand. */
  branch(value: number, atFirst: Tree): Tree {
    return this.isGrown ? this.branches[value] : atFirst;
  }

  begin(first: Tree): void {
    this.#first = first;
    this.isGrown = false;
  }

  set(value: number, branch: Tree): void {
    const { branches, isFresh } = this;
    for (let each = 0, run = this.#first; !this.isGrown && each < branches.length; each++) {
      run = this.forest.runOf(run, each);
      branches[each] = this.forest.branchOf(run);
      isFresh[each] = 0;
    }
    this.isGrown = true;
    branches[value] = branch;
    isFresh[value] = 1;
  }
}
