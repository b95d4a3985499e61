import type { Diagnostic } from "../../story/diagnostics.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { Findings } from "../dead-ends/findings.ts";
import { Seeds } from "../dead-ends/seeds.ts";
import { Straying } from "../dead-ends/straying.ts";
import { Verdicts } from "../dead-ends/verdicts.ts";
import { versionsOf } from "../dead-ends/versions.ts";
import { searchFewStates } from "../exhaustive/every-state.ts";
import { fairly, unfollowedSecretsIn } from "../planner/fair-play.ts";
import { forSeededPlay } from "../planner/way-to-win.ts";
import { routeIn } from "../task/play.ts";
import type { Played } from "../task/retracing.ts";
import type { State, Task } from "../task/task.ts";
import { winOf } from "./victory.ts";

const TRIES = 2;

/** For a story with no dead end: a warning for each move near a win after which only a guess at a secret can win. */
export function lostCluesIn(whole: Task, seeds: Seeds, played: Played | undefined, budget: Budget): Diagnostic[] {
  if (fairly(whole) === whole || unfollowedSecretsIn(whole.story).length > 0) return [];
  const [versions, verdicts] = [versionsOf(fairly(whole), forSeededPlay(fairly(whole))), new Verdicts()];
  const findings = new Findings(versions, new Seeds(fairly(whole), seeds.own), verdicts, budget);
  const isAnyInDoubt = (state: State): boolean =>
    whole.story.secrets.some(({ known, shown }) => known || !state[shown]);
  attempt(() => {
    const win = winOf(versions.timed, budget.share(0.7), { solved: () => played });
    if (typeof win === "string") return;
    if (attempt(() => searchFewStates(versions, findings, budget)) instanceof OverBudget) {
      const task = versions.unhurried;
      new Straying({ task, win: routeIn(task, win), findings }, budget, TRIES).byOneMove(isAnyInDoubt);
    }
  });
  return [...verdicts.fatal.values()].flatMap(({ line, column, commands }) => {
    const message = `A clue can be lost: after "${commands.join(". ")}", only a guess at a secret can win.`;
    return commands.length > 0 ? { line, column, message } : [];
  });
}
