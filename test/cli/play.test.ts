import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { bundledStories } from "../../scripts/bundled-stories.ts";
import { createGame, loadStory } from "../../src/index.ts";
import { CLEW, clew, environment, jsonLines, startClew, tempFolder } from "../support/clew.ts";
import well from "./fixtures/well.yaml";

const WELL = resolve("test/cli/fixtures/well.yaml");
const WIN = "take bucket\nn\nlower bucket\n";

const playJson = (args, options) => jsonLines(clew(["play", ...args, "--json"], options).stdout);

function fileOf(name, contents) {
  const file = join(tempFolder(), name);
  writeFileSync(file, contents);
  return file;
}

describe("--json", () => {
  test("answers every line as the library does: blank, after the end and after QUIT", () => {
    const lines = ["whistle", "", "take bucket. n", "lower bucket", "look", "quit", "undo", ""];
    const game = createGame(loadStory(well), { seed: 9 });
    const expected = [game.opening, ...lines.map(game.command)];
    for (const reply of expected.slice(-3)) reply.quit = true;
    expect(playJson([WELL, "--seed", "9"], { input: `${lines.join("\r\n")}\r\n` })).toEqual(expected);
    expect(Object.keys(expected[0])).toEqual(["text", "status", "score", "turns", "room", "inventory", "actions"]);
  });

  test("answers each line before the next is sent", async () => {
    const child = startClew(["play", WELL, "--json"]);
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await replies.next()).value);
    expect((await next()).room).toBe("yard");
    child.stdin.write("n\n");
    expect((await next()).room).toBe("well_head");
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("refuses an enormous line, and goes on", () => {
    const replies = playJson([WELL], { input: `${"n. ".repeat(3e6)}\nn\n` });
    expect(replies.map(({ turns }) => turns)).toEqual([0, 0, 1]);
  });
});

describe("in a pipe", () => {
  test("the output is a plain, unwrapped transcript that stops at QUIT", () => {
    const { stdout, stderr, status } = clew(["play", WELL], { input: "take bucket\nquit\nlook\n" });
    expect(stdout).toMatch(/^The village .* behind the forge\.$/m);
    expect(stdout).toMatch(/\n\n> take bucket\nTaken\..*\n\n> quit\n.*score of 5\. Thanks for playing\.\n$/s);
    expect(stdout).not.toContain("\x1b");
    expect([stderr, status]).toEqual(["", 0]);
  });

  test.each(["", "--json"])("a reader that goes away ends the game quietly %s", (option) => {
    const script = `yes look | { "$0" "$1" play "$2" ${option} 2>&1; echo "status $?" >&3; } | head -1 >/dev/null`;
    const args = ["-c", `exec 3>&1; ${script}`, process.execPath, CLEW, WELL];
    expect(execFileSync("sh", args, { env: environment(tempFolder()), encoding: "utf8" })).toBe("status 0\n");
  });

  test("QUIT claims no autosave, as in the library, and no run changes the next", () => {
    const home = tempFolder();
    const lines = ["saves", "n", "restart", "restore autosave", "s", "quit"];
    const run = () => playJson([WELL, "--seed", "1"], { home, input: lines.join("\n") }).slice(1);
    const replies = run();
    expect(replies[3].room).toBe("well_head");
    expect(replies[5].text).not.toContain("autosave");
    expect(replies).toMatchObject(lines.map(createGame(loadStory(well), { seed: 1 }).command));
    expect(run()).toEqual(replies);
  });

  test("a story's control characters are made harmless", () => {
    const story = fileOf("story.yaml", well.replace("A ring of mossy stones.", '"A \\e[2J ring."'));
    const { stdout, stderr } = clew(["play", story], { input: "n\n\x1b[2J\n" });
    expect(stdout + stderr).toContain("[2J");
    expect(stdout + stderr).not.toContain("\x1b");
  });
});

describe("GAME", () => {
  test("is a bundled story, which plays as its file does", () => {
    for (const { name, file } of bundledStories()) {
      const play = (game) => playJson([game, "--seed", "1"], { input: "look\nhelp\n" });
      expect(play(name)).toEqual(play(resolve("stories", file)));
    }
    expect(playJson(["Dungeon"])[0].text).toMatch("DUNGEON");
  });

  test("is a file in any common encoding", () => {
    const file = fileOf("well.yaml", Buffer.from(`\ufeff${well.replaceAll("\n", "\r\n")}`, "utf16le"));
    expect(playJson([file])).toEqual(playJson([WELL]));
  });

  test("is a file rather than a bundled game, but never a folder", () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "maze"), well);
    mkdirSync(join(cwd, "dungeon"));
    expect(playJson(["maze"], { cwd })[0].room).toBe("yard");
    expect(playJson(["dungeon"], { cwd })[0].text).toMatch("DUNGEON");
  });

  test("is found without its ending", () => {
    expect(playJson(["well"], { cwd: resolve("test/cli/fixtures") })).toEqual(playJson([WELL]));
  });

  test.each([
    [["dungon"], "Did you mean dungeon?"],
    [["lost.yaml"], "Cannot read lost.yaml: no such file"],
    [["."], "it is a folder"],
    [[WELL, "--seed", "1.5"], "whole number from 0 to 4294967295"],
    [[WELL, "--seed", "4294967296"], "whole number from 0 to 4294967295"],
    [[WELL, "--restore"], "no saves"],
    [[WELL, "--restore", "cellar"], 'no save called "cellar"'],
    [[WELL, "--restore", "well.yaml"], "not a saved game"],
    [[], "missing required argument"],
  ])("%j is refused with status 2", (args, message) => {
    const result = clew(["play", ...args], { cwd: resolve("test/cli/fixtures") });
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("with an error in it gives the place, and status 1", () => {
    const file = fileOf("bad.yaml", well.replace("north: well_head", "north: wel_head"));
    expect(clew(["play", file])).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("bad.yaml:11:") });
  });
});

describe("saves", () => {
  test("belong to a profile, and outlive the process", () => {
    const home = tempFolder();
    clew(["play", WELL, "--profile", "Zoë B"], { home, input: "take bucket\nsave ../by the well\n" });
    expect(playJson([WELL], { home, input: "restore\n" })[1].text).toMatch("no saves");
    expect(clew(["profile", "use", "ZOË B"], { home }).stdout).toBe("You are now playing as Zoë B.\n");
    expect(playJson([WELL, "--restore"], { home })[0].inventory).toEqual(["bucket"]);
    expect(clew(["profile"], { home }).stdout).toBe("* Zoë B\n");
  });

  test("open from a file made elsewhere, in the right game only", () => {
    const game = createGame(loadStory(well));
    game.command("n");
    const file = fileOf("download.json", game.session.saveFile());
    expect(playJson([WELL, "--restore", file])[0].room).toBe("well_head");
    expect(clew(["play", "dungeon", "--restore", file]).stderr).toBe(
      'That save belongs to another game, "The Well".\n',
    );
  });

  test("of a story with no ifid are found after its title is changed, and other games' are not", () => {
    const home = tempFolder();
    clew(["play", WELL], { home, input: "n\nsave mine\n" });
    clew(["play", "campus"], { home, input: "save college\n" });
    const retitled = fileOf("well.yaml", well.replace("The Well", "The Old Well"));
    const [, listing, restored] = playJson([retitled], { home, input: "saves\nrestore mine~other\n" });
    expect([listing.text.match(/\S+~other/g), restored.room]).toEqual([["mine~other"], "well_head"]);
  });

  test("and scores that cannot be written are reported, and play goes on", () => {
    const { stdout, stderr, status } = clew(["play", WELL], {
      home: fileOf("home", ""),
      cwd: ".",
      input: `save\n${WIN}`,
    });
    expect(stdout).toMatch(/could not be saved.*comes up full/s);
    expect([stderr, status]).toEqual([expect.stringMatching("score could not be recorded"), 0]);
  });
});

test("TRANSCRIPT writes into the working folder", () => {
  const cwd = tempFolder();
  clew(["play", WELL], { cwd, input: "transcript\nn\n" });
  expect(readFileSync(join(cwd, "the-well-transcript.txt"), "utf8")).toMatch(/> n\n.*mossy/s);
});

describe("clew scores", () => {
  test("ranks the players of a game, and leaves out runs with an undo", async () => {
    const home = tempFolder();
    const runs = { Ann: `wait\n${WIN}`, 李: WIN, Cy: `wait\nundo\n${WIN}` };
    const finish = ([name, input]) => {
      const child = startClew(["play", WELL, "--profile", name], { home });
      child.stdin.end(input);
      return once(child, "exit");
    };
    await Promise.all(Object.entries(runs).map(finish));

    expect(clew(["scores"], { home }).stdout.replace(/\d{4}-\d\d-\d\d/g, "DATE")).toBe(
      [
        "The Well",
        "     Player  Score  Turns  Result  Date",
        "  1  李          5      3  won     DATE",
        "  2  Ann         5      4  won     DATE",
        "",
        'Unranked runs are left out: "clew scores --unranked" has them.\n',
      ].join("\n"),
    );
    const players = (...args) =>
      JSON.parse(clew(["scores", "--json", ...args], { home }).stdout).flatMap(({ scores }) =>
        scores.map((row) => row.profile),
      );
    expect(players(WELL, "--unranked")).toEqual(["李", "Ann", "Cy"]);
    expect(players("--profile", "ann")).toEqual(["Ann"]);
    expect(players("--top", "1")).toEqual(["李"]);
    expect(players("maze")).toEqual([]);
  });
});

test("a data folder of version 1 opens whole", () => {
  const home = tempFolder();
  cpSync("test/cli/fixtures/home-1", home, { recursive: true });
  expect(clew(["profile"], { home })).toMatchObject({ stdout: "* Zoë\n", stderr: "" });
  expect(clew(["scores"], { home }).stdout).toMatch(/The Well\n.*\n +1 +Zoë +5 +3 +won/);
  expect(playJson([WELL, "--restore", "at the well"], { home, input: "lower bucket\n" })[1].status).toBe("won");
});

test("with no command and no terminal, clew lists what there is", () => {
  expect(clew([])).toEqual({ status: 0, stdout: expect.stringMatching(/play dungeon.*clew scores/s), stderr: "" });
});
