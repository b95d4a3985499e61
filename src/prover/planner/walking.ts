import type { Chance } from "../../core/chance.ts";
import { HERE } from "../../story/form.ts";

import type { Operator, State } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import { isSameState, type Moment, type Simulator, type Wish } from "./simulator.ts";

/** Another way to get what an operator alone did not give. */
export type Remedy = (from: Moment, operator: Operator, wish: Wish) => Moment | undefined;

const LONGEST_WAIT = 30;
const MAX_OUTCOMES = 4;

/** Moments that are one move away, in a random order. */
export function* neighbours(simulator: Simulator, from: Moment, dice: Chance): Generator<Moment> {
  const operators = catalogueOf(simulator.task).optionsIn(from.state);
  while (operators.length > 0) {
    const [operator] = operators.splice(dice.below(operators.length), 1);
    yield* simulator.outcomes(from, operator, () => true, MAX_OUTCOMES);
  }
}

/**
 * The start, and then the first arrival in each room that can be walked to, nearest first. Last come the rooms beyond
 * exits that must be waited for.
 */
export function* walks(simulator: Simulator, start: Moment, remedy?: Remedy): Generator<Moment> {
  const catalogue = catalogueOf(simulator.task);
  const reached = new Set([start.state[HERE]]);
  const isNew = (state: State): boolean => !reached.has(state[HERE]);
  const arrivals = [start];

  function* leave(from: Moment, exits: Operator[], otherwise?: Remedy): Generator<Moment> {
    for (const operator of exits) {
      const applies = simulator.runner.applies(operator, from.state);
      const isUnsure = catalogue.drawing.has(operator);
      const room = applies && !isUnsure ? catalogue.destinationOf(operator, from.state) : from.state[HERE];
      if (room !== from.state[HERE] && reached.has(room)) continue;
      const mayLeadOn = applies && (isUnsure || room !== from.state[HERE]);
      const next =
        (mayLeadOn ? simulator.attempt(from, operator, isNew) : undefined) ?? otherwise?.(from, operator, isNew);
      if (!next) continue;
      reached.add(next.state[HERE]);
      if (!next.isGoal) arrivals.push(next);
      yield next;
    }
  }

  function* linger(arrival: Moment, waiting: Operator): Generator<Moment> {
    const room = arrival.state[HERE];
    const exits = catalogue.exitsFrom(room).filter((operator) => catalogue.hasTimetable(operator));
    for (let [moment, turns] = [arrival, 0]; exits.length > 0 && turns < LONGEST_WAIT; turns++) {
      const before = moment.state;
      const next = simulator.attempt(moment, waiting, (state) => state[HERE] === room && !isSameState(state, before));
      if (!next || next.isGoal) return;
      moment = next;
      yield* leave(moment, exits);
    }
  }

  yield start;
  for (let [left, lingered] = [0, 0]; lingered < arrivals.length; lingered++) {
    for (; left < arrivals.length; left++)
      yield* leave(arrivals[left], catalogue.exitsFrom(arrivals[left].state[HERE]), remedy);
    if (catalogue.waiting) yield* linger(arrivals[lingered], catalogue.waiting);
  }
}
