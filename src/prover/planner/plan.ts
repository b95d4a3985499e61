import { attempt, OverBudget } from "../budget.ts";
import type { Move, State, Task } from "../task/task.ts";
import { Search } from "./search.ts";
import { shortened } from "./shorten.ts";
import { type Goal, movesTo, type PlanOptions, Simulator } from "./simulator.ts";

export type { Goal, PlanOptions };

/** A short way from a state to a goal. "none" is proved, for the luck and the moves that the options allow. */
export function plan(task: Task, start: State, goal: Goal, options: PlanOptions): Move[] | "none" | "undecided" {
  const simulator = new Simulator(task, goal, options);
  const first = simulator.begin(start.slice());
  const end = first.isGoal ? first : attempt(() => new Search(simulator).run(first));
  if (end instanceof OverBudget) return "undecided";
  return end === "none" ? end : shortened(simulator, first, movesTo(end));
}
