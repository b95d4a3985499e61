import type { Closure } from "./closure.ts";
import type { Forest, Path, Tree } from "./forest.ts";
import { type Relation, staying } from "./rewrites.ts";

/** All that a set leads to, found a ring at a time. Some cheap moves find most of it, and the rest then have little to add. */
export class Rings {
  /** From the outside in. The moves of each lead out from its inner states. */
  readonly #rings: { inner: Tree; moves: readonly Relation[] }[] = [];

  constructor(
    private readonly forest: Forest,
    private readonly closure: Closure,
    public tree: Tree,
  ) {}

  get count(): number {
    return this.#rings.length;
  }

  widen(moves: readonly Relation[]): void {
    const inner = this.tree;
    this.tree = this.closure.from(inner, staying(), moves);
    this.#rings.unshift({ inner, moves });
  }

  /** The states on some way from the first set to this member. */
  wayTo(member: Path): Path[] {
    const paths = [member];
    for (const { inner, moves } of this.#rings)
      if (!this.forest.has(inner, paths[0])) paths.unshift(...this.closure.wayTo(paths[0], inner, moves));
    return paths;
  }
}
