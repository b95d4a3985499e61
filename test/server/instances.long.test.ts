import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { resolve } from "node:path";
import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { openDatabase } from "../../src/server/database/database.ts";
import { RATES } from "../../src/server/limits.ts";
import {
  countOf,
  ENGINES,
  emptyDatabase,
  inspect,
  onPostgres,
  PASSWORD,
  serve,
  serveProcess,
  times,
  WELL_WIN,
  wellSave,
} from "./support.ts";

const STORIES = ["--stories", resolve("test/cli/fixtures")];
const instance = (database) => serveProcess(STORIES, { env: { DATABASE_URL: database } });

describe.each(ENGINES)("processes on %s", (engine) => {
  test("instances that start together on an empty database act as one server", async () => {
    const database = await emptyDatabase(engine);
    const [one, two] = await times(3, () => instance(database));
    const here = await one.signUp("Ada");
    const there = two.as(here.token);

    await here.call("POST", "saves", wellSave("shared"));
    expect(await there.saves()).toHaveLength(1);
    for (let round = 0; round < 5; round++) {
      const run = { ...(await here.start("The Well")), commands: WELL_WIN };
      const answers = await times(6, (index) => (index % 2 ? here : there).submit(run));
      expect([countOf(answers, 201), countOf(answers, 200)]).toEqual([1, 5]);
    }
    expect(await two.board("The Well")).toHaveLength(1);

    const { most } = RATES.guessesAtNameFromAddress;
    const guesses = await times(most + 2, (index) => (index % 2 ? one : two).logIn("Ada", "a guess"));
    expect(countOf(guesses, 429)).toBe(2);
    await there.call("DELETE", "session");
    expect((await here.call("GET", "session")).body.user).toBeNull();
  });

  test("kill -9 under load loses no score or save that was acknowledged", async () => {
    const database = await emptyDatabase(engine);
    const server = await instance(database);
    const users = await times(6, (index) => server.signUp(`User ${index}`));
    const acknowledged = users.map(() => ({ runs: [], saves: [] }));
    let count = 0;
    const note = (list, { status }, item) => {
      expect(status).toBe(201);
      list.push(item);
      if (++count === 100) server.child.kill("SIGKILL");
    };
    const load = async (user, { runs, saves }) => {
      for (;;) {
        const run = { ...(await user.start("The Well")), commands: WELL_WIN };
        note(runs, await user.submit(run), run);
        const text = wellSave(`save ${saves.length}`);
        note(saves, await user.call("POST", "saves", text), text);
      }
    };
    const endings = await Promise.allSettled(users.map((user, index) => load(user, acknowledged[index])));
    for (const { reason } of endings) expect(reason.code).toMatch(/^ECONN|^EPIPE/);
    expect(await server.exited).toEqual([null, "SIGKILL"]);

    const revived = await instance(database);
    const onBoard = (await revived.board("The Well")).map(({ user }) => user);
    for (const [index, { runs, saves }] of acknowledged.entries()) {
      const user = revived.as(users[index].token);
      expect((await user.saves()).map(({ text }) => text)).toEqual(expect.arrayContaining(saves));
      for (const run of runs) expect((await user.submit(run)).body).toMatchObject({ repeated: true, ranked: true });
      if (runs.length > 0) expect(onBoard).toContain(`User ${index}`);
    }
  });

  test("SIGTERM lets a request in flight finish", async () => {
    const server = await instance(await emptyDatabase(engine));
    const headers = { "content-type": "application/json", expect: "100-continue" };
    const slow = request(`${server.url}/api/users`, { method: "POST", headers });
    await once(slow, "continue");
    server.child.kill("SIGTERM");
    await vi.waitFor(() => expect(server.call("GET", "health")).rejects.toThrow(), 10_000);
    const [response] = await once(slow.end(JSON.stringify({ name: "Ada", password: PASSWORD })), "response");
    expect(response.resume().statusCode).toBe(201);
    expect(await server.exited).toEqual([0, null]);
  });

  test("a database from a newer Clew is refused", async () => {
    const database = await emptyDatabase(engine);
    await (await inspect(database)).insertInto("schema_version").values({ version: 99 }).execute();
    await expect(openDatabase(database)).rejects.toThrow(/newer version of Clew/);
  });

  test.each([1, 2, 3])("the stored version-%i database still opens", async (version) => {
    const sample = `test/server/fixtures/version-${version}`;
    const database = await emptyDatabase(engine);
    if (engine === "SQLite") copyFileSync(`${sample}.db`, database);
    else {
      const schema = new URL(database).searchParams.get("application_name");
      await onPostgres(`set search_path = ${schema}; ${readFileSync(`${sample}.sql`, "utf8")}`);
    }
    const server = await serve(engine, { database });
    const zoe = server.as((await server.logIn("zoe")).body.token);
    expect(await server.board("The Well")).toMatchObject([{ user: "Zoë", won: true, score: 5, turns: 3 }]);
    const [{ text }] = await zoe.saves();
    const { name, run } = JSON.parse(text);
    expect(name).toBe("with the bucket");
    const { bookmark } = (await zoe.call("GET", "bookmark?game=The+Well")).body;
    expect(bookmark?.text).toBe(version < 3 ? undefined : text);
    const resumed = { game: "The Well", seed: run.seed, commands: WELL_WIN, resumedAt: [1], ranked: true };
    expect(await zoe.submit(resumed)).toMatchObject({ status: 201, body: { ranked: true } });
  });

  if (engine === "SQLite") {
    test("a write that does not fit is an error, and the next that fits goes through", async () => {
      const db = await inspect(await emptyDatabase(engine));
      const large = "x".repeat(100_000);
      const add = (key, to = db) => to.insertInto("tallies").values({ key, count: 1, ends_at: 0 });
      await sql`pragma max_page_count = 1`.execute(db);
      for (const write of [(key) => add(key).execute(), (key) => add(key).returning("key").execute()]) {
        await expect(write(large)).rejects.toThrow(/full/);
        await expect(db.transaction().execute((transaction) => add(large, transaction).execute())).rejects.toThrow(
          /full/,
        );
        await write(String(write));
      }
      expect(await db.selectFrom("tallies").selectAll().execute()).toHaveLength(2);
    });
  }

  if (engine === "PostgreSQL") {
    test("many connections migrate at once", async () => {
      const database = await emptyDatabase(engine);
      const [db] = await times(12, () => inspect(database));
      expect(await db.selectFrom("schema_version").selectAll().execute()).toEqual([
        { version: 1 },
        { version: 2 },
        { version: 3 },
      ]);
    });

    test("an instance outlives its connections, and keeps the database's time", async () => {
      const server = await serve(engine, { clock: undefined });
      const ada = await server.signUp("Ada");
      const name = new URL(server.database).searchParams.get("application_name");
      await onPostgres("select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = $1", [
        name,
      ]);
      await vi.waitFor(async () => expect((await server.call("GET", "health")).status).toBe(200), 10_000);

      const run = await ada.solvedMaze("easy-relaxed");
      const anHourFast = await serve(engine, { database: server.database, clock: () => Date.now() + 3_600_000 });
      expect((await anHourFast.as(ada.token).submit(run)).body.score).toBeGreaterThan(1000);
    });
  }
});
