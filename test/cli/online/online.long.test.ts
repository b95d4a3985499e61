import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { folderFor } from "../../../src/storage/files.ts";
import { solutionOf } from "../../games/maze/support.ts";
import { WELL as HOSTED, inspect, PASSWORD, serve, WELL_TEXT, WELL_WIN } from "../../server/support.ts";
import { jsonLines, startClew, tempFolder } from "../../support/clew.ts";
import { KEY, openTerminal } from "../../support/terminal.ts";

const WELL = resolve("test/cli/fixtures/well.yaml");

/** A computer of its own. Commands run alongside the test, whose process is the server. */
function computer() {
  const home = tempFolder();
  const clew = async (args, lines = []) => {
    const child = startClew(args, { home });
    child.stdin.end(lines.map((line) => `${line}\n`).join(""));
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { stdout, stderr, status };
  };
  const logIn = (server, name, ...more) => clew(["login", server.url, "--name", name, ...more], [PASSWORD]);
  const loginFile = () => join(home, "profiles", readdirSync(join(home, "profiles"))[0], "login.json");
  return { home, clew, logIn, loginFile };
}

async function loggedIn() {
  const server = await serve("SQLite");
  const ada = await server.signUp("Ada");
  const pc = computer();
  expect((await pc.logIn(server, "ada")).stdout).toContain(`logged in to ${server.url} as Ada`);
  return { server, ada, ...pc };
}

/** Stands in for a server, and notes what it is asked. */
async function standIn(answer, port = 0) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    answer(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

test("a game played after logging in reaches the board, and one before it or after logging out does not", async () => {
  const server = await serve("SQLite");
  const { clew, logIn, loginFile } = computer();
  await clew(["play", WELL], ["save early", ...WELL_WIN]);
  await logIn(server, "<Zoë>", "--sign-up");
  expect(statSync(loginFile()).mode & 0o777).toBe(0o600);
  const zoe = server.as(JSON.parse(readFileSync(loginFile(), "utf8")).token);
  expect((await clew(["login"])).stdout).toContain("as <Zoë>");

  const played = await clew(["play", WELL, "--json"], ["restart", "wait", ...WELL_WIN]);
  expect(jsonLines(played.stdout).at(-1).status).toBe("won");
  expect(played.stderr).toBe("The server scored this run 5. Your best is number 1 on the leaderboard.\n");
  expect((await clew(["play", WELL, "--seed", "1"], WELL_WIN)).stderr).toBe("");
  expect((await clew(["play", WELL], ["wait", "undo", ...WELL_WIN])).stderr).toContain("unranked");
  expect(await zoe.saves()).toEqual([]);
  expect((await clew(["scores"])).stdout).toMatch(/Player +5 +3.*All time at http.*1 +<Zoë> +5 +4 +won/s);
  expect(JSON.parse((await clew(["scores", "--today", "--json"])).stdout)).toMatchObject([
    { title: "The Well", rows: [{ user: "<Zoë>", turns: 4 }] },
  ]);

  await clew(["logout"]);
  expect(existsSync(loginFile())).toBe(false);
  expect((await zoe.call("GET", "session")).body.user).toBeNull();
  await clew(["play", WELL], WELL_WIN);
  expect(await server.board("The Well")).toMatchObject([{ turns: 4 }]);
  expect(await clew(["scores", "--online"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not logged"),
  });
});

test("a hosted story that is given an ifid keeps its scores, here and on the server", async () => {
  const { server, clew } = await loggedIn();
  await clew(["play", WELL], WELL_WIN);
  await server.close();
  const stories = [{ name: "well", story: { ...HOSTED.story, ifid: "ben-1" } }];
  await serve("SQLite", { database: server.database, port: server.port, stories });
  expect((await clew(["scores", "The Well"])).stdout).toMatch(/Player +5 +3.*Ada +5 +3/s);
});

test("a game left with Ctrl-C goes on at another computer, and is ranked", async () => {
  const { server, home, clew } = await loggedIn();
  const terminal = openTerminal(["play", WELL], { home });
  await terminal.see("Forge Yard");
  terminal.enter("take bucket");
  await terminal.see("Taken");
  terminal.press(KEY.ctrlC);
  expect((await terminal.exited).exitCode).toBe(130);
  expect((await clew(["play", WELL], ["saves"])).stdout.match(/autosave/g)).toHaveLength(1);

  const other = computer();
  await other.logIn(server, "Ada");
  const resumed = openTerminal(["play", WELL, "--restore", "autosave"], { home: other.home });
  await resumed.see("Forge Yard");
  resumed.enter("north. lower bucket");
  await resumed.see("Your best is number 1");
  expect(await server.board("The Well")).toMatchObject([{ user: "Ada", turns: 3 }]);
});

test("with the server down, games play and keep their scores, and what waited is sent later", async () => {
  const { server, clew } = await loggedIn();
  await clew(["play", WELL], ["take bucket", "save"]);
  await server.close();
  const played = await clew(["play", WELL, "--restore"], ["north", "save later", "lower bucket"]);
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("It comes up full") });
  expect(played.stderr).toMatch(/^No Clew server answers.*stay on this computer\.\n$/);
  expect(await clew(["scores"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/Player +5 +3/) });

  const back = await serve("SQLite", { database: server.database, port: server.port });
  expect((await clew(["scores", "--online"])).stdout).toMatch(/Ada +5 +3/);
  expect(await back.as((await back.logIn("Ada")).body.token).saves()).toHaveLength(2);
});

test("what waits to be sent outlasts a spell in which the server is without its story", async () => {
  const { server, clew } = await loggedIn();
  const { database, port } = server;
  await clew(["play", WELL], ["take bucket", "save"]);
  await server.close();
  await clew(["play", WELL, "--restore"], ["north", "lower bucket"]);
  const without = await serve("SQLite", { database, port, stories: [] });
  expect((await clew(["scores", "--online"])).stdout).toContain("No scores yet");
  await without.close();

  await serve("SQLite", { database, port });
  // A player need not have a story's file to see its board.
  for (const name of ["well", "the well"]) expect((await clew(["scores", name])).stdout).toMatch(/Ada +5 +3/);
  expect((await clew(["scores", "wall"])).stderr).toContain('no story called "wall"');
});

test("what has waited 30 days for its story leaves the outbox only with a word", async () => {
  const { server, clew, loginFile } = await loggedIn();
  await server.close();
  await clew(["play", WELL], ["save homework"]);
  await serve("SQLite", { database: server.database, port: server.port, stories: [] });
  const outbox = join(loginFile(), "../outbox");
  const waiting = () => readdirSync(outbox, { recursive: true }).filter((name) => name.endsWith(".json"));
  for (const name of waiting()) utimesSync(join(outbox, name), 0, 0);
  expect((await clew(["scores", "--online"])).stderr).toMatch(/"homework" is on this computer only.*30 days/);
  expect(waiting()).toEqual([]);
});

test("a save that a proxy finds too large does not hold up what follows it", async () => {
  const { server, clew } = await loggedIn();
  await server.close();
  await clew(["play", WELL], ["save one", "save two"]);
  const games = JSON.stringify({ games: [{ key: "The Well", fingerprint: HOSTED.fingerprint, difficulties: [] }] });
  const { asked } = await standIn(
    (response) => (response.req.method === "GET" ? response.end(games) : response.writeHead(413).end("<html>")),
    server.port,
  );
  expect((await clew(["scores", "--online"])).stderr).toContain("on this computer only. That is too large");
  await clew(["scores", "--online"]);
  expect(asked.filter((request) => request === "POST /api/saves")).toHaveLength(2);
});

test("a server that never answers holds a game up only briefly", async () => {
  const { server, clew } = await loggedIn();
  await server.close();
  const { asked } = await standIn(() => {}, server.port);
  expect((await clew(["play", WELL], ["restart", ...WELL_WIN])).stdout).toContain("It comes up full");
  expect(asked).toEqual(["GET /api/games"]);
});

test("the server hears nothing of a story that it does not have, and a redirect is not followed", async () => {
  const { server, clew, home } = await loggedIn();
  await server.close();
  const elsewhere = await standIn((response) => response.end());
  let answer = (response) => response.end('{"games":[]}');
  const { asked } = await standIn((response) => answer(response), server.port);
  mkdirSync(join(home, "drafts"));
  writeFileSync(join(home, "drafts/secret.yaml"), WELL_TEXT.replace("The Well", "My Secret"));
  await clew(["play", "drafts/secret.yaml"], ["save", ...WELL_WIN]);
  expect(asked).toEqual(["GET /api/games"]);

  answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
  expect((await clew(["scores", "--online"])).stderr).toContain("redirect");
  expect(elsewhere.asked).toEqual([]);
});

test("a draft with the title of a hosted story is not that story, even with the server down", async () => {
  const { server, ada, clew, home } = await loggedIn();
  writeFileSync(join(home, "draft.yaml"), WELL_TEXT.replace("It comes up full", "It comes up empty"));
  const play = () => clew(["play", "draft.yaml"], ["save", ...WELL_WIN]);
  expect((await play()).stderr).toContain("this file is not a copy of it");
  expect(await ada.saves()).toEqual([]);
  await server.close();
  await play();

  const back = await serve("SQLite", { database: server.database, port: server.port });
  expect((await clew(["scores", "--online"])).stdout).toContain("No scores yet");
  expect(await back.as((await back.logIn("Ada")).body.token).saves()).toEqual([]);

  writeFileSync(join(home, "copy.yaml"), Buffer.from(`\uFEFF${WELL_TEXT.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect((await clew(["play", "copy.yaml"], WELL_WIN)).stderr).toContain("The server scored this run 5");
});

test("the full-screen maze plays the server's seed, and shows its verdict", async () => {
  const { server, home } = await loggedIn();
  const terminal = openTerminal(["play", "maze", "--difficulty", "easy", "--timer", "relaxed"], { home });
  await terminal.see("s left");
  const { seed } = await (await inspect(server.database)).selectFrom("runs").select("seed").executeTakeFirst();
  server.pass(150_000);
  const keys = { north: "w", east: "d", south: "s", west: "a" };
  for (const side of solutionOf({ difficulty: "easy", seed })) terminal.press(keys[side]);
  await terminal.see("The server scored this run 1000, not");
  terminal.press("q");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("a daily maze that is begun again shows the clock as the server has it", async () => {
  const { server, clew } = await loggedIn();
  const daily = () => clew(["play", "maze", "--daily", "--timer", "relaxed"]);
  expect(await daily()).toMatchObject({
    stdout: expect.stringContaining("You have 450 seconds"),
    stderr: expect.stringContaining("only your first try"),
  });
  server.pass(500_000);
  expect((await daily()).stdout).toMatch(/time is up/i);
});

test("the daily maze tells of its one try before the clock starts, and of a used one before the next", async () => {
  const { server, home } = await loggedIn();
  const runs = (await inspect(server.database)).selectFrom("runs").select("id");
  const terminal = openTerminal(["play", "maze", "--daily", "--timer", "relaxed"], { home });
  await terminal.see("only your first try");
  expect(await runs.execute()).toEqual([]);
  terminal.press("1");
  await terminal.see("s left");
  terminal.press("gy");
  await expect.poll(() => runs.where("finished_at", "is not", null).execute(), { timeout: 30_000 }).toHaveLength(1);
  terminal.press("1");
  await terminal.see("You have played this one");
  expect(terminal.screen()).toContain("Begin");
  terminal.press("q");
  await terminal.exited;
});

test("a maze left with Ctrl-C reaches the server, and is unranked when it is resumed", async () => {
  const { server, ada, home, clew } = await loggedIn();
  const terminal = openTerminal(["play", "maze", "--difficulty", "easy", "--timer", "relaxed"], { home });
  await terminal.see("s left");
  const { seed } = await (await inspect(server.database)).selectFrom("runs").select("seed").executeTakeFirst();
  const [first, ...rest] = solutionOf({ difficulty: "easy", seed });
  terminal.press(first === "east" ? KEY.right : KEY.down);
  await terminal.see("1 move");
  terminal.press(KEY.ctrlC);
  expect((await terminal.exited).exitCode).toBe(130);
  expect(await ada.saves("maze")).toHaveLength(1);
  expect((await clew(["play", "maze", "--restore"], rest)).stderr).toContain("This run is unranked");
});

test("signing up at a terminal does not show the password", async () => {
  const server = await serve("SQLite");
  const terminal = openTerminal(["login", `127.0.0.1:${server.port}`]);
  for (const [question, answer] of [
    ["account there", KEY.down],
    ["Name", "Ada"],
    ["8 characters", PASSWORD],
    ["again", PASSWORD],
  ]) {
    await terminal.see(question);
    terminal.enter(answer);
  }
  await terminal.see("as Ada");
  expect(terminal.raw()).not.toContain("horse");
});

test("log-in says what is wrong, and warns of plain HTTP before it sends anything", async () => {
  const server = await serve("SQLite");
  const { clew, logIn, home } = computer();
  expect(await logIn(server, "Nobody")).toMatchObject({ status: 2, stderr: "The name or the password is wrong.\n" });
  expect((await clew(["login", `${server.url}/arcade`])).stderr).toContain("with no path");
  expect((await logIn({ url: server.url.replace("http", "https") }, "Ada")).stderr).toContain("address with http://");
  // This reaches the test's own stand-in, but is not spelled as loopback.
  const { asked, url } = await standIn((response) => response.end("<html>"));
  const distant = { url: url.replace("127.0.0.1", "[::ffff:127.0.0.1]") };
  expect((await logIn(distant, "Ada")).stderr).toMatch(/does not use HTTPS.*Nothing was sent/s);
  expect(asked).toEqual([]);
  expect((await logIn({ url }, "Ada")).stderr).toContain("No Clew server answers");
  expect(asked).toEqual(["GET /api/games"]);
  expect(readdirSync(home)).toEqual([]);
});

test.each([1, 2, 3])("a log-in and a waiting save of version %i still reach the server", async (version) => {
  const { server, ada, clew, loginFile } = await loggedIn();
  const sample = (file, of = version) => readFileSync(`test/cli/fixtures/online-${of}/${file}`, "utf8");
  const { userId, token } = JSON.parse(readFileSync(loginFile(), "utf8"));
  writeFileSync(
    loginFile(),
    sample("login.json", 1).replace("SERVER", server.url).replace("USER", userId).replace("TOKEN", token),
  );
  const outbox = join(loginFile(), "../outbox", folderFor(`${server.url} ${userId}`));
  mkdirSync(outbox, { recursive: true });
  writeFileSync(join(outbox, "1.json"), sample("parcel.json"));
  writeFileSync(join(outbox, "2.json"), sample("bookmark.json", 3));

  expect((await clew(["play", WELL])).stderr).toBe("");
  expect(await ada.saves()).toMatchObject([{ text: JSON.parse(sample("parcel.json")).save }]);
  const { bookmark } = JSON.parse(sample("bookmark.json", 3));
  expect((await ada.call("GET", "bookmark?game=The+Well")).body).toEqual({ bookmark });
});
