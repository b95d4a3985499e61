import { appendFileSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lighthouse } from "./lighthouse.ts";

const IFID =
  /<meta prefix="ifiction: http:\/\/babel.ifarchive.org\/protocol\/iFiction\/" property="ifiction:ifid" content="(.*)">/;

test.each(["escape-room", "katacombs", "campus", "dungeon", "maze"])("%s exports as one file under 300 kB", (name) => {
  const { run, path, home } = lighthouse();
  expect(run(`export ${name}`)).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(home).sort()).toEqual([`${name}.html`, "story.yaml"].sort());
  expect(readFileSync(path(`${name}.html`)).length).toBeLessThan(300_000);
});

test("a bundled story in several files exports as one file under 400 kB", () => {
  const { run, path, home } = lighthouse();
  expect(run("export gone-away")).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(home).sort()).toEqual(["gone-away.html", "story.yaml"]);
  expect(readFileSync(path("gone-away.html")).length).toBeLessThan(400_000);
});

test("a page carries the story's IFID", () => {
  const { run, path } = lighthouse();
  expect(run("export escape-room -o room.html").stdout).not.toContain("ifid");
  expect(IFID.exec(readFileSync(path("room.html"), "utf8"))[1]).toBe("821CDDA7-A4AE-49BC-AA45-6F0C1A357E44");
});

test("a story without an IFID gets the same one at every export, and advice to state it", () => {
  const { run, path } = lighthouse();
  const ifid = () => {
    const [, advised] = /^ifid: (.*)$/m.exec(run("export story.yaml").stdout);
    expect(IFID.exec(readFileSync(path("story.html"), "utf8"))[1]).toBe(advised);
    return advised;
  };
  const first = ifid();
  expect(first).toMatch(/^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$/);
  writeFileSync(path("story.yaml"), readFileSync(path("story.yaml"), "utf8").replace("an hour", "a day"));
  expect(ifid()).toBe(first);
});

test("adding the advised IFID keeps the terminal's saves, and a namesake never has them", () => {
  const { run, path } = lighthouse({ "other.yaml": "clew: 1\ntitle: The Lighthouse\nrooms: { shore: {}, sea: {} }\n" });
  run("play story.yaml", "east", "save shed");
  expect(run("play other.yaml", "saves").stdout).toContain("There are no saves of this game.");

  appendFileSync(path("story.yaml"), /^ifid: .*\n/m.exec(run("export story.yaml").stdout)[0]);
  expect(run("play story.yaml --restore shed", "save later", "saves").stdout).toMatch(
    /later: turn 1.*\n +shed: turn 1/,
  );
});

test("the story is never written over, under any name", () => {
  const { run, path } = lighthouse();
  const story = readFileSync(path("story.yaml"), "utf8");
  linkSync(path("story.yaml"), path("hard.html"));
  symlinkSync(path("story.yaml"), path("soft.html"));
  for (const words of [
    "story.yaml -o ./story.yaml",
    "story.yaml -o hard.html",
    "story.yaml -o soft.html",
    "hard.html",
  ]) {
    expect(run(`export ${words}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("the story itself") });
  }
  expect(run("export maze -o story.yaml")).toMatchObject({ status: 2, stderr: expect.stringContaining(".html") });
  expect(readFileSync(path("story.yaml"), "utf8")).toBe(story);
});

test("a faulty story leaves the earlier page as it was", () => {
  const { run, path } = lighthouse({
    "bad.yaml": "clew: 1\ntitle: Bad\nrooms: { a: { exits: { north: b } } }\n",
    "bad.html": "earlier",
  });
  expect(run("export bad.yaml")).toMatchObject({ status: 1, stderr: expect.stringContaining("bad.yaml:3") });
  expect(readFileSync(path("bad.html"), "utf8")).toBe("earlier");
});

test("a story whose opening never ends is neither exported nor solved, and says why in play", () => {
  const { run, path, home } = lighthouse();
  const rules = "[{ after: arrive a, move: { player: b } }, { after: arrive b, move: { player: a } }]";
  writeFileSync(
    path("story.yaml"),
    `clew: 1\nintro: { move: { player: b } }\nrooms: { a: {}, b: {} }\nrules: ${rules}\n`,
  );
  for (const command of ["export", "solve"]) {
    const { status, stderr } = run(`${command} story.yaml`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^The story cannot start.*line 4.*without end/)]);
  }
  expect(readdirSync(home)).not.toContain("story.html");
  expect(run("play story.yaml")).toMatchObject({ stderr: "", stdout: expect.stringMatching(/line 4.*without end/) });
});

test("a story that can't be won is exported with a warning, and one that can with none", () => {
  const { run, path } = lighthouse({
    "lost.yaml": "clew: 1\nrooms: { a: {}, b: {} }\nrules: { after: arrive b, win: Won. }\n",
  });
  expect(run("export lost.yaml")).toMatchObject({ status: 0, stderr: expect.stringContaining("cannot be won") });
  expect(readFileSync(path("lost.html"), "utf8")).toContain("<!doctype html>");
  expect(run("export story.yaml")).toMatchObject({ status: 0, stderr: "" });
});
