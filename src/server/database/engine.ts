import type { Db } from "./tables.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Db;
  /** Brings the tables up to date, while other instances wait. */
  migrate(): Promise<void>;
  /** How far the database's clock is ahead of this machine's, in milliseconds. */
  clockOffset(localClock: () => number): Promise<number>;
}

/** The longest wait for a connection, a lock or an answer. */
export const PATIENCE_MS = 5_000;

/** The database is locked, silent or out of reach. The same work may succeed later. */
export class Outage extends Error {
  override name = "Outage";

  constructor(cause: Error) {
    // A host with several addresses fails once for each.
    super((cause instanceof AggregateError ? cause.errors[0] : cause).message, { cause });
  }
}
