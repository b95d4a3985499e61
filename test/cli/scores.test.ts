import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lighthouse } from "./lighthouse.ts";

const cave = (room: string, description: string): string =>
  `clew: 1\ntitle: The Cave\nrooms: { ${room}: { description: ${description} } }\nrules: [{ on: jump, win: Out. }]\n`;

function caves() {
  const folder = lighthouse({ "ann.yaml": cave("pit", "Wet black rock."), "ben.yaml": cave("den", "A bear snores.") });
  const turnsIn = (line: string): number[][] =>
    JSON.parse(folder.run(`${line} --json`).stdout).map(({ scores }) => scores.map(({ turns }) => turns));
  return { ...folder, turnsIn };
}

test("namesakes have a table each, and each tells of the other's", () => {
  const { run, turnsIn } = caves();
  run("play ann.yaml", "jump");
  run("play ben.yaml", "wait", "jump");
  run("play ann.yaml", "wait", "wait", "jump");
  expect([turnsIn("scores ann.yaml"), turnsIn("scores ben.yaml")]).toEqual([[[1, 3]], [[2]]]);
  expect(turnsIn("scores")).toEqual([[1, 3], [2]]);
  expect(run("scores ben.yaml").stdout).toContain("Another story of this title");
});

test("a story that is given an ifid keeps its table", () => {
  const { run, path, turnsIn } = caves();
  run("play ann.yaml", "jump");
  appendFileSync(path("ann.yaml"), "ifid: 3F0C8A52-6B1D-4E7A-9C44-52D7E0B1A9F3\n");
  run("play ann.yaml", "wait", "jump");
  expect([turnsIn("scores ann.yaml"), turnsIn("scores")]).toEqual([[[1, 2]], [[1, 2]]]);
  expect(run("scores ann.yaml").stdout).not.toContain("Another story");
});

test("so does one whose scores are from 1.0.0", () => {
  const { path, home, turnsIn } = caves();
  cpSync("test/cli/fixtures/home-1", home, { recursive: true });
  writeFileSync(path("well.yaml"), readFileSync("test/cli/fixtures/well.yaml"));
  const before = turnsIn("scores well.yaml");
  appendFileSync(path("well.yaml"), "ifid: ben-1\n");
  expect(before).toHaveLength(1);
  expect(turnsIn("scores well.yaml")).toEqual(before);
});
