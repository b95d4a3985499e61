import { causeOf } from "../../play/wording.ts";
import { SetupError } from "../refusal.ts";
import type { Engine } from "./engine.ts";
import { describeLocation, isPostgres } from "./location.ts";
import type { Db } from "./tables.ts";

export interface Database {
  db: Db;
  /** The time by the database's clock, so that a run may start at one instance and finish at another. */
  now(): number;
  /** Sets the clock again, and drops what has expired. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

/** Opens a PostgreSQL URL or an SQLite file, and brings its tables up to date. */
export async function openDatabase(location: string, localClock: () => number = Date.now): Promise<Database> {
  let engine: Engine | undefined;
  let offset: number;
  try {
    engine = await engineFor(location);
    await engine.migrate();
    offset = await engine.clockOffset(localClock);
  } catch (error) {
    await engine?.db.destroy();
    throw new SetupError(`Cannot open ${describeLocation(location)}: ${causeOf(error)}.`);
  }

  const { db, clockOffset } = engine;
  const now = () => localClock() + offset;
  return {
    db,
    now,
    async tidy() {
      offset = await clockOffset(localClock);
      await db.deleteFrom("tokens").where("expires_at", "<=", now()).execute();
      await db.deleteFrom("addresses").where("expires_at", "<=", now()).execute();
      await db.deleteFrom("tallies").where("ends_at", "<=", now()).execute();
    },
    close: () => db.destroy(),
  };
}

async function engineFor(location: string): Promise<Engine> {
  if (isPostgres(location)) return (await import("./postgres.ts")).postgres(location);
  const { sqlite } = await import("./sqlite.ts").catch((error) => {
    throw new SetupError(
      `SQLite needs the optional package libsql, which does not load here (${causeOf(error).split("\n")[0]}). ` +
        `Install Clew again with its optional packages or, if libsql has no build for ${process.platform} on ` +
        `${process.arch}, give --database a postgres:// URL`,
    );
  });
  return sqlite(location);
}

/** Makes transactions that touch one user's rows take turns. SQLite's do so anyway. */
export async function lockUser(transaction: Db, userId: string): Promise<void> {
  await transaction
    .updateTable("users")
    .set((row) => ({ created_at: row.ref("created_at") }))
    .where("id", "=", userId)
    .execute();
}
