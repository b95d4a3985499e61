import { fuelsOf } from "../clocks/timers.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Moment, Simulator } from "./simulator.ts";

/** The moment after each fuel that is half gone is topped up, where that costs nothing. The relaxation never runs short. */
export function refuelled(simulator: Simulator, start: Moment): Moment {
  const { task, runner } = simulator;
  let moment = start;
  for (const [fuel, way] of fuelsOf(task)) {
    const { min, max } = task.variables[fuel];
    const before = moment.state[fuel];
    if (way * (2 * before - min - max) < 0) continue;
    for (const operator of catalogueOf(task).writersOf(fuel)) {
      if (moment.isGoal || !runner.applies(operator, moment.state)) continue;
      if (
        catalogueOf(task)
          .changedBy(operator, moment.state)
          .some((slot) => slot !== fuel)
      )
        continue;
      const next = simulator.attempt(moment, operator, (state) => way * (state[fuel] - before) < 0);
      moment = next ?? moment;
      if (next) break;
    }
  }
  return moment;
}
