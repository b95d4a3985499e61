import type { Budget } from "../budget.ts";
import { withoutIdleBranches } from "./by-room.ts";
import { simplified } from "./domains.ts";
import { withoutLimits } from "./limits.ts";
import { withAlikeValuesMerged } from "./merging.ts";
import { slice } from "./slice.ts";
import type { Task } from "./task.ts";
import { tidied } from "./tidying.ts";

const known = new WeakMap<Task, Task>();

/** The task with no limit on what is carried, and with all left out that then has no bearing on a win. */
export function leanest(task: Task, budget: Budget): Task {
  if (!known.has(task)) {
    const busy = withoutIdleBranches(slice(tidied(withoutLimits(task))), budget);
    known.set(task, simplified(withAlikeValuesMerged(slice(busy))));
  }
  return known.get(task) as Task;
}
