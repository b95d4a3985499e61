import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { action, gameFile } from "../author/import/game-file.ts";
import { clew, jsonLines, tempFolder } from "../support/clew.ts";

function folderWith(source) {
  const home = tempFolder();
  writeFileSync(join(home, "small_cave.dat"), source);
  return { home, run: (args, input = "") => clew(args, { home, input }) };
}

test("an imported game is solved, played and mapped", () => {
  const { run } = folderWith(gameFile());
  expect(run(["import", "small_cave.dat"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Wrote small_cave.yaml/),
  });
  const walkthrough = run(["solve", "small_cave.yaml"]).stdout;
  expect(jsonLines(run(["play", "small_cave.yaml", "--json"], walkthrough).stdout).at(-1).status).toBe("won");
  expect(run(["map", "small_cave.yaml"]).stdout).toContain("damp cellar");
});

test("an import replaces an earlier one, but no edited story and not the game", () => {
  const { home, run } = folderWith(gameFile());
  const again = (...more) => run(["import", "small_cave.dat", "-o", "cave.yaml", ...more]).status;
  expect([again(), again()]).toEqual([0, 0]);
  appendFileSync(join(home, "cave.yaml"), "author: Me\n");
  expect(again()).toBe(2);
  expect(readFileSync(join(home, "cave.yaml"), "utf8")).toContain("author: Me");
  expect([again("--force"), again("--force", "-o", "small_cave.dat")]).toEqual([0, 2]);
});

test("without its win named, a game is refused with a list of its endings", () => {
  const { home, run } = folderWith(gameFile([action("TRY", [], [2, 63])], { treasuresNeeded: 0 }));
  expect(run(["import", "small_cave.dat"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/small_cave.dat.*--win.*Two\./s),
  });
  expect(existsSync(join(home, "small_cave.yaml"))).toBe(false);
  expect(run(["import", "small_cave.dat", "--win", "two"]).status).toBe(0);
});
