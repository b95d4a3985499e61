import type { Closure } from "./closure.ts";
import { EMPTY, type Forest, FULL, type Path, type Tree } from "./forest.ts";
import { type Relation, staying } from "./rewrites.ts";

/** All that a set leads to, found a ring at a time. Some cheap moves find most of it, and the rest then have little to add. */
export class Rings {
  /** From the outside in. The moves of each lead out from its inner states. */
  readonly #rings: { inner: Tree; moves: readonly Relation[]; among: Tree }[] = [];

  #sources = EMPTY;

  constructor(
    private readonly forest: Forest,
    private readonly closure: Closure,
    public tree: Tree,
  ) {}

  get count(): number {
    return this.#rings.length;
  }

  hasTried(moves: readonly Relation[]): boolean {
    return this.#rings.some((ring) => ring.moves === moves);
  }

  /** Adds to the states that ways begin in. */
  include(sources: Tree): void {
    this.#sources = this.forest.union(this.#sources, sources);
    this.tree = this.forest.union(this.tree, sources);
  }

  /** `among` must hold all that has been found so far. */
  widen(moves: readonly Relation[], among: Tree = FULL): void {
    const inner = this.tree;
    this.tree = this.closure.from(inner, staying(), moves, among);
    this.#rings.unshift({ inner, moves, among });
  }

  /** The states on some way from the first set to this member. */
  wayTo(member: Path): Path[] {
    const paths = [member];
    for (const { inner, moves, among } of this.#rings)
      if (![inner, this.#sources].some((tree) => this.forest.has(tree, paths[0])))
        paths.unshift(...this.closure.wayTo(paths[0], inner, moves, among));
    return paths;
  }
}
