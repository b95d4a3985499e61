import type { Slot, Story } from "../../story/form.ts";
import { attempt, type Budget } from "../budget.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { Fates } from "../exact/fates.ts";
import type { DeadEndReports } from "./dead-ends.ts";

/**
 * For a story with too many states: the dead ends of a player who locks nothing again, and then of one who
 * locks just one thing again. Says whether the first was shown to meet none.
 */
export function searchWithFewLocks(
  story: Story,
  starts: readonly Int32Array[],
  deadEnds: DeadEndReports,
  budget: Budget,
): boolean {
  const search = (relocking: Slot[]): Fates => {
    const fates = Fates.unhurried(story, starts, budget, { relocking });
    deadEnds.addAll(fates, budget);
    return fates;
  };
  let isSafeUnlocked = false;
  attempt(() => {
    const { dead, space } = search([]);
    isSafeUnlocked = dead === NEVER;
    for (const lock of space.model.relocking.latched) search([lock]);
  });
  return isSafeUnlocked;
}
