/** A way to win for where the relaxation misleads, as it does about a boat that has to be worked through locks. */

import { attempt, type Budget, OverBudget } from "../budget.ts";
import { dwindlingIn, isLongCount, unhurried, withFuelStill } from "../clocks/timers.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import type { Path } from "../sets/forest.ts";
import { orderOf } from "../sets/order.ts";
import { staying } from "../sets/rewrites.ts";
import { Space } from "../sets/space.ts";
import { movesThrough, statesOn, sweepsFrom } from "../sets/sweeping.ts";
import { leanest } from "../task/leanest.ts";
import { changingIn, startsOf, statesAlong } from "../task/play.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { plan, shortenedFor } from "./plan.ts";
import { type Route, routeOf } from "./route.ts";
import { byWaypoints } from "./waypoints.ts";

/** Each long count stands still, unless a win has to wait for it. */
const leisurely = perTask((task) =>
  dwindlingIn(unhurried(task)).reduce((calm, [slot]) => {
    const still = isLongCount(calm, slot) && withFuelStill(calm, [slot]);
    return still && startsOf(still).some((start) => relaxationOf(still).reach(start).canWin) ? still : calm;
  }, unhurried(task)),
);

/**
 * A search in instalments, each of which takes up the last one's work. The lead that it finds counts on the best luck
 * and on time to spare, so it may not win.
 */
export function leaderBySets(task: Task, real: State): (budget: Budget) => Route | undefined {
  let space: Space | undefined;
  let isDone = false;
  return (budget) => {
    const lead = attempt(() => {
      if (isDone) return undefined;
      space ??= spaceFor(leanest(leisurely(task), budget), real, budget);
      space.bdd.budget = budget;
      const found = leadIn(space, task, real, budget);
      isDone = budget.secondsLeft > 0;
      return found;
    });
    return lead instanceof OverBudget ? undefined : lead;
  };
}

const spaceFor = (task: Task, start: State, budget: Budget): Space => new Space(task, orderOf(task, [start]), budget);

function leadIn(space: Space, task: Task, real: State, budget: Budget): Route | undefined {
  const free = space.task;
  const [found] = sweepsFrom(space, real);
  if (!found) return undefined;
  const winning = space.forward.example(found.won, staying(), found.won, space.pathOf(real)) as Path;
  const way = movesThrough(space, statesOn(space, found.reached.wayTo(winning)));
  const ending = plan(free, statesAlong(free, real, way)[way.length], "win", { luck: "best", budget });
  if (typeof ending === "string") return undefined;
  const moves = shortenedFor(free, real, [...way, ...ending], "win", budget);
  const meant = statesAlong(free, real, moves).slice(0, -1);
  const realised = byWaypoints(task, meant, changingIn(free), "win", budget);
  return realised ? routeOf(task, real, realised) : routeOf(free, real, moves);
}
