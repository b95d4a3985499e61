import { sql } from "kysely";
import type { BoardName, BoardRow, GameEntry, Result } from "../api/protocol.ts";
import { dayOf } from "../games/maze/rules.ts";
import { lockUser } from "./database/database.ts";
import type { Db, RunRow } from "./database/tables.ts";
import { LIMITS } from "./limits.ts";

export type FinishedRun = RunRow & { finished_at: number };

export const ALL_TIME = "";

const SCORE_SPAN = 2 ** 32;
const TURN_SPAN = 2 ** 20;

/** The order of a board as one exact number, lowest first: wins, then the higher score, then the fewer turns. */
export function sortKey({ won, score, turns }: Pick<RunRow, "won" | "score" | "turns">): number {
  const shortfall = Math.min(Math.max(SCORE_SPAN / 2 - score, 0), SCORE_SPAN - 1);
  return ((1 - won) * SCORE_SPAN + shortfall) * TURN_SPAN + Math.min(turns, TURN_SPAN - 1);
}

export function resultOf(run: Pick<FinishedRun, "id" | "won" | "score" | "turns" | "finished_at">): Result {
  const { id, won, score, turns, finished_at } = run;
  return { run: id, won: won === 1, score, turns, date: new Date(finished_at).toISOString() };
}

/** Puts a run on the all-time board and on its day's, unless its user already stands as high. */
export async function enter(db: Db, run: FinishedRun): Promise<void> {
  const { id: run_id, user_id, game, difficulty, finished_at } = run;
  const row = { user_id, game, difficulty, run_id, sort_key: sortKey(run), finished_at };
  await db
    .insertInto("bests")
    .values([ALL_TIME, dayOf(finished_at)].map((day) => ({ ...row, day })))
    .onConflict((conflict) =>
      conflict
        .columns(["user_id", "game", "difficulty", "day"])
        .doUpdateSet({ run_id, sort_key: row.sort_key, finished_at })
        .where("bests.sort_key", ">", row.sort_key),
    )
    .execute();
}

const rowsOf = (db: Db, { game, difficulty }: BoardName, day: string) =>
  db.selectFrom("bests").where("game", "=", game).where("difficulty", "=", difficulty).where("day", "=", day);

export async function readBoard(db: Db, board: BoardName, day: string, length: number): Promise<BoardRow[]> {
  const top = rowsOf(db, board, day)
    .select(["run_id", "sort_key", "finished_at"])
    .orderBy("sort_key")
    .orderBy("finished_at")
    .orderBy("run_id")
    // SQLite plans a query afresh each time that its limit is a parameter.
    .limit(sql.lit(length));
  const rows = await db
    .selectFrom(top.as("top"))
    .innerJoin("runs", "runs.id", "top.run_id")
    .innerJoin("users", "users.id", "runs.user_id")
    .select(["runs.id", "name", "won", "score", "turns", "top.finished_at"])
    .orderBy("top.sort_key")
    .orderBy("top.finished_at")
    .orderBy("top.run_id")
    .execute();
  return rows.map((row, index) => ({ place: index + 1, user: row.name, ...resultOf(row) }));
}

/** Where a user's best stands on an all-time board. */
export async function placeOf(db: Db, board: BoardName, userId: string): Promise<number | null> {
  const rows = rowsOf(db, board, ALL_TIME);
  const order = sql`sort_key, finished_at, run_id`;
  const own = rows.where("user_id", "=", userId).select(["sort_key", "finished_at", "run_id"]);
  const upToOwn = rows
    .select("sort_key")
    .where(sql<boolean>`(${order}) <= ${own}`)
    .limit(sql.lit(LIMITS.countedPlaces + 1));
  const { place } = await db
    .selectFrom(upToOwn.as("above"))
    .select((query) => query.fn.countAll<number>().as("place"))
    .executeTakeFirstOrThrow();
  return place > 0 && place <= LIMITS.countedPlaces ? place : null;
}

const rankedRunsOf = (db: Db, userId: string) =>
  db.selectFrom("runs").selectAll().where("user_id", "=", userId).where("ranked", "=", 1).$castTo<FinishedRun>();

export async function noteTitles(db: Db, games: Pick<GameEntry, "key" | "title">[]): Promise<void> {
  for (const { key, title } of games) {
    await db
      .insertInto("games")
      .values({ key, title })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ title }))
      .execute();
  }
}

export async function titlesByKey(db: Db): Promise<Map<string, string>> {
  return new Map((await db.selectFrom("games").selectAll().execute()).map(({ key, title }) => [key, title]));
}

export function scoresOf(db: Db, userId: string): Promise<FinishedRun[]> {
  return rankedRunsOf(db, userId).orderBy("finished_at", "desc").execute();
}

/** Takes a run off the boards, where its user's next best takes over. It stays finished, so it cannot be sent again. */
export function removeScore(db: Db, runId: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const run = await transaction.selectFrom("runs").selectAll().where("id", "=", runId).executeTakeFirst();
    if (!run?.ranked) return false;
    const { user_id, game, difficulty } = run;
    await lockUser(transaction, user_id);
    await transaction.updateTable("runs").set({ ranked: 0 }).where("id", "=", runId).execute();
    await transaction.deleteFrom("bests").where("user_id", "=", user_id).where("run_id", "=", runId).execute();
    const others = rankedRunsOf(transaction, user_id).where("game", "=", game).where("difficulty", "=", difficulty);
    for (const other of await others.orderBy("finished_at").execute()) await enter(transaction, other);
    return true;
  });
}
