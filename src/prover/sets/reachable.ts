import { OverBudget } from "../budget.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import { forEachOutcome } from "../task/luck.ts";
import { after, movesAt, startsOf } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { EMPTY, type Path, type Tree } from "./forest.ts";
import { type Relation, staying } from "./rewrites.ts";
import type { Space } from "./space.ts";

/** Every state that play reaches, and whether the best luck wins from it. */
export class Reachable {
  readonly all: Tree;
  readonly live: Tree;
  /** Unlike the other two, it has no states from the middle of a turn. */
  readonly dead: Tree;
  readonly #starts: Tree;
  readonly #moves: Relation[];
  /** From the outside in: the moves of each lead to its inner states. Some operator wins in the innermost. */
  readonly #rings: { inner: Tree; moves: Relation[] }[] = [];

  /**
   * An operator is only ever used where `allowed` says. The `liberties` lead to more states, which play may never reach,
   * and are no help in winning. It throws OverBudget if the sets grow too large.
   */
  constructor(
    readonly space: Space,
    readonly allowed: (operator: Operator) => Bdd,
    private readonly liberties: readonly Relation[],
    readonly purposeful: ReadonlySet<Operator>,
  ) {
    const { task } = space;
    const moves = new Map(task.operators.map((operator) => [operator, space.moveOf(operator, allowed(operator))]));
    this.#moves = [space.passing, ...moves.values()];
    this.#starts = space.treeOf(startsOf(task));
    this.all = space.forward.from(this.#starts, staying(), [...this.#moves, ...liberties]);
    // What is left to do goes by the size of what was found, so it is not cut short.
    space.stepsLeft = Number.POSITIVE_INFINITY;
    const atRest = space.within(this.all, space.atRest);
    [this.live, this.dead] = [space.within(this.all, space.winsBy(task.operators)), atRest];
    // Most states are won without the moves that only make a mess, and far sooner.
    const tidy = [space.passing, ...[...purposeful].map((operator) => moves.get(operator) as Relation)];
    for (const some of [tidy, this.#moves]) {
      if (this.dead === EMPTY) break;
      this.#rings.unshift({ inner: this.live, moves: some });
      this.live = space.backward.from(this.live, staying(), some, this.all);
      this.dead = space.forest.minus(atRest, this.live);
    }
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
    const paths = space.forward.wayTo(space.pathOf(goal), this.#starts, [...this.#moves, ...this.liberties]);
    const start = startsOf(space.task).find((state) => `${space.pathOf(state)}` === `${paths[0]}`) as State;
    return { start, moves: this.#movesAlong(paths.filter((path) => space.isAtRest(path))) };
  }

  /** The state must be live. */
  winFrom(state: State): Move[] {
    const { space } = this;
    const paths = [space.pathOf(state)];
    for (const { inner, moves } of this.#rings)
      if (!space.forest.has(inner, paths[0])) paths.unshift(...space.backward.wayTo(paths[0], inner, moves, this.all));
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
