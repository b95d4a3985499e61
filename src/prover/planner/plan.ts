import { attempt, type Budget, OverBudget } from "../budget.ts";
import type { Move, State, Task } from "../task/task.ts";
import { Search } from "./search.ts";
import { shortened } from "./shorten.ts";
import { type Goal, movesTo, type PlanOptions, Simulator } from "./simulator.ts";
import { withoutStowing } from "./stowing.ts";

export type { Goal, PlanOptions };

export type Finding = Move[] | "none" | "undecided";

/** `maxStates` counts those of earlier instalments too. */
type Limits = Pick<PlanOptions, "budget" | "maxStates">;
type Planner = (limits: Limits) => Finding;

/** A short way from a state to a goal. "none" is proved, for the luck and the moves that the options allow. */
export const plan = (task: Task, start: State, goal: Goal, options: PlanOptions): Finding =>
  planner(task, start, goal, options)(options);

/** The same in instalments, each within its own limits. Each takes the search up where the last left off. */
export function planner(task: Task, start: State, goal: Goal, options: PlanOptions): Planner {
  const lean = options.budget.secondsLeft > 0 ? withoutStowing(task) : undefined;
  const [first, whole] = [lean && searcher(lean, start, goal, options), searcher(task, start, goal, options)];
  return ({ budget, maxStates = Infinity }) => {
    const found = first?.({ budget, maxStates: Math.min(maxStates, 3000) });
    return Array.isArray(found) ? found : whole({ budget, maxStates });
  };
}

/** The moves without those that the goal does not need. */
export function shortenedFor(task: Task, start: State, moves: Move[], goal: Goal, budget: Budget): Move[] {
  const simulator = new Simulator(task, goal, { luck: "best", budget });
  const first = simulator.begin(start.slice());
  return first.isGoal ? [] : shortened(simulator, first, moves);
}

function searcher(task: Task, start: State, goal: Goal, options: PlanOptions): Planner {
  const simulator = new Simulator(task, goal, options);
  const first = simulator.begin(start.slice());
  let search: Search | undefined;
  return (limits) => {
    simulator.options = { ...options, ...limits };
    const end = attempt(() => {
      if (first.isGoal) return first;
      search ??= new Search(simulator, first);
      return search.run();
    });
    if (end instanceof OverBudget) return "undecided";
    if (end === "none") return end;
    return options.isRough ? movesTo(end) : shortened(simulator, first, movesTo(end));
  };
}
