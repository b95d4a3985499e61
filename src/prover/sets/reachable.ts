import { OverBudget } from "../budget.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import { after, movesAt, startsOf } from "../task/play.ts";
import { certainIn } from "../task/sketch.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { EMPTY, type Tree } from "./forest.ts";
import type { Purpose } from "./purpose.ts";
import { type Relation, staying } from "./rewrites.ts";
import { Rings } from "./rings.ts";
import type { Space } from "./space.ts";
import { type Stage, stagesOf } from "./staging.ts";
import { statesOn } from "./sweeping.ts";

export type Extent = "bagless" | "every";

/** Every state that play reaches, and whether the best luck wins from it. */
export class Reachable {
  live: Tree = EMPTY;
  /** Unlike the live states, these include none from the middle of a turn. */
  dead: Tree = EMPTY;
  /** The states in which nothing has been put into a bag. Their set is far simpler, and once it is settled the rest soon are. */
  bagless: Tree = EMPTY;
  #stages?: Stage[];
  readonly #forward: Rings;
  /** The backward moves that have been played out. */
  readonly #tried = new Set<readonly Relation[]>();
  #stagesDone = 0;

  /**
   * An operator is only ever used where `allowed` says. The `liberties` lead to more states, which play may never reach,
   * and are no help in winning. The `won` states are known to be live.
   */
  constructor(
    readonly space: Space,
    readonly allowed: (operator: Operator) => Bdd,
    readonly liberties: readonly Relation[],
    readonly purpose: Purpose,
    private readonly won: Tree = EMPTY,
  ) {
    this.#forward = new Rings(space.forest, space.forward, space.treeOf(startsOf(space.task)));
  }

  /** The dead states, and those in the middle of a turn from which nothing wins. */
  get hopeless(): Tree {
    return this.space.forest.minus(this.#forward.tree, this.live);
  }

  get isBegun(): boolean {
    return this.#forward.count > 0;
  }

  /** The simplest states, which `search` would find first. */
  begin(): Tree {
    if (!this.isBegun) this.#forward.widen([...this.#staged()[0].forward, ...this.liberties]);
    return this.#forward.tree;
  }

  /**
   * It throws OverBudget if the sets grow too large or take too long. Another call then goes on from there. Short of
   * "every" state, some may seem dead that a bag would save.
   */
  search(extent: Extent): void {
    const { space } = this;
    const { task, forest } = space;
    for (const { forward, backward } of this.#staged().slice(this.#stagesDone, extent === "every" ? 2 : 1)) {
      if (this.#forward.count === this.#stagesDone) this.#forward.widen([...forward, ...this.liberties]);
      const all = this.#forward.tree;
      const atRest = space.within(all, space.atRest);
      for (const some of [forest.shared(all, this.won), space.within(all, space.winsBy(certainIn(task)))])
        this.live = forest.union(this.live, some);
      for (const moves of backward) {
        if (this.#tried.has(moves) || forest.minus(atRest, this.live) === EMPTY) continue;
        this.live = space.backward.from(this.live, staying(), moves, all);
        this.#tried.add(moves);
      }
      this.bagless ||= all;
      this.dead = forest.minus(atRest, this.live);
      this.#stagesDone++;
    }
  }

  #staged(): Stage[] {
    this.#stages ??= stagesOf(this.space, this.allowed, this.purpose);
    return this.#stages;
  }

  /** A state of the one set, rather like `near`, with a move of the operator's that leads into the other. */
  example(
    from: Tree,
    operator: Operator,
    into: Tree,
    where: Bdd = ALWAYS,
    near?: State,
  ): { before: State; move: Move } | null {
    const { space } = this;
    const { task, bdd } = space;
    const allowed = bdd.and(where, this.allowed(operator));
    const before = this.stateBefore(space.wholeTurnOf(operator, allowed), from, into, near);
    if (!before) return null;
    const isMeant = (move: Move): boolean =>
      space.has(into, after(task, before, move).state) &&
      space.encoding.contains(allowed, space.encoding.pointOfMove(before, move));
    const move = [...movesAt(task, before, [operator]), { operator, draws: [] }].find(isMeant);
    // A draw that comes twice in one turn is one unknown, which does not stand for both.
    if (!move) throw new OverBudget("memory");
    return { before, move };
  }

  stateBefore(move: Relation, from: Tree, into: Tree, near = startsOf(this.space.task)[0]): State | null {
    const { space } = this;
    const path = space.forward.example(from, move, into, space.pathOf(near));
    return path && space.stateAt(path);
  }

  /** Those on a way from some start. It is seldom short, and may take liberties. */
  statesTo(goal: State): State[] {
    const { space } = this;
    const paths = this.#forward.wayTo(space.pathOf(goal));
    const start = startsOf(space.task).find((state) => `${space.pathOf(state)}` === `${paths[0]}`) as State;
    return statesOn(space, paths).with(0, start);
  }
}
