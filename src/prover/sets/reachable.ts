import { OverBudget } from "../budget.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import { forEachOutcome } from "../task/luck.ts";
import { after, movesAt, startsOf } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Term } from "../task/task.ts";
import { EMPTY, type Path, type Tree } from "./forest.ts";
import { fillsABag, isUnpacking, withBagsInHand } from "./purpose.ts";
import type { Relation } from "./rewrites.ts";
import { Rings } from "./rings.ts";
import type { Space } from "./space.ts";

/** The bagless moves put nothing into a bag. The tidy ones make no mess, and reach into no bag that is not in hand. */
type Moves = Record<"every" | "bagless" | "unpacking" | "tidy" | "baglessTidy", Relation[]>;

/** Every state that play reaches, and whether the best luck wins from it. */
export class Reachable {
  live: Tree = EMPTY;
  /** Unlike the live states, these include none from the middle of a turn. */
  dead: Tree = EMPTY;
  /** The states that the bagless moves reach. Their set is far simpler, and once it is settled the rest soon are. */
  bagless: Tree = EMPTY;
  #moves?: Moves;
  readonly #forward: Rings;
  /** Some operator wins in the innermost. */
  readonly #backward: Rings;
  #stagesDone = 0;

  /**
   * An operator is only ever used where `allowed` says. The `liberties` lead to more states, which play may never reach,
   * and are no help in winning.
   */
  constructor(
    readonly space: Space,
    readonly allowed: (operator: Operator) => Bdd,
    private readonly liberties: readonly Relation[],
    readonly purposeful: ReadonlySet<Operator>,
  ) {
    this.#forward = new Rings(space.forest, space.forward, space.treeOf(startsOf(space.task)));
    this.#backward = new Rings(space.forest, space.backward, EMPTY);
  }

  /** The dead states, and those in the middle of a turn from which nothing wins. */
  get hopeless(): Tree {
    return this.space.forest.minus(this.#forward.tree, this.live);
  }

  /**
   * It throws OverBudget if the sets grow too large or take too long. Another call then goes on from there. Short of
   * "every" state, some may seem dead that a bag would save.
   */
  search(extent: "bagless" | "every"): void {
    const { space } = this;
    const { task, forest } = space;
    this.#moves ??= this.#sortedMoves();
    const { every, bagless, unpacking, tidy, baglessTidy } = this.#moves;
    // Most states are won without the moves that only make a mess, and far sooner.
    const stages = [
      { forward: bagless, backward: [baglessTidy, bagless] },
      { forward: every, backward: [unpacking, tidy, every] },
    ];
    for (const { forward, backward } of stages.slice(this.#stagesDone, extent === "every" ? 2 : 1)) {
      if (this.#forward.count === this.#stagesDone) this.#forward.widen([...forward, ...this.liberties]);
      const all = this.#forward.tree;
      const atRest = space.within(all, space.atRest);
      this.#backward.include(space.within(all, space.winsBy(task.operators)));
      for (const moves of backward)
        if (!this.#backward.hasTried(moves) && forest.minus(atRest, this.#backward.tree) !== EMPTY)
          this.#backward.widen(moves, all);
      this.bagless ||= all;
      this.live = this.#backward.tree;
      this.dead = forest.minus(atRest, this.live);
      this.#stagesDone++;
    }
  }

  #sortedMoves(): Moves {
    const { space } = this;
    const { task, bdd, passing } = space;
    const moves: Moves = {
      every: [passing],
      tidy: [passing],
      bagless: [passing],
      unpacking: [passing],
      baglessTidy: [passing],
    };
    for (const operator of task.operators) {
      const move = space.moveOf(operator, this.allowed(operator));
      const only = (test: Term): Relation => ({ ...move, pairs: bdd.and(move.pairs, space.worldIn(null).holds(test)) });
      const isBagless = !fillsABag(task, operator);
      moves.every.push(move);
      if (isBagless) moves.bagless.push(move);
      if (!this.purposeful.has(operator)) continue;
      const handy = only(withBagsInHand(task, operator));
      moves.tidy.push(handy);
      if (isBagless) moves.baglessTidy.push(handy);
      moves.unpacking.push(only(isUnpacking(task, operator)));
    }
    return moves;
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

  /** It is seldom short, and it leaves out any liberties that it takes. */
  routeTo(goal: State): Route {
    const { space } = this;
    const paths = this.#forward.wayTo(space.pathOf(goal));
    const start = startsOf(space.task).find((state) => `${space.pathOf(state)}` === `${paths[0]}`) as State;
    return { start, moves: this.#movesAlong(paths.filter((path) => space.isAtRest(path))) };
  }

  /** The state must be live. */
  winFrom(state: State): Move[] {
    const { space } = this;
    const paths = this.#backward.wayTo(space.pathOf(state));
    const resting = paths.filter((path) => space.isAtRest(path));
    const last = space.stateAt(resting[0]);
    const runner = runnerOf(space.task);
    const wins: Move[] = [];
    for (const operator of runner.operatorsAt(last))
      forEachOutcome(
        runner,
        operator.steps,
        last,
        (status, draws) => status === "won" && wins.push({ operator, draws }),
      );
    return [...this.#movesAlong(resting.toReversed()), ...wins.slice(0, 1)];
  }

  /** With every circle left out. */
  #movesAlong(paths: readonly Path[]): Move[] {
    const { space } = this;
    const { task } = space;
    const lastVisits = new Map(paths.map((path, at) => [path.join(), at]));
    const moves: Move[] = [];
    for (let at = lastVisits.get(paths[0].join()) as number; at < paths.length - 1; ) {
      const [from, to] = [space.stateAt(paths[at]), paths[at + 1].join()];
      const leading = movesAt(task, from).filter((move) => space.pathOf(after(task, from, move).state).join() === to);
      moves.push(...leading.sort((a, b) => a.operator.sight.length - b.operator.sight.length).slice(0, 1));
      at = lastVisits.get(to) as number;
    }
    return moves;
  }
}
