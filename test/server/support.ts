import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { MazeRules } from "../../src/games/maze/rules.ts";
import { createGame } from "../../src/play/create-game.ts";
import { openDatabase } from "../../src/server/database/database.ts";
import { sha256 } from "../../src/server/secrets.ts";
import { startServer } from "../../src/server/server.ts";
import { loadStory } from "../../src/story/load.ts";
import { solutionOf } from "../games/maze/support.ts";
import { startClew, tempFolder } from "../support/clew.ts";

const POSTGRES = process.env.CLEW_TEST_DATABASE_URL;

/** `npm run test:postgres` runs the same tests on the other. */
export const ENGINES = [POSTGRES ? "PostgreSQL" : "SQLite"];

export const PASSWORD = "correct horse";
export const WELL_TEXT = readFileSync("test/cli/fixtures/well.yaml", "utf8");
export const WELL = { name: "well", story: loadStory(WELL_TEXT), fingerprint: sha256(WELL_TEXT.trim()) };
export const WELL_WIN = ["take bucket", "north", "lower bucket"];

/** The location of an empty database that lasts as long as the test. */
export async function emptyDatabase(engine) {
  if (engine === "SQLite") return join(tempFolder(), "clew.db");
  const schema = `test_${randomBytes(8).toString("hex")}`;
  await onPostgres(`create schema ${schema}`);
  onTestFinished(() => onPostgres(`drop schema ${schema} cascade`));
  const url = new URL(POSTGRES);
  url.searchParams.set("options", `-c search_path=${schema}`);
  url.searchParams.set("application_name", schema);
  return url.href;
}

export async function onPostgres(statement, values) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement, values).finally(() => client.end());
}

export async function inspect(location) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database.db;
}

/** A server in this process, with a clock that moves only when it is told to. A fault in it fails the test. */
export async function serve(engine, options = {}) {
  const database = options.database ?? (await emptyDatabase(engine));
  const faults = [];
  // On PostgreSQL the server sets its clock by the database's, so there this one only measures spans.
  let now = Date.now();
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    database,
    stories: [WELL],
    pages: { "/": { type: "text/html", text: "<title>Arcade</title>" } },
    log: (fault) => faults.push(fault),
    clock: () => now,
    scryptCost: { N: 16, r: 1, p: 1 },
    ...options,
  });
  onTestFinished(async () => {
    await server.close();
    expect(faults).toEqual([]);
  });
  const pass = (ms) => {
    now += ms;
  };
  return { ...visitor(server.port), database, faults, pass, close: server.close };
}

/** `clew serve`, as a process. */
export async function serveProcess(args = [], { env, ...options } = {}) {
  const child = startClew(["serve", "--port", "0", ...args], { ...options, env: { DATABASE_URL: "", ...env } });
  const exited = once(child, "exit");
  let said = "";
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        said += data;
        if (said.includes("Ctrl-C stops it")) resolve();
      });
    }
    exited.then(() => reject(new Error(said)));
  });
  return { ...visitor(Number(/http:\/\/127\.0\.0\.1:(\d+)/.exec(said)[1])), child, exited, said: () => said };
}

/** A client that sends exactly the headers that it is given. */
export function visitor(port, always = {}, send = request) {
  async function call(method, path, content, headers = {}) {
    const body = typeof content === "object" && !Buffer.isBuffer(content) ? JSON.stringify(content) : content;
    const outgoing = send({
      host: "127.0.0.1",
      port,
      method,
      path: path.startsWith("/") ? path : `/api/${path}`,
      headers: { ...(body !== undefined && { "content-type": "application/json" }), ...always, ...headers },
    });
    const [response] = await once(outgoing.end(body), "response");
    const raw = await text(response);
    const answer = response.headers["content-type"]?.includes("json") ? JSON.parse(raw) : raw;
    return { status: response.statusCode, headers: response.headers, body: answer, code: answer.error?.code };
  }
  const start = async (game, difficulty = "") => {
    const { status, body } = await call("POST", "runs", { game, difficulty });
    expect(status, JSON.stringify(body)).toBe(201);
    return { game, difficulty, seed: body.seed, ranked: true };
  };
  const submit = (run) => call("POST", "scores", run);
  const as = (token) => ({ ...visitor(port, { ...always, authorization: `Bearer ${token}` }, send), token });

  return {
    port,
    url: `http://127.0.0.1:${port}`,
    call,
    start,
    submit,
    as,
    with: (headers) => visitor(port, { ...always, ...headers }, send),
    logIn: (name, password = PASSWORD) => call("POST", "session", { name, password }),
    async signUp(name) {
      const { status, body } = await call("POST", "users", { name, password: PASSWORD });
      expect(status, JSON.stringify(body)).toBe(201);
      return as(body.token);
    },
    /** A new maze, with the moves that solve it. */
    async solvedMaze(difficulty = "easy") {
      const run = await start("maze", difficulty);
      return { ...run, commands: solutionOf({ ...MazeRules.optionsFor(difficulty), seed: run.seed }) };
    },
    playWell: async (commands = WELL_WIN) => submit({ ...(await start("The Well")), commands }),
    board: async (game, query = {}) =>
      (await call("GET", `scores?${new URLSearchParams({ game, ...query })}`)).body.rows,
    saves: async (game = "The Well") => (await call("GET", `saves?${new URLSearchParams({ game })}`)).body.saves,
  };
}

export function wellSave(name, seed = 1) {
  const game = createGame(WELL.story, { seed });
  game.command("take bucket");
  return game.session.saveFile(name);
}

export const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

export const countOf = (answers, status) => answers.filter((answer) => answer.status === status).length;
