import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import Sqlite from "libsql";
import { type Engine, Outage, PATIENCE_MS } from "./engine.ts";
import { migrate } from "./migrations.ts";
import type { Db } from "./tables.ts";

const RETRY_MS = 10;
const NEEDS_NO_LOCK = /^(select|vacuum into)\b/;

export function sqlite(file: string): Engine {
  // It holds password hashes, and SQLite gives its side files the mode of this one.
  mkdirSync(dirname(file), { recursive: true });
  closeSync(openSync(file, "a", 0o600));
  const connection = new Sqlite(file);
  const database = withStatementCache(connection);
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new LockFirstDriver(connection, database);
  const db: Db = new Kysely({ dialect });
  return { db, migrate: () => migrate(db), clockOffset: async () => 0 };
}

/**
 * libsql never resets a prepared statement that has met a lock, and SQLite commits nothing while one is under way.
 * So every write is in a transaction, which `exec` begins and commits.
 */
class LockFirstDriver extends SqliteDriver {
  constructor(
    private readonly connection: Sqlite.Database,
    database: SqliteDatabase,
  ) {
    super({ database });
  }

  override async init(): Promise<void> {
    await super.init();
    const settings = "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on";
    await super.acquireConnection();
    await this.#whenUnlocked(() => this.connection.exec(settings)).finally(() => this.releaseConnection());
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const direct = await super.acquireConnection();
    const executeQuery = async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => {
      const execute = () => direct.executeQuery<Row>(query);
      if (NEEDS_NO_LOCK.test(query.sql)) return this.#whenUnlocked(execute);
      return this.#isInTransaction ? execute() : this.#inTransaction(execute);
    };
    return { executeQuery, streamQuery: (query, size) => direct.streamQuery(query, size) };
  }

  override async beginTransaction(): Promise<void> {
    await this.#whenUnlocked(() => this.connection.exec("begin immediate"));
  }

  override async commitTransaction(): Promise<void> {
    this.connection.exec("commit");
  }

  override async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite rolls back by itself, and failing to do it again would hide that cause.
    if (this.#isInTransaction) this.connection.exec("rollback");
  }

  /** libsql aborts the process if it is asked this of a closed connection. */
  get #isInTransaction(): boolean {
    return this.connection.open && this.connection.inTransaction;
  }

  async #inTransaction<T>(work: () => Promise<T>): Promise<T> {
    await this.beginTransaction();
    try {
      const result = await work();
      await this.commitTransaction();
      return result;
    } finally {
      await this.rollbackTransaction();
    }
  }

  /** Lends the connection to other requests while it waits. SQLite's own waiting would stop the whole server. */
  async #whenUnlocked<T>(work: () => T | Promise<T>): Promise<T> {
    for (const deadline = performance.now() + PATIENCE_MS; this.connection.open; ) {
      try {
        return await work();
      } catch (error) {
        if (!(error as { code?: string }).code?.startsWith("SQLITE_BUSY")) throw error;
        if (performance.now() > deadline || this.#isInTransaction) throw new Outage(error as Error);
      }
      await this.releaseConnection();
      await sleep(RETRY_MS);
      await super.acquireConnection();
    }
    throw new Outage(new Error("the database has been closed"));
  }
}

function withStatementCache(connection: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text) {
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
    close: () => void connection.close(),
  };
}
