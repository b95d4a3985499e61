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

/** Those of a way that are at rest, with every circle left out. */
export function statesOn(space: Space, way: readonly Path[]): State[] {
  const paths = way.filter((path) => space.isAtRest(path));
  const lastVisits = new Map(paths.map((path, at) => [path.join(), at]));
  const states: State[] = [];
  for (let at = 0; at < paths.length; at = (lastVisits.get(paths[at].join()) as number) + 1)
    states.push(space.stateAt(paths[at]));
  return states;
}

/** The plainest move from each state to the next, where it is no liberty that leads there. */
export function movesThrough(space: Space, states: readonly State[]): Move[] {
  const { task } = space;
  const costOf = ({ operator }: Move): number => (operator === waitingIn(task) ? -1 : operator.sight.length);
  return states.slice(1).flatMap((next, at) => {
    const [from, to] = [states[at], space.pathOf(next).join()];
    const leading = movesAt(task, from).filter((move) => space.pathOf(after(task, from, move).state).join() === to);
    return leading.sort((a, b) => costOf(a) - costOf(b)).slice(0, 1);
  });
}
