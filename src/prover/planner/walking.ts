import { HERE } from "../../story/form.ts";

import type { Operator, State } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Moment, Simulator, Wish } from "./simulator.ts";

/** Another way to get what an operator alone did not give. */
export type Remedy = (from: Moment, operator: Operator, wish: Wish) => Moment | undefined;

/** The start, and then the first arrival in each room that can be walked to, nearest first. */
export function* walks(simulator: Simulator, start: Moment, remedy?: Remedy): Generator<Moment> {
  const catalogue = catalogueOf(simulator.task);

  const reached = new Set([start.state[HERE]]);
  const isNew = (state: State): boolean => !reached.has(state[HERE]);
  const queue = [start];
  yield start;
  for (const from of queue) {
    for (const operator of catalogue.exitsFrom(from.state[HERE])) {
      const applies = simulator.runner.applies(operator, from.state);
      const isUnsure = catalogue.drawing.has(operator);
      const room = applies && !isUnsure ? catalogue.destinationOf(operator, from.state) : from.state[HERE];
      if (room !== from.state[HERE] && reached.has(room)) continue;
      const mayLeadOn = applies && (isUnsure || room !== from.state[HERE]);
      const next =
        (mayLeadOn ? simulator.attempt(from, operator, isNew) : undefined) ?? remedy?.(from, operator, isNew);
      if (!next) continue;
      reached.add(next.state[HERE]);
      if (!next.isGoal) queue.push(next);
      yield next;
    }
  }
}
