import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines } from "../support/clew.ts";
import { lighthouse } from "./lighthouse.ts";

test("it draws the whole story", () => {
  const { status, stdout } = lighthouse().run("map story.yaml");
  expect(status).toBe(0);
  expect(stdout).toContain("║   shore   ╟───┤ shed │");
  expect(stdout).toContain("shed: crate (brass key), matches");
});

test("-o writes SVG or text, and leaves nothing else behind", () => {
  const { home, path, run } = lighthouse({ "map.svg": "an earlier map" });
  expect([run("map story.yaml -o map.svg").status, run("map story.yaml -o map.txt").status]).toEqual([0, 0]);
  expect(readFileSync(path("map.svg"), "utf8")).toMatch(/^<svg xmlns=.*data-room="lamp_room".*<\/svg>\n$/);
  expect(readFileSync(path("map.txt"), "utf8")).toContain("lamp room");
  expect(readdirSync(home).sort()).toEqual(["cache", "map.svg", "map.txt", "story.yaml"]);
});

test("-o never writes over a story, under any name", () => {
  const { path, run } = lighthouse({ "other.yaml": "clew: 1" });
  const before = readFileSync(path("story.yaml"), "utf8");
  symlinkSync(path("story.yaml"), path("soft.svg"));
  linkSync(path("story.yaml"), path("hard.svg"));
  for (const name of ["./story.yaml", "soft.svg", "hard.svg"]) {
    expect(run(`map story.yaml -o ${name}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("itself") });
  }
  expect(run("map story.yaml -o other.yaml")).toMatchObject({ status: 2, stderr: expect.stringContaining(".svg") });
  expect(readFileSync(path("story.yaml"), "utf8")).toBe(before);
});

test("a faulty story gets status 1, and a missing one 2", () => {
  const { run } = lighthouse({ "bad.yaml": "clew: 1\ntitle: Bad\nrooms: { a: { exits: { north: b } } }" });
  expect([run("map bad.yaml").status, run("map none.yaml").status]).toEqual([1, 2]);
});

test("MAP shows what was seen, also in a later sitting", () => {
  const { run } = lighthouse();
  run("play story.yaml", "east", "save");
  const [, { text }] = jsonLines(run("play story.yaml --json --restore", "map").stdout);
  expect(text).toContain("│ shore ├───╢ shed ║");
  expect(text).not.toMatch(/lamp|key/);
});
