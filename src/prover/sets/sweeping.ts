/** Searches forward from a state, only as far as the first win. */

import type { Bdd } from "../symbolic/diagrams.ts";
import { isLookedFor, madeBy } from "../task/fillings.ts";
import { after, movesAt } from "../task/play.ts";
import { possibleIn } from "../task/sketch.ts";
import type { Move, State } from "../task/task.ts";
import { EMPTY, type Path } from "./forest.ts";
import { isPutOff, leavesAThing } from "./purpose.ts";
import { type Relation, staying } from "./rewrites.ts";
import { Rings } from "./rings.ts";
import type { Space } from "./space.ts";

/** What a player can do besides that which the operators of a space do. */
export interface Extras {
  moves: readonly Relation[];
  wins: readonly Bdd[];
}

/**
 * All that was reached, and a state of it in which some luck wins. Null if there is none. At first things are left only
 * where the story looks for them, which makes the search far shorter.
 */
export function firstWin(
  space: Space,
  start: State,
  extras: Extras = { moves: [], wins: [] },
): { reached: Rings; winning: Path } | null {
  const { task, forest, forward } = space;
  const reached = new Rings(forest, forward, space.treeOf([start]));
  const possible = possibleIn(task);
  const wins = [space.winsBy(possible), ...extras.wins];
  const simple = possible.filter((operator) => !isPutOff(task, operator));
  const aimed = simple.filter(
    (each) => !leavesAThing(task, each) || madeBy(task, each.steps).some((filling) => isLookedFor(task, filling)),
  );
  for (const operators of [aimed, simple, possible]) {
    reached.widen([space.passing, ...extras.moves, ...operators.map((operator) => space.moveOf(operator))]);
    const won = wins.map((some) => space.within(reached.tree, some)).find((some) => some !== EMPTY);
    if (won) return { reached, winning: forward.example(won, staying(), won, space.pathOf(start)) as Path };
  }
  return null;
}

/** The moves between the states of a way that are at rest, with every circle left out. */
export function movesAlong(space: Space, way: readonly Path[]): Move[] {
  const { task } = space;
  const paths = way.filter((path) => space.isAtRest(path));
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
