import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { addRoom, addThing, connect, editAmong, outline, remove } from "../../src/author/edit/index.ts";
import { prove } from "../../src/prover/prove.ts";
import type { ReadFile } from "../../src/story/files.ts";
import { loadStory, readStory } from "../../src/story/load.ts";
import { declaredIn } from "../../src/web/studio/source/suggestions.ts";

const MAIN = `clew: 1
include: [parts/cellar.yaml]
rooms:
  hall: { exits: { down: cellar } }
things:
  lamp: { in: hall }
rules:
  - { on: sing, say: Main. }
`;
const CELLAR = `rooms:
  cellar: { description: "{if has lamp}Lit.{end}" }
things:
  gem: { in: cellar }
rules:
  - { on: sing, say: Part. }
  - { after: take gem, win: Rich. }
`;

const among =
  (files: Record<string, string>): ReadFile =>
  (path) => {
    if (!Object.hasOwn(files, path)) throw new Error(`There is no ${path}.`);
    return files[path];
  };
const withCellar = (text = CELLAR) => among({ "parts/cellar.yaml": text });
const errorsOf = (main: string, cellar = CELLAR) =>
  readStory(main, withCellar(cellar)).errors.map(
    ({ file = "main", line, column, message, fix }) => `${file}:${line}:${column} ${message} ${fix}`,
  );

test("parts mean what they would at the end of each section", () => {
  const [main, part] = [parse(MAIN), parse(CELLAR)];
  const whole = {
    clew: 1,
    rooms: { ...main.rooms, ...part.rooms },
    things: { ...main.things, ...part.things },
    rules: [...main.rules, ...part.rules],
  };
  const meaning = (story: object) =>
    JSON.stringify(story, (key, value) => (/^(at|parts)$/.test(key) ? undefined : value));
  expect(meaning(loadStory(MAIN, "main", withCellar()))).toBe(meaning(loadStory(JSON.stringify(whole))));
});

test("the schema accepts a main file and a part", () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readFileSync("story.schema.json", "utf8")));
  expect([MAIN, CELLAR, "clew: 1\ninclude: a.yaml", `title: T\n${CELLAR}`].map((text) => fits(parse(text)))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  [CELLAR.replace("in: cellar", "in: celar"), /^parts\/cellar.yaml:4:14 .*Did you mean "cellar"/],
  [`\uFEFF${CELLAR.replace("has lamp", "has lamb").replaceAll("\n", "\r\n")}`, /^parts\/cellar.yaml:2:35 /],
  [CELLAR.replace("  gem", "\tgem"), /^parts\/cellar.yaml:4:1 .*tab/],
  [CELLAR.replace("Part.", "Well, now."), /^parts\/cellar.yaml:6:22 .*Write: - \{ on: sing, say: "Well, now." \}/],
  [CELLAR.replace("things:", "things:\n  Lamp: {}"), /^parts\/cellar.yaml:4:3 .*line 6 of the main file has it too/],
  [`${CELLAR}vars: { hall: false }`, /^parts\/cellar.yaml:8:9 .*taken by the room on line 4 of the main file/],
  [`${CELLAR}title: Mine`, /^parts\/cellar.yaml:8:1 .*Move it to the main file/],
  [`${CELLAR}include: [more.yaml]`, /^parts\/cellar.yaml:8:1 .*Move it to the main file/],
  [`${CELLAR}timer: {}`, /^parts\/cellar.yaml:8:1 .*Did you mean "timers"/],
  [`clew: 1\n${CELLAR}`, /^parts\/cellar.yaml:1:1 .*remove the line/],
  [`${CELLAR}#${"x".repeat(7_999_800)}`, /^main:2:11 .*in all its files together/],
])("a fault in a part is told once, with its file: %#", (cellar, error) => {
  expect(errorsOf(MAIN, cellar)).toEqual([expect.stringMatching(error)]);
});

test.each([
  ["../cellar.yaml", /outside the story's folder/],
  ["parts/../../cellar.yaml", /outside/],
  ["/cellar.yaml", /outside/],
  ["C:/cellar.yaml", /outside/],
  ["parts\\cellar.yaml", /every system/],
  [".private/cellar.yaml", /hidden/],
  ["notes.txt", /must end in one of: .yaml, .yml/],
  ["gone.yaml", /There is no gone.yaml/],
  ["parts/cellar.yaml, ./parts/cellar.yaml", /included twice/],
  [Array.from({ length: 201 }, (_, at) => `${at}.yaml`).join(), /200 files at most/],
])("a path is refused where it is written: %#", (path, error) => {
  const errors = errorsOf(MAIN.replace("parts/cellar.yaml", path));
  expect(errors).toEqual([expect.stringMatching(error)]);
  expect(errors[0]).toMatch(/^main:2:/);
});

test("without a folder, a story says why it can't have parts", () => {
  expect(() => loadStory(MAIN)).toThrow(/no folder to read this file from/);
});

test("a proof names the file, in its findings and in its sentences", () => {
  const proofWith = (rules: string) =>
    prove(loadStory(MAIN, "main", withCellar(CELLAR.replace("  - { on: sing, say: Part. }", rules))));
  const file = "parts/cellar.yaml";
  expect(proofWith("  - { on: kick gem, move: { gem: nowhere } }").deadEnds).toMatchObject([{ file, line: 6 }]);
  expect(proofWith("  - { on: dance, when: false, say: No. }").warnings).toContainEqual(
    expect.objectContaining({ file, line: 6 }),
  );
  expect(proofWith("  - { on: take gem, say: No. }").summary.join()).toContain(`The rule on line 6 of ${file}`);
  expect(proofWith("  - { on: spin, run: spin }").errors[0]).toMatchObject({
    file,
    message: expect.stringContaining(`line 6 of ${file}`),
  });
});

test("completion knows the ids of the parts", () => {
  expect(declaredIn(MAIN, readStory(MAIN, withCellar()))).toContainEqual({ id: "gem", kind: "thing" });
});

describe("an edit", () => {
  editAmong(withCellar());

  test("sees the whole story, and adds to the main file", () => {
    expect(outline(MAIN).rooms.map(({ id }) => id)).toEqual(["hall", "cellar"]);
    expect(addThing(MAIN, "Rope", { in: "cellar" }).text).toMatch(
      /lamp: \{ in: hall \}\n {2}rope:.*in: cellar.*\nrules:/s,
    );
    expect(connect(MAIN, "hall", "east", "cellar", { oneWay: true }).text).not.toContain("gem");
  });

  test("is written to the part that it changes", () => {
    expect(remove(MAIN, "gem")).toMatchObject({
      text: MAIN,
      parts: { "parts/cellar.yaml": expect.not.stringContaining("gem") },
    });
  });

  test("leaves the start where it was, when the main file gets its first room", () => {
    editAmong(withCellar("rooms: { cellar: {} }"));
    expect(outline(addRoom("clew: 1\ninclude: parts/cellar.yaml\n", "Attic").text).start).toBe("cellar");
  });
});
