import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledStories } from "../../scripts/bundled-stories.ts";
import { clew, startClew } from "../support/clew.ts";
import { lighthouse } from "./lighthouse.ts";

const EXAMPLE = /```regtest\n(.*?)```/s.exec(readFileSync("docs/testing.md", "utf8"))[1];

describe("clew test", () => {
  test("the manual's example passes, from the file beside the story, and what it misses is listed", () => {
    const { status, stdout } = lighthouse({ "story.regtest": EXAMPLE }).run("test story.yaml --coverage");
    expect(status).toBe(0);
    expect(stdout).toContain("2 tests passed, with 7 checks.");
    expect(stdout).toContain("1 of 4 rules and 1 of 2 endings");
    expect(stdout).toContain("story.yaml:24: rule not reached: on: swim");
  });

  test("a failure shows the file, the line, the check and what was said", () => {
    const { run } = lighthouse({ "my.tests": "* good\nstorm\n* bad\n> north\nYou pass.\n" });
    const { status, stdout } = run("test story.yaml my.tests");
    expect(status).toBe(1);
    expect(stdout).toMatch(/my\.tests:5: not found: You pass\.\n {2}After "north", the game said:\n {4}.*locked/);
    expect(stdout).toContain("1 of 2 tests failed");
    expect(run("test story.yaml my.tests --only good").status).toBe(0);
    expect(run("test story.yaml my.tests --only other").status).toBe(2);
  });

  test("chance is fixed, and follows --seed", () => {
    const { run } = lighthouse({ "story.regtest": "* a\n> recite\n!code" });
    const code = (options) => /code is (\d+)/.exec(run(`test story.yaml${options}`).stdout)[1];
    expect(code("")).toBe(code(" --seed 1"));
    expect(code("")).not.toBe(code(" --seed 2"));
  });

  test.each([
    ["# nothing yet", "has no tests to run"],
    ["* _part\n> look", "only included"],
    ["* a\n>{include} a", "story.regtest:2: These tests include each other"],
    ["* a\n> recite\n/^(.*.*.*)*x", "story.regtest:3: This regular expression was stopped"],
  ])("%j is an error", (text, message) => {
    const { status, stderr } = lighthouse({ "story.regtest": text }).run("test story.yaml");
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test("with no file of tests, it says how to make one", () => {
    const { status, stderr } = lighthouse().run("test story.yaml");
    expect([status, stderr]).toEqual([2, expect.stringContaining("--record story.regtest")]);
  });

  test("it runs no program and writes only its cache", () => {
    const { home, run } = lighthouse({ "story.regtest": "** interpreter: touch ran\n* a\n> save\nSaved\n> script" });
    expect(run("test story.yaml").status).toBe(0);
    expect(readdirSync(home).sort()).toEqual(["cache", "story.regtest", "story.yaml"]);
  });

  test.each(bundledStories())("the tests of $name pass", ({ name }) => {
    const { status, stdout, stderr } = clew(["test", name]);
    expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
  });
});

describe("clew play --record", () => {
  const RECORD = "play story.yaml --record story.regtest";

  test("a recording passes, through chance, undo, restart and lines that look like syntax", () => {
    const { path, run } = lighthouse();
    run("play story.yaml", "east", "save earlier");
    const game = [
      "roll",
      "roll",
      "undo",
      "recite",
      "",
      "{include} x",
      "saves",
      "e",
      "map",
      "restart",
      "recite",
      "swim",
    ];
    run(RECORD, ...game);
    run(RECORD, "roll", "quit");
    expect(run("test story.yaml")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 tests passed") });
    const text = readFileSync(path("story.regtest"), "utf8");
    expect(text.match(/^>/gm)).toHaveLength(game.length + 2);
    expect(text).toContain("> recite\n/\\* a\n/\\*\\* seed: 2\n/> b\n/# c\n/! d\n//\\(e\nThe code is");
  });

  const EARLIER = "** pre: east\r\n* recording-1\r\n# é\r\n> look\r\nshed";
  test.each([
    ["UTF-8", Buffer.from(EARLIER)],
    ["UTF-16", Buffer.from(`\ufeff${EARLIER}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${EARLIER}`, "utf16le").swap16()],
  ])("it adds to a file in %s, whose own tests and pre commands stay as they are", (_, earlier) => {
    const { path, run } = lighthouse({ "story.regtest": earlier });
    expect(run(RECORD, "north").stderr).toContain('"recording-2"');
    expect(readFileSync(path("story.regtest")).subarray(0, earlier.length)).toEqual(earlier);
    expect(run("test story.yaml")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 tests passed") });
  });

  test("it ends where a test could not follow", () => {
    const { run } = lighthouse();
    run("play story.yaml", "east", "save earlier");
    expect(run(RECORD, "look", "restore earlier", "look").stderr).toContain("The recording has stopped.");
    expect(run("test story.yaml").status).toBe(0);
  });

  test("it survives an edit of the file, and a kill", async () => {
    const { home, path, run } = lighthouse();
    const child = startClew([...RECORD.split(" "), "--json"], { home });
    const answer = (line) => child.stdin.write(`${line}\n`) && once(child.stdout, "data");
    await once(child.stdout, "data");
    await answer("east");
    appendFileSync(path("story.regtest"), "* mine\n> look\nshore\n");
    await answer("open crate");
    child.kill("SIGKILL");
    expect(run("test story.yaml")).toMatchObject({ status: 0, stdout: expect.stringContaining("3 tests passed") });
    expect(readFileSync(path("story.regtest"), "utf8")).toContain("> open crate");
  });

  test("it refuses a file that is not one of tests, and a game that is not a story", () => {
    const { path, run } = lighthouse();
    const story = readFileSync(path("story.yaml"), "utf8");
    expect(run("play story.yaml --record story.yaml", "look").status).toBe(1);
    expect(readFileSync(path("story.yaml"), "utf8")).toBe(story);
    expect([run("play dungeon --record x").status, run(`${RECORD} --restore`).status]).toEqual([2, 2]);
  });
});
