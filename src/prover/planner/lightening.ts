import { HERE } from "../../story/form.ts";
import type { Route } from "../exhaustive/state-graph.ts";
import { after, counterpart, playableIn, statesAlong } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, State, Task } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";

/**
 * A route of `free`, which has no limit on what is carried, for the task that has one. Where the hands are full, the
 * player puts down what the rest of the route can do without. If there is no such thing, the route stays as it is.
 */
export function lightened(task: Task, free: Task, route: Route, endsWell: (state: State) => boolean): Move[] {
  const [runner, catalogue] = [runnerOf(task), catalogueOf(task)];
  const moves: Move[] = [];
  let state = route.start;
  for (const [at, { operator: original, draws }] of route.moves.entries()) {
    const operator = counterpart(task, original);
    if (!operator || !runner.applies(operator, state)) return [...route.moves];
    const isHindered = (): boolean =>
      catalogue.loads.has(operator) && catalogue.isIdle(operator, state) && catalogue.worksUnburdened(operator, state);
    const leavesTheRest = (drop: Move): boolean => {
      const start = after(task, state, drop).state;
      const rest = playableIn(free, { start, moves: route.moves.slice(at) });
      return !!rest && endsWell(statesAlong(free, start, rest)[rest.length]);
    };
    while (isHindered()) {
      const drop = dropsIn(task, state).find(leavesTheRest);
      if (!drop) return [...route.moves];
      moves.push(drop);
      state = after(task, state, drop).state;
    }
    moves.push({ operator, draws });
    state = after(task, state, { operator, draws }).state;
  }
  return moves;
}

function dropsIn(task: Task, state: State): Move[] {
  const catalogue = catalogueOf(task);
  return catalogue.carriedIn(state).flatMap((place) => {
    const drops = catalogue.optionsIn(state, catalogue.writersOf(place)).map((operator) => ({ operator, draws: [] }));
    return drops.find((move) => after(task, state, move).state[place] === state[HERE]) ?? [];
  });
}
