/** Small ways to play a task and to pass between the tasks of one story. */

import { append } from "../../core/collections.ts";
import type { Status } from "../../core/game.ts";
import { type Command, HERE, type Slot } from "../../story/form.ts";
import { forEachOutcome, Rigged } from "./luck.ts";
import { conditionOf } from "./reading.ts";
import { runnerOf } from "./runner.ts";
import { perTask } from "./steps.ts";
import type { Move, Operator, Origin, Route, State, Step, Task, Term } from "./task.ts";
import { all, not } from "./terms.ts";
import { assignmentsOf, writtenBy } from "./writing.ts";

export interface Position {
  state: State;
  status: Status;
}

export function after(task: Task, before: State, { operator, draws }: Move): Position {
  const state = before.slice();
  return { state, status: runnerOf(task).run(operator.steps, state, new Rigged(draws)) };
}

/** The state after the move. `visit` is shown each change just after it is made. */
export function afterWatching(
  task: Task,
  before: State,
  { operator, draws }: Move,
  visit: (slot: Slot, origin: Origin, state: State) => void,
): State {
  const [runner, state] = [runnerOf(task), before.slice()];
  runner.watcher = { onChange: (slot, origin) => visit(slot, origin, state) };
  runner.run(operator.steps, state, new Rigged(draws));
  runner.watcher = null;
  return state;
}

/** The start, and the state after each move. */
export function statesAlong(task: Task, start: State, moves: readonly Move[]): State[] {
  const states = [start];
  for (const move of moves) states.push(after(task, states[states.length - 1], move).state);
  return states;
}

/** The moves that change something and leave the game going on. Any operators that are given must apply. */
export function movesAt(task: Task, before: State, operators = runnerOf(task).operatorsAt(before)): Move[] {
  const runner = runnerOf(task);
  const state = before.slice();
  const moves: Move[] = [];
  for (const operator of operators) {
    forEachOutcome(runner, operator.steps, state, (status, draws) => {
      if (status === "playing" && runner.journal.length > 0) moves.push({ operator, draws });
    });
  }
  return moves;
}

/** What the operator needs, and the tests that it passes in this state on the way to its first change. */
export function conditionToAct(task: Task, operator: Operator, state: State): Term {
  const tests = [conditionOf(operator)];
  const acts = (steps: readonly Step[]): boolean =>
    steps.some((step) => {
      if (step.do !== "if") return step.do !== "mark" && step.do !== "link";
      const holds = runnerOf(task).holds(step.when, state);
      tests.push(holds ? step.when : not(step.when));
      return acts(holds ? step.then : step.otherwise);
    });
  acts(operator.steps);
  return all(tests);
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

/** The variables that only commands change, but for the player's room. */
export const steeredIn = perTask((task): Slot[] => {
  const timed = writtenBy(task.tick);
  return changingIn(task).filter((slot) => slot !== HERE && !timed.has(slot));
});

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

/** The same for the moves of a route. */
export const movesIn = (task: Task, { moves }: { moves: readonly Move[] }): Move[] =>
  moves.flatMap(({ operator, draws }) => {
    const same = counterpart(task, operator);
    return same ? [{ operator: same, draws }] : [];
  });

export const routeIn = (task: Task, route: Route): Route => ({ ...route, moves: movesIn(task, route) });

/** The same moves in another version of the task, unless one of them can't be made there or ends the game. */
export function playableIn(task: Task, route: { start: State; moves: readonly Move[] }): Move[] | null {
  const moves: Move[] = [];
  let state = route.start;
  for (const { operator: original, draws } of route.moves) {
    const operator = counterpart(task, original);
    const next =
      operator && runnerOf(task).applies(operator, state) ? after(task, state, { operator, draws }) : undefined;
    if (!operator || next?.status !== "playing") return null;
    moves.push({ operator, draws });
    state = next.state;
  }
  return moves;
}
