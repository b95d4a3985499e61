import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { RATES } from "../../src/server/limits.ts";
import { loadStory } from "../../src/story/load.ts";
import { clew, tempFolder } from "../support/clew.ts";
import { TOWER_FILES, writeTower } from "../support/illustrated.ts";
import { ENGINES, inspect, serve, serveProcess, times, WELL_TEXT, WELL_WIN, wellSave } from "./support.ts";

const env = { DATABASE_URL: "" };

test("clew serve needs no set-up, and keeps its file to its owner", async () => {
  const home = tempFolder();
  const server = await serveProcess([], { home });
  expect(server.said()).toContain("Only this machine");
  expect((await server.call("GET", "/")).body).toContain("<title>Clew Arcade</title>");
  const { games } = (await server.call("GET", "games")).body;
  expect(games.map(({ name }) => name)).toEqual(["maze", "dungeon", "campus", "escape-room", "gone-away", "katacombs"]);
  await server.signUp("Ada");
  for (const file of ["clew.db", "clew.db-wal"]) expect(statSync(join(home, "server", file)).mode & 0o777).toBe(0o600);
  expect(clew(["admin", "users"], { home, env }).stdout).toContain("Ada");
  expect(clew(["serve", "--port", `${server.port}`], { env }).stderr).toContain("it is in use");
});

test("stories that cannot be offered are all reported, and the rest are served", async () => {
  const folder = tempFolder();
  const titled = (title) => WELL_TEXT.replace("The Well", title);
  const files = {
    "amy.yaml": titled("My Story"),
    "ben.YAML": titled("My Story"),
    "broken.yaml": WELL_TEXT.replace("north: well_head", "north: nowhere_at_all"),
    "cellar.yaml": "rooms: { cellar: {} }",
    "latin.yaml": Buffer.from(titled("Café"), "latin1"),
    "lower.yaml": titled("dungeon"),
    "maze.yaml": `include: cellar.yaml\n${titled("Hedges")}`,
    "maze.yml": titled("Mirrors"),
    "wide.yaml": Buffer.from(`\ufeff${titled("Café")}`, "utf16le"),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const server = await serveProcess(["--stories", folder]);
  const { games } = (await server.call("GET", "games")).body;
  expect(games.slice(6).map(({ name, title }) => `${name} ${title}`)).toEqual([
    "maze-2 Hedges",
    "maze-3 Mirrors",
    "wide Café",
  ]);
  await expect
    .poll(server.said)
    .toContain("Left out until mended: broken.yaml, latin.yaml, amy.yaml, ben.YAML, lower.yaml\n");
  for (const cause of [/broken.yaml:11/, /not UTF-8/, /amy.yaml would share .*ben.YAML/, /bundled game dungeon/]) {
    expect(server.said()).toMatch(cause);
  }
});

test("stories in subfolders are served with their parts and pictures, and their drafts are not", async () => {
  const folder = tempFolder();
  const titled = (title) => WELL_TEXT.replace("The Well", title);
  const files = {
    "well.yaml": WELL_TEXT,
    "old/well.yaml": WELL_TEXT,
    ".drafts/secret.yaml": titled("Secret"),
    "amy/story.yaml": `\ufeffinclude: [ball.yaml, parts/attic.yaml]\n${titled("Amy's")}`,
    "amy/ball.yaml": "things:\n  clew: { in: yard }",
    "amy/parts/attic.yaml": "rooms: { attic: { description: Rafters. } }",
    "amy/old/story.yaml": titled("Amy's Draft"),
    "ben/story.yaml": Buffer.from(`\ufeff${titled("Ben's")}`, "utf16le"),
    "cy/story.yaml": Buffer.from(titled("Café"), "latin1"),
    "di/one.yaml": titled("One"),
    "di/two.yaml": titled("Two"),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  writeTower(join(folder, "class", "ed", "tower"));

  const server = await serveProcess(["--stories", folder]);
  const { games } = (await server.call("GET", "games")).body;
  expect(games.slice(6).map(({ name }) => name)).toEqual(["well", "amy", "ben", "one", "two", "tower"]);
  const served = async (name) => JSON.stringify((await server.call("GET", `stories/${name}`)).body);
  expect(await served("amy")).toContain("Rafters.");
  expect(await served("tower")).toContain(TOWER_FILES["tower.png"].toString("base64"));
  await expect.poll(server.said).toContain("Left out until mended: cy/story.yaml, old/well.yaml\n");
});

test("a story comes with the wins recorded beside it, for the page's hints", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "well.yaml"), WELL_TEXT);
  writeFileSync(join(folder, "well.regtest"), ["* wins", ...WELL_WIN].join("\n> "));
  const server = await serveProcess(["--stories", folder]);
  const winsOf = async (name: string) => (await server.call("GET", `stories/${name}`)).body.knownWins;
  expect(await winsOf("well")).toMatchObject([{ lines: { length: WELL_WIN.length } }]);
  expect(await winsOf("campus")).not.toHaveLength(0);
});

test("a faulty set-up is refused with its cause", () => {
  const home = tempFolder();
  const refusal = (...args) => clew(["serve", "--port", "0", ...args], { home, env });
  writeFileSync(join(home, "well.yaml"), WELL_TEXT);
  expect(refusal("--stories", "missing").stderr).toMatch(/^Cannot read missing/);
  expect(refusal("--database", "well.yaml").stderr).toMatch(/^Cannot open .*not a database/);
  expect(refusal("--database", "mysql://ada:secret@localhost/clew").stderr).toMatch(
    /^A database is .*postgres:\/\/\.\n$/,
  );
  expect(clew(["admin", "users"], { home, env }).stderr).toMatch(/^There is no database at/);
  expect(existsSync(join(home, "server"))).toBe(false);
});

describe.each(ENGINES)("the host's commands on %s", (engine) => {
  async function arcade() {
    const server = await serve(engine);
    const zoe = await server.signUp("Zoë");
    const { run } = (await zoe.playWell()).body;
    await zoe.call("POST", "saves", wellSave("kept"));
    return {
      server,
      zoe,
      run,
      admin: (...args) => clew(["admin", ...args], { env: { DATABASE_URL: server.database } }),
    };
  }

  test("remove a score", async () => {
    const { server, run, admin } = await arcade();
    expect(admin("scores", "zoe").stdout).toMatch(new RegExp(`${run} +The Well +5`));
    expect(admin("remove-score", run).status).toBe(0);
    expect([await server.board("The Well"), await server.board("The Well", { day: "today" })]).toEqual([[], []]);
    expect(admin("remove-score", run).status).toBe(2);
  });

  test("list scores by their game's title, even where it goes by an ifid", async () => {
    const story = loadStory(`${WELL_TEXT}\nifid: 8F2A-77\n`);
    const { database, signUp } = await serve(engine, { stories: [{ name: "well", story }] });
    const ada = await signUp("Ada");
    await ada.submit({ ...(await ada.start("8F2A-77")), commands: WELL_WIN });
    expect(clew(["admin", "scores", "Ada", "--database", database]).stdout).toMatch(/The Well +5 +3 /);
  });

  test("reset a password", async () => {
    const { server, zoe, admin } = await arcade();
    const password = admin("reset-password", "Zoë").stdout.trim().split("\n").at(-1);
    expect((await zoe.call("GET", "session")).body.user).toBeNull();
    expect([(await server.logIn("Zoë")).status, (await server.logIn("Zoë", password)).status]).toEqual([401, 200]);
  });

  test("a new password works at once for a user who was shut out by wrong guesses", async () => {
    const { server, admin } = await arcade();
    await times(RATES.guessesAtNameFromAddress.most, () => server.logIn("Zoë", "a guess"));
    expect((await server.logIn("Zoë")).status).toBe(429);
    const password = admin("reset-password", "Zoë").stdout.trim().split("\n").at(-1);
    expect((await server.logIn("Zoë", password)).status).toBe(200);
  });

  test("remove a user, and all that was theirs", async () => {
    const { server, admin } = await arcade();
    expect(admin("remove-user", "Zed").stderr).toContain('no user called "Zed"');
    expect(admin("remove-user", "ZOË").status).toBe(0);
    const db = await inspect(server.database);
    for (const table of ["users", "tokens", "addresses", "runs", "bests", "saves"]) {
      expect(await db.selectFrom(table).selectAll().execute(), table).toEqual([]);
    }
  });

  test.runIf(engine === "SQLite")("back up a database in use, over no other file", async () => {
    const { zoe, admin } = await arcade();
    const file = join(tempFolder(), "copy.db");
    expect(admin("backup", file).status).toBe(0);
    expect(admin("backup", file).stderr).toContain("already exists");
    const restored = (await serve(engine, { database: file })).as(zoe.token);
    expect([await restored.saves(), await restored.board("The Well")]).toMatchObject([[{}], [{ user: "Zoë" }]]);
  });
});
