import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { type Engine, Outage, PATIENCE_MS } from "./engine.ts";
import { migrate } from "./migrations.ts";
import type { Db } from "./tables.ts";

/** Any number will do, so long as every instance uses it. This one spells "clew". */
const SCHEMA_LOCK = 0x636c_6577;

/** PostgreSQL's classes of error for a broken connection, and for work that it has called off. */
const OUTAGE_CODES = /^(08|57)/;

export function postgres(url: string): Engine {
  const db = connect(url, {
    query_timeout: PATIENCE_MS,
    // Or each statement that was given up on would keep a backend waiting for its lock.
    onConnect: (client) => client.query(`set statement_timeout = ${PATIENCE_MS}`),
  });
  const clock = sql<{ now: number }>`select (extract(epoch from clock_timestamp()) * 1000)::bigint as now`;
  return {
    db,
    async migrate() {
      // An upgrade takes as long as the tables are large.
      const untimed = connect(url);
      const lock = sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`;
      await migrate(untimed, (transaction) => lock.execute(transaction)).finally(() => untimed.destroy());
    },
    async clockOffset(localClock) {
      // An answer can only arrive late, so the largest of a few readings is the truest.
      const offsets: number[] = [];
      while (offsets.length < 5) offsets.push((await clock.execute(db)).rows[0].now - localClock());
      return Math.max(...offsets);
    },
  };
}

function connect(connectionString: string, limits: pg.PoolConfig = {}): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: PATIENCE_MS, ...limits });
  // A lost connection fails the query that was using it, if any, and the pool opens another. Unheard, it ends the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  const borrow = () => pool.connect().then(untilOutage, (error) => Promise.reject(new Outage(error)));
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect: borrow, end: () => pool.end() } }) });
}

/** A client that has met an outage is never used again: a late BEGIN would leave all its later writes uncommitted. */
function untilOutage(client: pg.PoolClient): PostgresPoolClient {
  let outage: Outage | undefined;
  const query = async (text: string, values: unknown[]) => {
    if (outage) throw outage;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !OUTAGE_CODES.test(error.code ?? "")) throw error;
      outage = new Outage(error as Error);
      throw outage;
    }
  };
  // The type also asks for cursors, which nothing here uses.
  return { query, release: (discard?: boolean) => client.release(outage ?? discard) } as unknown as PostgresPoolClient;
}
