import { once } from "node:events";
import { request } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import Sqlite from "libsql";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/server/database/database.ts";
import { clew } from "../support/clew.ts";
import { ENGINES, emptyDatabase, inspect, serve, serveProcess, times, WELL_WIN, wellSave } from "./support.ts";

/** Holds off every write, as another program might, and returns the way to let go. */
async function lockOut(engine: string, database: string): Promise<() => Promise<void>> {
  if (engine === "SQLite") {
    const other = new Sqlite(database);
    other.exec("begin immediate");
    return async () => {
      other.exec("commit");
      other.close();
    };
  }
  const other = new pg.Client(database);
  await other.connect();
  await other.query("begin; lock users, tokens, tallies, runs, saves in exclusive mode");
  return () => other.end();
}

/** A way to PostgreSQL whose connections can fall silent and stay open, as those of a paused backend do. */
async function relayTo(database: string) {
  const url = new URL(database);
  const { hostname, port } = url;
  const sockets: Socket[] = [];
  let isSilent = false;
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    sockets.push(near.on("error", () => {}));
    if (isSilent) return;
    const far = connect(Number(port), hostname).on("error", () => {});
    sockets.push(far);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    database: url.href,
    close,
    fallSilent() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** The old connections stay silent for good, as after a failover. */
    answerNewConnections() {
      isSilent = false;
    },
  };
}

describe.each(ENGINES)("while another program locks %s", (engine) => {
  test("writes get 503 and reads go on, and all that is acknowledged afterwards is kept", async () => {
    const server = await serve(engine);
    const ada = await server.signUp("Ada");
    const earlier = { ...(await ada.start("The Well")), commands: WELL_WIN };
    const timed = { ...(await ada.solvedMaze()), score: 1234 };
    server.pass(60_000);
    const letGo = await lockOut(engine, server.database);
    const writes = Promise.all([
      ada.call("POST", "runs", { game: "The Well", difficulty: "" }),
      ada.call("POST", "saves", wellSave("refused")),
      ada.call("DELETE", "session"),
      ada.submit(earlier),
      server.logIn("Ada"),
    ]);
    expect(await Promise.race([writes, server.board("The Well")])).toEqual([]);
    const refused = await writes;
    await letGo();
    expect(refused.map(({ code }) => code)).toEqual(Array(5).fill("unavailable"));
    expect(server.faults.splice(0)).toHaveLength(5);

    const { seed } = await ada.start("The Well");
    const kept = wellSave("kept");
    const answers = [await ada.call("POST", "saves", kept), await ada.submit(earlier), await server.logIn("Ada")];
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 200]);
    expect((await ada.submit(timed)).body.score).toBe(1234);
    await server.close();
    const db = await inspect(server.database);
    expect(await db.selectFrom("runs").select("seed").execute()).toContainEqual({ seed });
    expect(await db.selectFrom("saves").select("text").execute()).toEqual([{ text: kept }]);
  });

  test("tidying fails, and the next write is committed", async () => {
    const location = await emptyDatabase(engine);
    const database = await openDatabase(location);
    onTestFinished(() => database.close());
    const letGo = await lockOut(engine, location);
    await expect(database.tidy().finally(letGo)).rejects.toThrow(/lock|timeout/);
    await database.db.insertInto("games").values({ key: "well", title: "The Well" }).execute();
    expect(await (await inspect(location)).selectFrom("games").select("key").execute()).toEqual([{ key: "well" }]);
  });

  test("a write waits its turn", async () => {
    const location = await emptyDatabase(engine);
    const db = await inspect(location);
    const letGo = await lockOut(engine, location);
    const write = db.insertInto("tallies").values({ key: "a", count: 1, ends_at: 0 }).returning("key").execute();
    expect(await db.selectFrom("tallies").select("key").execute()).toEqual([]);
    await letGo();
    expect(await write).toEqual([{ key: "a" }]);
  });

  test("a host's command fails with the cause", async () => {
    const server = await serve(engine);
    await server.signUp("Ada");
    const letGo = await lockOut(engine, server.database);
    const { status, stderr } = clew(["admin", "remove-user", "Ada", "--database", server.database]);
    await letGo();
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot (open|use) .*(lock|timeout).*\n$/)]);
  });
});

test("SIGTERM ends the server though a request never finishes", async () => {
  const server = await serveProcess();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const stalled = request(`${server.url}/api/users`, { method: "POST", headers }).on("error", () => {});
  await once(stalled, "continue");
  server.child.kill("SIGTERM");
  expect(await server.exited).toEqual([0, null]);
});

describe.runIf(ENGINES.includes("PostgreSQL"))("when PostgreSQL does not answer", () => {
  test("requests get 503, and the server recovers without its old connections", async () => {
    const relay = await relayTo(await emptyDatabase("PostgreSQL"));
    const server = await serve("PostgreSQL", { database: relay.database });
    const ada = await server.signUp("Ada");
    await times(12, () => ada.saves());
    relay.fallSilent();
    const answers = await times(12, (index) => ada.call("GET", index % 2 ? "health" : "session"));
    expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(503));

    relay.answerNewConnections();
    await vi.waitFor(async () => expect((await server.call("GET", "health")).status).toBe(200), 30_000);
    expect((await ada.playWell()).status).toBe(201);
    relay.close();
    expect((await ada.call("GET", "session")).code).toBe("unavailable");
    expect(server.faults.splice(0).join()).toMatch(/timeout/);
  });

  test("SIGTERM ends the server", async () => {
    const relay = await relayTo(await emptyDatabase("PostgreSQL"));
    const server = await serveProcess(["--database", relay.database]);
    await times(4, () => server.call("GET", "health"));
    relay.fallSilent();
    server.child.kill("SIGTERM");
    expect(await server.exited).toEqual([0, null]);
  });
});
