import { Budget } from "../budget.ts";
import { movesIn, playableIn, statesAlong } from "../task/play.ts";
import type { Move, Route, State, Task } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { catalogueOf } from "./catalogue.ts";
import { type Moment, movesTo, Simulator } from "./simulator.ts";
import { putDown } from "./unloading.ts";

/** Each move of another version of the task, after the way that `wayTo` finds to it. With no way, its leg is empty. */
export function mended(
  task: Task,
  { start, moves }: Route,
  wayTo: (state: State, move: Move, at: number) => Move[] | undefined,
): Move[][] {
  let state = start;
  return moves.map((original, at) => {
    const [move] = movesIn(task, { moves: [original] });
    const way = move && wayTo(state, move, at);
    const leg = way ? [...way, move] : [];
    state = statesAlong(task, state, leg)[leg.length];
    return leg;
  });
}

/**
 * A route of `free`, which has no limit on what is carried, for the task that has one. Where the hands are full, the
 * player puts down what the rest of the route can do without. If there is no such thing, the route stays as it is.
 */
export function lightened(task: Task, free: Task, route: Route, endsWell: (state: State) => boolean): Move[] {
  const catalogue = catalogueOf(task);
  const simulator = new Simulator(task, { holds: NO }, { luck: "best", budget: new Budget(Infinity) });
  const legs = mended(task, route, (state, { operator }, at) => {
    const isHindered = ({ state }: Moment): boolean =>
      catalogue.loads.has(operator) && catalogue.isIdle(operator, state) && catalogue.worksUnburdened(operator, state);
    const leavesTheRest = ({ state: start }: Moment): boolean => {
      const rest = playableIn(free, { start, moves: route.moves.slice(at) });
      return !!rest && endsWell(statesAlong(free, start, rest)[rest.length]);
    };
    let moment = simulator.runner.applies(operator, state) ? simulator.begin(state) : undefined;
    while (moment && isHindered(moment)) {
      const from: Moment = moment;
      const drops = catalogue.carriedIn(from.state).flatMap((place) => putDown(simulator, from, place) ?? []);
      moment = drops.find(leavesTheRest);
    }
    return moment && movesTo(moment);
  });
  return legs.every((leg) => leg.length > 0) ? legs.flat() : [...route.moves];
}
