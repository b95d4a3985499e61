/**
 * A user's result is kept in this browser from its ending until the server has counted it, which may be never: the
 * server ranks only runs that it began. As on the server, a run is known by its seed.
 */

import type { BoardName, Submission, User } from "../../api/protocol.ts";
import { isWorthRanking } from "../../play/ranking.ts";
import type { Progress, ScoreRow } from "../host.ts";
import { rowOf } from "../local-host.ts";
import { ScoreTable } from "../local-storage.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";

const tableOf = (user: User, { game, difficulty }: BoardName) => new ScoreTable(`${user.id}/${game}`, difficulty);

/** Whether it was kept. What no board would take is not. */
export function keepResult(user: User, run: Submission, ending: Progress): boolean {
  const row = { ...rowOf(ending), run: String(run.seed) };
  if (!run.ranked || !isWorthRanking(row, run.difficulty)) return false;
  return isAllowed(() => tableOf(user, run).add(row));
}

export function forgetResult(user: User, run: Submission): void {
  isAllowed(() => tableOf(user, run).remove(String(run.seed)));
}

export function uncountedOn(user: User, board: BoardName): ScoreRow[] {
  return unlessDenied(() => tableOf(user, board).rows()) ?? [];
}
