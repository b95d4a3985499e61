import { HERE } from "../../story/form.ts";
import { after, movesAt } from "../task/play.ts";
import type { Move, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";

/** Whether a move only lets time pass, or the next command can take back all that it did but for having been somewhere. */
export function isDawdling(task: Task, before: State, move: Move): boolean {
  const visits = task.story.entities.flatMap((room) => (room.kind === "room" ? [room.visited] : []));
  const own = [HERE, ...writtenBy(move.operator.steps)].filter((slot) => !visits.includes(slot));
  const isAsBefore = (state: State): boolean => own.every((slot) => state[slot] === before[slot]);
  const { state } = after(task, before, move);
  return isAsBefore(state) || movesAt(task, state).some((back) => isAsBefore(after(task, state, back).state));
}
