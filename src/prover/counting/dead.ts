import { attempt, type Budget } from "../budget.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import type { State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";
import { isOutOfTime } from "./deadline.ts";
import { isShutOut } from "./phases.ts";
import { mayWinIn } from "./projection.ts";
import { canAffordToWin } from "./spending.ts";

/** True if a relaxation or a projection shows that no luck wins from the state. Neither can show the opposite. */
export function isSurelyDead(task: Task, state: State, budget: Budget): boolean {
  const reach = relaxationOf(task).reach(state);
  if (!reach.canWin || isOutOfTime(task, state)) return true;
  if (attempt(() => canAffordToWin(task, state, budget.share(0.5))) === false) return true;
  if (isShutOut(task, state, budget.share(0.3))) return true;
  const ticking = [...writtenBy(task.tick)];
  const counters = ticking.filter(
    (slot) => task.variables[slot].kind === "number" && reach.valuesOf(slot)?.length !== 1,
  );
  if (counters.length === 0) return false;
  const flags = ticking.filter((slot) => task.variables[slot].kind === "flag");
  return attempt(() => mayWinIn(task, [...counters, ...flags], state, reach, budget)) === false;
}

/** Whether no luck wins from the state. Undefined if that was not settled in the time. */
export function isDead(task: Task, state: State, budget: Budget): boolean | undefined {
  const glance = plan(task, state, "win", { luck: "best", budget: budget.share(0.3), maxStates: 2000, isRough: true });
  if (glance !== "undecided") return glance === "none";
  if (isSurelyDead(task, state, budget.share(0.5))) return true;
  const found = plan(task, state, "win", { luck: "best", budget, isRough: true });
  return found === "undecided" ? undefined : found === "none";
}
