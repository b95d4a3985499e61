/**
 * A result is kept in this browser from its ending until the server has counted it, which may be never: the server
 * ranks only runs that it began for a user. As on the server, a run is known by its seed.
 */

import { type BoardName, type Submission, submissionOf, type User } from "../../api/protocol.ts";
import { isWorthRanking } from "../../play/ranking.ts";
import type { Progress, ScoreRow } from "../host.ts";
import { rowOf } from "../local-host.ts";
import { ScoreTable } from "../local-storage.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";

/** A guest's tables are those of an exported page. */
export const tableOf = (user: User | null, { game, difficulty }: BoardName): ScoreTable =>
  new ScoreTable(user ? `${user.id}/${game}` : game, difficulty);

/** Returns what to tell the player. What no board would take is not kept. */
export function keepResult(user: User | null, ending: Progress): string {
  const run = submissionOf(ending.game, ending.reply, ending.run);
  const row = { ...rowOf(ending), run: String(run.seed) };
  if (!run.ranked || !isWorthRanking(row, run.difficulty)) return "";
  return isAllowed(() => tableOf(user, run).add(row)) ? keptInWords(user, run) : "";
}

/** Empty unless the run's result is here. */
export function keptInWords(user: User | null, run: Submission): string {
  const row = uncountedOn(user, run).find((each) => each.run === String(run.seed));
  return row ? `Its score of ${row.score} is kept in this browser, and listed under the leaderboard.` : "";
}

export function forgetResult(user: User, run: Submission): void {
  isAllowed(() => tableOf(user, run).remove(String(run.seed)));
}

export function uncountedOn(user: User | null, board: BoardName): ScoreRow[] {
  return unlessDenied(() => tableOf(user, board).rows()) ?? [];
}
