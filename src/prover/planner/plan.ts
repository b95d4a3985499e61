import { attempt, type Budget, OverBudget } from "../budget.ts";
import type { Move, State, Task } from "../task/task.ts";
import { Search } from "./search.ts";
import { shortened } from "./shorten.ts";
import { type Goal, movesTo, type PlanOptions, Simulator } from "./simulator.ts";
import { withoutStowing } from "./stowing.ts";

export type { Goal, PlanOptions };

type Finding = Move[] | "none" | "undecided";

/** A short way from a state to a goal. "none" is proved, for the luck and the moves that the options allow. */
export function plan(task: Task, start: State, goal: Goal, options: PlanOptions): Finding {
  const lean = options.budget.secondsLeft > 0 ? withoutStowing(task) : undefined;
  const maxStates = Math.min(options.maxStates ?? Infinity, 3000);
  const found = lean && searched(lean, start, goal, { ...options, maxStates });
  return Array.isArray(found) ? found : searched(task, start, goal, options);
}

/** The moves without those that the goal does not need. */
export function shortenedFor(task: Task, start: State, moves: Move[], goal: Goal, budget: Budget): Move[] {
  const simulator = new Simulator(task, goal, { luck: "best", budget });
  const first = simulator.begin(start.slice());
  return first.isGoal ? [] : shortened(simulator, first, moves);
}

function searched(task: Task, start: State, goal: Goal, options: PlanOptions): Finding {
  const simulator = new Simulator(task, goal, options);
  const first = simulator.begin(start.slice());
  const end = first.isGoal ? first : attempt(() => new Search(simulator).run(first));
  if (end instanceof OverBudget) return "undecided";
  if (end === "none") return end;
  return options.isRough ? movesTo(end) : shortened(simulator, first, movesTo(end));
}
