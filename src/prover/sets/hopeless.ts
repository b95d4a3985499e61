import { attempt, type Budget } from "../budget.ts";
import { fastForwarded } from "../clocks/fast-forward.ts";
import { simplified } from "../task/domains.ts";
import { withoutLimits } from "../task/limits.ts";
import { slice } from "../task/slice.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { orderOf } from "./order.ts";
import { Space } from "./space.ts";
import { firstWin } from "./sweeping.ts";

/** It can do all that the task can: there is no limit on what is carried, and chance says how fast a long count runs. */
const loosened = perTask((task) => fastForwarded(simplified(slice(withoutLimits(task)))));
const spaces = new WeakMap<Task, Space>();

/** True if a search of all that the state leads to meets no win. The states along some win help to order the sets. */
export function isHopeless(real: Task, state: State, alongWin: readonly State[], budget: Budget): boolean {
  const { task, clocks } = loosened(real);
  const starts = clocks.reduce(
    (states, { slot }) => states.flatMap((each) => (task.domains[slot] ?? []).map((stage) => each.with(slot, stage))),
    [state],
  );
  const search = (): boolean => {
    const space = spaces.get(task) ?? new Space(task, orderOf(task, alongWin), budget);
    spaces.set(task, space);
    space.bdd.budget = budget;
    return firstWin(space, starts, "whole") === null;
  };
  return attempt(search) === true;
}
