/** Small ways to play a task and to pass between the tasks of one story. */

import { append } from "../../core/collections.ts";
import type { Status } from "../../core/game.ts";
import type { Command, Slot } from "../../story/form.ts";
import { forEachOutcome, Rigged } from "./luck.ts";
import { runnerOf } from "./runner.ts";
import { perTask } from "./steps.ts";
import type { Move, Operator, State, Task } from "./task.ts";
import { assignmentsOf } from "./writing.ts";

export interface Position {
  state: State;
  status: Status;
}

export function after(task: Task, before: State, { operator, draws }: Move): Position {
  const state = before.slice();
  return { state, status: runnerOf(task).run(operator.steps, state, new Rigged(draws)) };
}

/** The start, and the state after each move. */
export function statesAlong(task: Task, start: State, moves: readonly Move[]): State[] {
  const states = [start];
  for (const move of moves) states.push(after(task, states[states.length - 1], move).state);
  return states;
}

/** Every way in which the story can begin. */
export const openingsOf = perTask((task): Position[] => {
  const openings = new Map<string, Position>();
  const state = task.start.slice();
  forEachOutcome(runnerOf(task), task.intro, state, (status) => {
    openings.set(`${status} ${state}`, { state: state.slice(), status });
  });
  return [...openings.values()];
});

export const startsOf = perTask((task): State[] =>
  openingsOf(task).flatMap(({ state, status }) => (status === "playing" ? [state] : [])),
);

export const changingIn = perTask((task): Slot[] => [...assignmentsOf(task).keys()].sort((a, b) => a - b));

const byCommand = perTask((task) => {
  const operators = new Map<Command, Operator[]>();
  for (const operator of task.operators) append(operators, operator.command, operator);
  return operators;
});

/** What an operator of another task of the same story became in this one, if it was kept. */
export function counterpart(task: Task, { command, room }: Operator): Operator | undefined {
  return byCommand(task)
    .get(command)
    ?.find((other) => other.room === room);
}
