import type { Chance } from "../../core/chance.ts";
import { HERE, type Place } from "../../story/form.ts";
import type { Operator, State } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import { refuelled } from "./refuelling.ts";
import { isSameState, type Moment, type Simulator, type Wish } from "./simulator.ts";

/** Another way to get what an operator alone did not give. */
export type Remedy = (from: Moment, operator: Operator, wish: Wish) => Moment | undefined;

const LONGEST_WAIT = 30;
const MAX_TRIES = 4;
const MAX_OUTCOMES = 4;

/** Moments that are one move away, in a random order. */
export function* neighbours(simulator: Simulator, from: Moment, dice: Chance, among?: Operator[]): Generator<Moment> {
  const operators = catalogueOf(simulator.task).optionsIn(from.state, among);
  while (operators.length > 0) {
    const [operator] = operators.splice(dice.below(operators.length), 1);
    yield* simulator.outcomes(from, operator, () => true, MAX_OUTCOMES);
  }
}

/**
 * The start, and then the first arrival in each room that can be walked to, nearest first. Then come the rooms beyond
 * exits that need a remedy, and last those beyond exits that must be waited for.
 */
export function* walks(simulator: Simulator, start: Moment, remedy?: Remedy): Generator<Moment> {
  const catalogue = catalogueOf(simulator.task);
  const { runner } = simulator;
  const { waiting } = catalogue;
  const reached = new Set([start.state[HERE]]);
  const isNew = (state: State): boolean => !reached.has(state[HERE]);
  const arrivals = [refuelled(simulator, start)];

  /** If seeded luck turns the move aside, it may not a turn or two later. Failing that, any new room will do. */
  function cross(from: Moment, operator: Operator, room: Place): Moment | undefined {
    let moment = room === from.state[HERE] ? undefined : from;
    for (let tries = 0; moment && tries < MAX_TRIES; tries++) {
      const next = moment.isGoal ? moment : simulator.attempt(moment, operator, (state) => state[HERE] === room);
      if (next) return next;
      const isReady = (state: State): boolean => state[HERE] === from.state[HERE] && runner.applies(operator, state);
      const later: Moment | undefined = waiting && simulator.attempt(moment, waiting, isReady);
      moment = later?.draws === moment.draws ? undefined : later;
    }
    return simulator.attempt(from, operator, isNew);
  }

  function* leave(from: Moment, exits: Operator[], help?: Remedy): Generator<Moment> {
    for (const operator of exits) {
      const applies = runner.applies(operator, from.state);
      const isUnsure = catalogue.drawing.has(operator);
      const room = applies && !isUnsure ? catalogue.destinationOf(operator, from.state) : from.state[HERE];
      if (room !== from.state[HERE] && reached.has(room)) continue;
      const mayLeadOn = applies && (isUnsure || room !== from.state[HERE]);
      const next = help ? help(from, operator, isNew) : mayLeadOn && cross(from, operator, room);
      if (!next) continue;
      reached.add(next.state[HERE]);
      if (!next.isGoal) arrivals.push(refuelled(simulator, next));
      yield next;
    }
  }

  function* linger(arrival: Moment): Generator<Moment> {
    if (!waiting) return;
    const room = arrival.state[HERE];
    const exits = catalogue.exitsFrom(room).filter((operator) => catalogue.hasTimetable(operator));
    const read = [...new Set(exits.flatMap((operator) => [...catalogue.readBy(operator)]))];
    for (let [moment, turns] = [arrival, 0]; exits.length > 0 && turns < LONGEST_WAIT; turns++) {
      const before = moment.state;
      const next = simulator.attempt(moment, waiting, (state) => state[HERE] === room && !isSameState(state, before));
      if (!next || next.isGoal) return;
      moment = next;
      if (read.some((slot) => next.state[slot] !== before[slot])) yield* leave(moment, exits);
    }
  }

  yield start;
  const exitsAt = ({ state }: Moment): Operator[] => catalogue.exitsFrom(state[HERE]);
  for (let [left, remedied, lingered] = [0, 0, 0]; lingered < arrivals.length; ) {
    if (left < arrivals.length) yield* leave(arrivals[left], exitsAt(arrivals[left++]));
    else if (remedy && remedied < arrivals.length)
      yield* leave(arrivals[remedied], exitsAt(arrivals[remedied++]), remedy);
    else yield* linger(arrivals[lingered++]);
  }
}
