import { HERE } from "../../story/form.ts";
import { causesOf } from "../dead-ends/causes.ts";
import { after, movesAt } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";

/** Whether a move only lets time pass, or the next command can take back all that it did but for having been somewhere. */
export function isDawdling(task: Task, before: State, move: Move): boolean {
  const visits = task.story.entities.flatMap((room) => (room.kind === "room" ? [room.visited] : []));
  const own = [HERE, ...writtenBy(move.operator.steps)].filter((slot) => !visits.includes(slot));
  const isAsBefore = (state: State): boolean => own.every((slot) => state[slot] === before[slot]);
  const { state } = after(task, before, move);
  const takesBack = (back: Move): boolean =>
    back.operator.bound !== "upper" && isAsBefore(after(task, state, back).state);
  return isAsBefore(state) || movesAt(task, state).some(takesBack);
}

/** Whether it is so, or would be if the move were made again two turns on, when it need not first pick anything up. */
export function isEverDawdling(task: Task, before: State, move: Move): boolean {
  const { operator } = move;
  const { state } = after(task, before, move);
  const isSoIn = (later: State): boolean =>
    runnerOf(task).applies(operator, later) &&
    movesAt(task, later, [operator]).some((again) => isOwnChange(task, later, again) && isDawdling(task, later, again));
  return isDawdling(task, before, move) || movesAt(task, state).some((next) => isSoIn(after(task, state, next).state));
}

/** Whether the command changes something itself, besides letting time pass. */
export const isOwnChange = (task: Task, before: State, move: Move): boolean =>
  causesOf(task, before, move).some(({ isTimed }) => !isTimed);
