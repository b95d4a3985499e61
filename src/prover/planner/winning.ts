/** The one way in which a win is looked for, by `solve`, HINT and the proof alike. */

import type { Budget } from "../budget.ts";
import type { State, Task } from "../task/task.ts";
import { leaderBySets } from "./by-sets.ts";
import { type Finding, type PlanOptions, planner } from "./plan.ts";
import { followed, type Route, resumed } from "./route.ts";

export interface Quest extends Pick<PlanOptions, "luck" | "budget"> {
  /** They are followed if a brief search finds nothing. */
  leads(): Iterable<Route>;
  /** True proves that no luck wins. */
  isHopeless(budget: Budget): boolean;
}

/** Most stories yield to a search of this many states. */
const BRIEF = 3000;
/** Neither the sets nor the planner can tell whether they will get through, so they take ever longer turns. */
const SECONDS_FOR_TURNS = [2, 6, Number.POSITIVE_INFINITY];
export const SECONDS_TO_REFUTE = 5;

/** "none" is proved for the luck of the quest. */
export function winFrom(task: Task, state: State, quest: Quest): Finding | "hopeless" {
  for (const found of findings(task, state, quest)) if (found && found !== "undecided") return found;
  return "undecided";
}

/** What each means finds, the cheapest first. */
function* findings(
  task: Task,
  state: State,
  { luck, budget, leads, isHopeless }: Quest,
): Generator<Finding | "hopeless" | undefined> {
  const within = (share: number, seconds?: number) => ({ luck, budget: budget.share(share, seconds) });
  const along = (lead?: Route) =>
    lead && (resumed(task, state, lead, within(0.5)) ?? followed(task, state, lead, within(0.5)));
  const [searched, leadBySets] = [planner(task, state, "win", within(1)), leaderBySets(task, state)];

  yield searched({ ...within(0.6), maxStates: BRIEF });
  for (const lead of leads()) yield along(lead);
  for (const [turn, seconds] of SECONDS_FOR_TURNS.entries()) {
    yield along(leadBySets(budget.share(0.6, seconds)));
    if (turn === 0 && isHopeless(budget.share(0.25, SECONDS_TO_REFUTE))) yield "hopeless";
    yield searched(within(Number.isFinite(seconds) ? 0.4 : 1, seconds));
  }
}
