// `clew serve` on loopback: verified submissions beside bare inserts, and a leaderboard as its scores grow.
// It runs on SQLite or, under scripts/with-postgres.sh, on PostgreSQL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { MazeGame } from "../src/games/maze/maze-game.ts";
import { dayOf } from "../src/games/maze/rules.ts";
import { sortKey } from "../src/server/boards.ts";
import { openDatabase } from "../src/server/database/database.ts";
import type { Db, RunRow } from "../src/server/database/tables.ts";
import { newId, sha256 } from "../src/server/secrets.ts";

const POSTGRES = process.env.CLEW_TEST_DATABASE_URL;
const CLIENTS = 16;
const ROUNDS = 5;
const RUNS_A_ROUND = 480;
const READS = 400;
const SCORES_A_USER = 10;
const BOARD = { game: "maze", difficulty: "medium-relaxed" };

const folder = mkdtempSync(join(tmpdir(), "clew-bench-"));
const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true })];

async function emptyDatabase(): Promise<string> {
  const name = `bench_${newId()}`;
  if (!POSTGRES) return join(folder, name);
  const pool = new pg.Pool({ connectionString: POSTGRES });
  await pool.query(`create schema ${name}`);
  cleanUps.push(() => pool.query(`drop schema ${name} cascade`).then(() => pool.end()));
  const url = new URL(POSTGRES);
  url.searchParams.set("options", `-c search_path=${name}`);
  return url.href;
}

type Call = (path: string, token?: string, body?: object) => Promise<{ ranked?: boolean; rows?: unknown[] }>;

async function serve(fill: (db: Db) => Promise<void>): Promise<{ db: Db; call: Call }> {
  const location = await emptyDatabase();
  const { db, close } = await openDatabase(location);
  // A million rows take longer than the server's own connections will wait for PostgreSQL.
  const pool = POSTGRES ? new pg.Pool({ connectionString: location }) : undefined;
  await fill(pool ? new Kysely({ dialect: new PostgresDialect({ pool }) }) : db);
  await pool?.end();
  const args = ["dist/clew.cjs", "serve", "--port", "0", "--database", location];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  cleanUps.push(close, () => child.kill() && once(child, "exit"));
  const url = /http:\S+/.exec(String(await once(child.stdout, "data")))?.[0];
  const call: Call = async (path, token, body) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const outgoing = request(`${url}/api/${path}`, { method: body ? "POST" : "GET", headers });
    const [response] = await once(outgoing.end(JSON.stringify(body)), "response");
    return JSON.parse(await text(response));
  };
  return { db, call };
}

const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Each client works through its own share, one at a time. */
async function perSecond<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<number> {
  const began = performance.now();
  const client = async (_: unknown, first: number) => {
    for (let index = first; index < items.length; index += CLIENTS) await work(items[index]);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (items.length * 1000) / (performance.now() - began);
}

function solution(seed: number): string[] {
  const game = new MazeGame({ difficulty: "medium", seed });
  game.command("solution");
  return (game.view().solution ?? []).map(({ side }) => side);
}

async function submissions(): Promise<void> {
  const { db, call } = await serve(async (db) => {
    for (let client = 0; client < CLIENTS; client++) {
      const id = `user ${client}`;
      const user = { id, name: id, name_key: id, password_hash: "", created_at: 0 };
      await db.insertInto("users").values(user).execute();
      const token = { hash: sha256(`token${id.slice(5)}`), user_id: id, expires_at: Number.MAX_SAFE_INTEGER };
      await db.insertInto("tokens").values(token).execute();
    }
  });
  const rates = { bare: [] as number[], verified: [] as number[] };
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const runs = Array.from({ length: RUNS_A_ROUND }, (_, index): RunRow => {
      const issued = { id: newId(), user_id: `user ${index % CLIENTS}`, seed: round * RUNS_A_ROUND + index };
      const unfinished = { finished_at: null, won: 0, ranked: 0, score: 0, turns: 0 } as const;
      return { ...issued, ...BOARD, edition: "", started_at: Date.now(), ...unfinished };
    });
    // The bare inserts are the runs themselves, each in a transaction of its own.
    rates.bare.push(await perSecond(runs, (run) => db.insertInto("runs").values(run).execute()));
    const played = runs.map(({ seed }) => ({ ...BOARD, seed, commands: solution(seed), ranked: true }));
    const submit = async (run: (typeof played)[number]) => {
      const verdict = await call("scores", `token${run.seed % CLIENTS}`, run);
      if (!verdict.ranked) throw new Error(JSON.stringify(verdict));
    };
    rates.verified.push(await perSecond(played, submit));
  }
  const [bare, verified] = [median(rates.bare.slice(1)), median(rates.verified.slice(1))];
  const row = (rate: number) => ({ "a second": Math.round(rate), ratio: +(rate / bare).toFixed(2) });
  console.log(`${CLIENTS} clients; a submission is a medium maze of about 53 moves, sent over HTTP and replayed.`);
  console.table({ "bare inserts": row(bare), "verified submissions": row(verified) });
}

/** Puts every score on one board and one day, which is the worst case for reading it. */
async function fillBoard(db: Db, scores: number): Promise<void> {
  const now = sql.lit(Date.now());
  const upTo = (count: number) =>
    sql`with recursive numbers (n) as (select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${sql.lit(count)})`;
  const id = (number: string) => sql.raw(`cast(10000000 + ${number} as text)`);
  const key = (score: number) => sortKey({ won: 1, score, turns: 60 });
  await sql`${upTo(scores / SCORES_A_USER)}
    insert into users select ${id("n")}, ${id("n")}, ${id("n")}, '', 0 from numbers`.execute(db);
  // Each user's first run is their best.
  await sql`${upTo(scores)}
    insert into runs select ${id("n")}, ${id(`n / ${SCORES_A_USER}`)}, ${BOARD.game}, ${BOARD.difficulty}, n, '',
      ${now}, ${now}, 1, 1, 100 + n / ${sql.lit(SCORES_A_USER)} * 7919 % 5000 - n % ${sql.lit(SCORES_A_USER)}, 60
    from numbers`.execute(db);
  for (const day of ["", dayOf(Date.now())]) {
    await sql`insert into bests
      select user_id, game, difficulty, ${day}, id, ${sql.lit(key(0))} - score * ${sql.lit(key(0) - key(1))}, finished_at
      from runs where seed % ${sql.lit(SCORES_A_USER)} = 0`.execute(db);
  }
  // PostgreSQL does this by itself as a table grows.
  if (POSTGRES) await sql`analyze users, runs, bests`.execute(db);
}

async function reads(): Promise<void> {
  const sizes = [10_000, 1_000_000];
  const servers = [];
  for (const size of sizes) servers.push(await serve((db) => fillBoard(db, size)));
  const table: Record<string, object> = {};
  for (const [name, day] of Object.entries({ "all time": "", today: "&day=today" })) {
    const times = sizes.map((): number[] => []);
    for (let read = 0; read < READS; read++) {
      // Taking turns spreads any noise over both.
      for (const [index, { call }] of servers.entries()) {
        const began = performance.now();
        const board = await call(`scores?${new URLSearchParams(BOARD)}${day}`);
        times[index].push(performance.now() - began);
        if (board.rows?.length !== 10) throw new Error(JSON.stringify(board));
      }
    }
    const [small, large] = times.map(median);
    table[name] = {
      "10,000 scores, ms": +small.toFixed(2),
      "1,000,000 scores, ms": +large.toFixed(2),
      ratio: +(large / small).toFixed(2),
    };
  }
  console.log(`The top ten of a board with ${SCORES_A_USER} scores for each user: median of ${READS} reads over HTTP.`);
  console.table(table);
}

try {
  console.log(POSTGRES ? "PostgreSQL" : "SQLite");
  await submissions();
  await reads();
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
