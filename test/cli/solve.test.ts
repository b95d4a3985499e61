import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CASKET, DICE, HEAD, LONG_WAY, SAFE, treasureHunt, vault, WELL } from "../prover/planner/stories.ts";
import { clew, jsonLines, tempFolder } from "../support/clew.ts";

function run(command, yaml, options = [], input = "", tests = undefined) {
  const home = tempFolder();
  writeFileSync(join(home, "story.yaml"), HEAD + yaml);
  if (tests) writeFileSync(join(home, "story.regtest"), tests);
  return clew([command, "story.yaml", ...options], { home, input });
}

test("prints only commands, which win under the seed", () => {
  const { status, stdout, stderr } = clew(["solve", "escape-room", "--seed", "7"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/--seed 7\.\nThe clue to the secret code leaves \d+ candidates/);
  expect(stdout.indexOf("wear glasses")).toBeLessThan(stdout.search(/\d{4}/));
  const replies = jsonLines(clew(["play", "escape-room", "--seed", "7", "--json"], { input: stdout }).stdout);
  expect(replies.findIndex((reply) => reply.status === "won")).toBe(replies.length - 1);
});

test("has no notes on a story without chance", () => {
  expect(run("solve", WELL)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["no win", CASKET, [], "the casket is locked, and its key is inside it"],
  ["no clue", vault("nothing"), [], "can be won only by guessing the secret code (line 4)"],
  ["no luck", DICE, ["--seed", "1"], "cannot be won with the luck of seed 1"],
])("exits with 1 where there is %s", (_, yaml, options, reason) => {
  expect(run("solve", yaml, options)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});

test("exits with 3 when time runs out, and with 2 for a limit that is none", () => {
  const hurried = run("solve", treasureHunt(30, 8, 3), ["--time-limit", "0.001"]);
  expect(hurried).toEqual({ status: 3, stdout: "", stderr: expect.stringContaining("Undecided") });
  expect(run("solve", WELL, ["--time-limit", "soon"]).status).toBe(2);
});

test("clew play gives hints", () => {
  expect(run("play", WELL, [], "e\nhint\nhint\n").stdout).toContain("Think about the file.");
});

test("a transcript test that wins is the route for solve and HINT, and a faulty one is passed over", () => {
  const safe = SAFE.replace("{ digits: 4 }", "{ value: 1234 }");
  const typed = ["read memo then go north", "twist", "undo", ...LONG_WAY, "dial 1234"];
  const tests = `* loses\n> south\n* wins\n${typed.map((line) => `> ${line}\n`).join("")}`;
  expect(run("solve", safe, [], "", tests).stdout).toContain(`${LONG_WAY.join("\n")}\ndial 1234\n`);
  expect(run("play", safe, [], "read memo\nnorth\nhint\nhint\n", tests).stdout).toContain("“twist”");
  expect(run("solve", WELL, [], "", "* broken\n>{include} nothing\n")).toMatchObject({ status: 0, stderr: "" });
});
