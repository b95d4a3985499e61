import { sql } from "kysely";
import { SetupError } from "../refusal.ts";
import type { Db } from "./tables.ts";

/** Each takes a database up one version, in SQL that SQLite and PostgreSQL read alike. Add to them; never edit one. */
const MIGRATIONS: string[][] = [
  [
    `create table users (
      id text primary key,
      name text not null,
      name_key text not null unique,
      password_hash text not null,
      created_at bigint not null
    )`,
    `create table tokens (
      hash text primary key,
      user_id text not null references users on delete cascade,
      expires_at bigint not null
    )`,
    "create index tokens_by_user on tokens (user_id)",
    `create table addresses (
      user_id text not null references users on delete cascade,
      hash text not null,
      expires_at bigint not null,
      primary key (user_id, hash)
    )`,
    "create table tallies (key text primary key, count integer not null, ends_at bigint not null)",
    `create table runs (
      id text primary key,
      user_id text not null references users on delete cascade,
      game text not null,
      difficulty text not null,
      seed bigint not null,
      edition text not null,
      started_at bigint not null,
      finished_at bigint,
      won integer not null,
      ranked integer not null,
      score bigint not null,
      turns integer not null,
      unique (user_id, game, difficulty, seed)
    )`,
    `create table bests (
      user_id text not null references users on delete cascade,
      game text not null,
      difficulty text not null,
      day text not null,
      run_id text not null,
      sort_key bigint not null,
      finished_at bigint not null,
      primary key (user_id, game, difficulty, day)
    )`,
    "create index bests_in_order on bests (game, difficulty, day, sort_key, finished_at, run_id)",
    `create table saves (
      user_id text not null references users on delete cascade,
      id text not null,
      game text not null,
      seed bigint not null,
      bytes integer not null,
      stored_at bigint not null,
      text text not null,
      primary key (user_id, id)
    )`,
  ],
  ["create table games (key text primary key, title text not null)"],
  [
    `create table bookmarks (
      user_id text not null references users on delete cascade,
      game text not null,
      seed bigint not null,
      text text not null,
      trail text not null,
      primary key (user_id, game)
    )`,
  ],
];

/** All or nothing. `waitForOthers` keeps instances that start together from migrating together. */
export async function migrate(db: Db, waitForOthers?: (transaction: Db) => Promise<unknown>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await waitForOthers?.(transaction);
    await sql`create table if not exists schema_version (version integer primary key)`.execute(transaction);
    const { length: version } = await transaction.selectFrom("schema_version").select("version").execute();
    if (version > MIGRATIONS.length) throw new SetupError("it is from a newer version of Clew");
    for (let next = version; next < MIGRATIONS.length; next++) {
      for (const statement of MIGRATIONS[next]) await sql.raw(statement).execute(transaction);
      await transaction
        .insertInto("schema_version")
        .values({ version: next + 1 })
        .execute();
    }
  });
}
