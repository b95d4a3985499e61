/** Searches forward from a state, only as far as the first win. */

import type { Bdd } from "../symbolic/diagrams.ts";
import { isLookedFor, madeBy } from "../task/fillings.ts";
import { after, movesAt } from "../task/play.ts";
import { possibleIn } from "../task/sketch.ts";
import type { Move, State } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { EMPTY, type Path, type Tree } from "./forest.ts";
import { isPutOff, leavesAThing } from "./purpose.ts";
import type { Relation } from "./rewrites.ts";
import { Rings } from "./rings.ts";
import type { Space } from "./space.ts";

/** What a player can do besides that which the operators of a space do. */
export interface Extras {
  moves: readonly Relation[];
  wins: readonly Bdd[];
}

export interface Sweep {
  reached: Rings;
  /** What they were reached by, but for the liberties. */
  moves: Relation[];
  /** Those of them in which some luck wins. */
  won: Tree;
}

/**
 * Each of some ever wider searches that meets a win. At first things are left only where the story looks for them, which
 * makes the search far shorter.
 */
export function* sweepsFrom(
  space: Space,
  start: State,
  extras: Extras = { moves: [], wins: [] },
  liberties: readonly Relation[] = [],
): Generator<Sweep> {
  const { task, forest, forward } = space;
  const reached = new Rings(forest, forward, space.treeOf([start]));
  const possible = possibleIn(task);
  const wins = [space.winsBy(possible), ...extras.wins];
  const simple = possible.filter((operator) => !isPutOff(task, operator));
  const aimed = simple.filter(
    (each) => !leavesAThing(task, each) || madeBy(task, each.steps).some((filling) => isLookedFor(task, filling)),
  );
  for (const operators of [aimed, simple, possible]) {
    const moves = [space.passing, ...extras.moves, ...operators.map((operator) => space.moveOf(operator))];
    reached.widen([...moves, ...liberties]);
    const won = wins.reduce((some, more) => forest.union(some, space.within(reached.tree, more)), EMPTY);
    if (won !== EMPTY) yield { reached, moves, won };
  }
}

/** The moves between the states of a way that are at rest, with every circle left out. */
export function movesAlong(space: Space, way: readonly Path[]): Move[] {
  const { task } = space;
  const paths = way.filter((path) => space.isAtRest(path));
  const lastVisits = new Map(paths.map((path, at) => [path.join(), at]));
  const costOf = ({ operator }: Move): number => (operator === waitingIn(task) ? -1 : operator.sight.length);
  const moves: Move[] = [];
  for (let at = lastVisits.get(paths[0].join()) as number; at < paths.length - 1; ) {
    const [from, to] = [space.stateAt(paths[at]), paths[at + 1].join()];
    const leading = movesAt(task, from).filter((move) => space.pathOf(after(task, from, move).state).join() === to);
    moves.push(...leading.sort((a, b) => costOf(a) - costOf(b)).slice(0, 1));
    at = lastVisits.get(to) as number;
  }
  return moves;
}
