import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { clew, tempFolder } from "../support/clew.ts";
import { openEditor } from "./editor/author.ts";

const [MAIN, CELLAR] = Array.from(
  readFileSync("docs/recipes.md", "utf8").matchAll(/```text\n(# (?:manor|parts\/cellar).yaml\n.*?)```/gs),
  ([, text]) => text,
);

/** The recipe, in a folder below the working one. */
function manor() {
  const home = tempFolder();
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  };
  write("game/manor.yaml", MAIN);
  write("game/parts/cellar.yaml", CELLAR);
  const run = (command: string, ...more: string[]) =>
    clew([command, "game/manor.yaml", ...more], { home, input: "d\ntake gem\n" });
  return { home, write, run };
}

test("the recipe is proved, and play follows a change to a part", () => {
  const { home, write, run } = manor();
  expect(run("check").status).toBe(0);
  expect(run("play").stdout).toContain("You are rich.");
  write("game/parts/cellar.yaml", CELLAR.replace("rich", "poor"));
  expect(run("play").stdout).toContain("You are poor.");
  run("export");
  const [, packed] = /id="game">(.*?)</.exec(readFileSync(join(home, "manor.html"), "utf8")) ?? [];
  expect(gunzipSync(Buffer.from(packed, "base64")).toString()).toContain("You are poor.");
});

test("check and coverage point into the part", () => {
  const { write, run } = manor();
  write("game/parts/cellar.yaml", `${CELLAR}  - { on: kick gem, move: { gem: nowhere } }\n`);
  expect(run("check").stdout).toMatch(/^game\/parts\/cellar.yaml:8:5: dead end: .*\n {2}8 \| {3}- \{ on: kick gem/m);
  write("game/manor.regtest", "* win\n> d\n> take gem\nrich\n");
  expect(run("test", "--coverage").stdout).toContain("game/parts/cellar.yaml:8: rule not reached");
});

test("a link may not lead out of the folder, even once the story is cached", () => {
  const { home, write, run } = manor();
  write("outside/cellar.yaml", CELLAR);
  symlinkSync(join(home, "game/parts"), join(home, "game/near"));
  write("game/manor.yaml", MAIN.replace("[parts", "[near"));
  expect(run("play").status).toBe(0);
  rmSync(join(home, "game/parts"), { recursive: true });
  symlinkSync(join(home, "outside"), join(home, "game/parts"));
  expect(run("play")).toMatchObject({ status: 1, stderr: expect.stringContaining("leads out of the story's folder") });
});

test("the guided editor shows a part's rooms, notices a change to it, and writes and undoes its own there", async () => {
  const { home, write } = manor();
  const author = openEditor(["edit", "game/manor.yaml"], { home });
  await author.choose("Change something", "Rooms");
  expect(author.screen()).toContain("cellar");
  write("game/parts/cellar.yaml", CELLAR.replace("cellar: {}", "cellar: { name: Crypt }"));
  await author.choose("hall");
  expect(author.screen()).toContain("Another program has changed");
  await author.back();
  await author.choose("Crypt", "It is dark");
  const read = (name: string) => readFileSync(join(home, "game", name), "utf8");
  expect([read("manor.yaml"), read("parts/cellar.yaml")]).toEqual([MAIN, expect.stringContaining("Crypt, dark: true")]);
  await author.back(3);
  await author.choose("Undo");
  expect(read("parts/cellar.yaml")).toContain("{ name: Crypt }");
});
