/** What each way of settling moves is given to work from. */

import { isSameState } from "../planner/simulator.ts";
import { routeIn, startsOf, statesAlong } from "../task/play.ts";
import type { Route, State, Task } from "../task/task.ts";
import type { Findings } from "./findings.ts";
import type { Versions } from "./versions.ts";

export interface Brief {
  versions: Versions;
  /** A route of the timed version, and the states along it. */
  win: Route;
  alongWin: readonly State[];
  findings: Findings;
}

export function briefOf(versions: Versions, win: Route, findings: Findings): Brief {
  return { versions, win, alongWin: statesAlong(versions.timed, win.start, win.moves), findings };
}

/** The ways in which the story can begin, besides the win's. */
export const otherStartsOf = ({ versions, win }: Brief): State[] =>
  startsOf(versions.timed).filter((start) => !isSameState(start, win.start));

/** For a search of real plays, which go by one version. */
export interface Grounds {
  task: Task;
  /** A route of that task. */
  win: Route;
  findings: Findings;
  isRace?: boolean;
}

export function groundsOf({ versions: { unhurried }, win, findings }: Brief): Grounds {
  return { task: unhurried, win: routeIn(unhurried, win), findings };
}
