/** A way to win for where the relaxation misleads, as it does about a boat that has to be worked through locks. */

import { HERE } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { fuelsOf, isLongCount, unhurried, withFuelStill } from "../clocks/timers.ts";
import { orderOf } from "../sets/order.ts";
import { Space } from "../sets/space.ts";
import { firstWin, movesAlong } from "../sets/sweeping.ts";
import { leanest } from "../task/leanest.ts";
import { conditionToAct, movesIn, statesAlong } from "../task/play.ts";
import { perTask } from "../task/steps.ts";
import type { Move, State, Task } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { plan, shortenedFor } from "./plan.ts";
import { type Route, routeOf } from "./route.ts";

const leisurely = perTask((task) => {
  const calm = unhurried(task);
  return withFuelStill(
    calm,
    [...fuelsOf(calm).keys()].filter((slot) => isLongCount(calm, slot)),
  );
});

/** It counts on the best luck and on time to spare, so it is only a lead. */
export function leadBySets(task: Task, real: State, budget: Budget): Route | undefined {
  const lead = attempt(() => {
    const free = leanest(leisurely(task), budget);
    const space = new Space(free, orderOf(free, [real]), budget);
    const found = firstWin(space, [real], "aimed");
    if (!found) return undefined;
    const way = movesAlong(space, found.reached.wayTo(found.winning));
    const ending = plan(free, statesAlong(free, real, way)[way.length], "win", { luck: "best", budget });
    if (typeof ending === "string") return undefined;
    const moves = shortenedFor(free, real, [...way, ...ending], "win", budget);
    return routeOf(task, real, mended(task, real, free, moves, budget));
  });
  return lead instanceof OverBudget ? undefined : lead;
}

/** The moves of `free`, with a way planned to each that full hands or a spent lamp would hinder. */
function mended(task: Task, start: State, free: Task, moves: readonly Move[], budget: Budget): Move[] {
  const meant = statesAlong(free, start, moves);
  const played: Move[] = [];
  let state = start;
  for (const [at, move] of moves.entries()) {
    const [made] = movesIn(task, { moves: [move] });
    const holds = all([isValue(HERE, meant[at][HERE]), conditionToAct(free, move.operator, meant[at])]);
    const way = plan(task, state, { holds }, { luck: "best", budget, maxStates: 300, isRough: true });
    // It may have been made already, on the way to another.
    if (typeof way === "string") continue;
    played.push(...way, made);
    state = statesAlong(task, state, [...way, made])[way.length + 1];
  }
  return played;
}
