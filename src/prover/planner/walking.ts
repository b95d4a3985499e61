import { HERE } from "../../story/form.ts";
import { Rigged } from "../task/luck.ts";
import type { Operator, State } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Moment, Simulator, Wish } from "./simulator.ts";

/** Another way to get what an operator alone did not give. */
export type Remedy = (from: Moment, operator: Operator, wish: Wish) => Moment | undefined;

/** The start, and then the first arrival in each room that can be walked to, nearest first. */
export function* walks(simulator: Simulator, start: Moment, remedy?: Remedy): Generator<Moment> {
  const catalogue = catalogueOf(simulator.task);
  const { timeless, drawing } = catalogue;
  const reached = new Set([start.state[HERE]]);
  const isNew = (state: State): boolean => !reached.has(state[HERE]);
  const mayLeadOn = (operator: Operator, state: State): boolean => {
    if (drawing.has(operator)) return true;
    timeless.run(operator.steps, state, NO_DRAWS);
    const leadsOn = isNew(state);
    timeless.undo(state);
    return leadsOn;
  };
  const queue = [start];
  yield start;
  for (const from of queue) {
    for (const operator of catalogue.exitsFrom(from.state[HERE])) {
      const isPromising = simulator.runner.applies(operator, from.state) && mayLeadOn(operator, from.state);
      const next =
        (isPromising ? simulator.attempt(from, operator, isNew) : undefined) ?? remedy?.(from, operator, isNew);
      if (!next) continue;
      reached.add(next.state[HERE]);
      if (!next.isGoal) queue.push(next);
      yield next;
    }
  }
}

const NO_DRAWS = new Rigged([]);
