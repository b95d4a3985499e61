/**
 * A run records the lines that were refused too, so it replays only if they are refused again. The first release
 * knew no paraphrases or later wordings, took an owner's name for the thing's, and went by GO TO only to visited rooms.
 * With `Machine.firstGrammar`, lines are read that way.
 */

/** How many of a run's commands that release may have read: all, or those up to a restore. The latest comes first. */
export function possibleUpgrades(commands: readonly string[], resumedAt: readonly number[] = []): number[] {
  return [...new Set([commands.length, ...resumedAt.toReversed()])].filter(
    (count) => count > 0 && count <= commands.length,
  );
}
