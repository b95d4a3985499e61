import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { including } from "../../../src/web/studio/files/adding.ts";
import { zipOf } from "../../../src/web/studio/files/zip.ts";
import { OPENING_LIMITS, storiesIn } from "../../../src/web/studio/standalone/opening.ts";

const MAIN = "clew: 1\ninclude: [parts/café.yaml]\nrooms:\n  hall: { image: { file: art/dot.gif, alt: A dot. } }\n";
const PART = "rooms:\n  cellar: {}\n";
const GIF = Buffer.from("GIF89a");
const WHOLE = { "": MAIN, "parts/café.yaml": PART, "art/dot.gif": GIF.toString("base64") };

const blobs = (files) => Object.entries(files).map(([path, content]) => [path, new Blob([content])]);
const open = (files) =>
  storiesIn(blobs(files).map(([path, blob]) => ({ path, size: blob.size, read: async () => blob })));
const zipped = async (files) => Buffer.from(await (await zipOf(blobs(files))).arrayBuffer());

describe("a story is opened whole from", () => {
  it.each([
    ["loose files", async () => ({ "a.yaml": MAIN, "café.yaml": PART, "dot.gif": GIF })],
    ["a folder", async () => ({ "x/a.yaml": MAIN, "x/parts/café.yaml": PART, "x/art/dot.gif": GIF, "x/a.zip": "" })],
    ["names in another case", async () => ({ "x/a.yaml": MAIN, "x/Parts/CAFÉ.yaml": PART, "x/art/DOT.GIF": GIF })],
    [
      "files saved on Windows",
      async () => ({
        "a.yaml": `\uFEFF${MAIN.replaceAll("\n", "\r\n")}`,
        "café.yaml": Buffer.from(`\uFEFF${PART}`, "utf16le"),
        "dot.gif": GIF,
        "Thumbs.db": "\0",
      }),
    ],
    [
      "a Mac's zip",
      async () => ({
        "a.ZIP": await zipped({
          "x/a.yaml": MAIN,
          ["x/parts/café.yaml".normalize("NFD")]: PART,
          "x/art/dot.gif": GIF,
          "__MACOSX/x/._a.yaml": "\0",
        }),
      }),
    ],
    [
      "a zip with backslashes",
      async () => ({ "a.zip": await zipped({ "a.yaml": MAIN, "parts\\café.yaml": PART, "art\\dot.gif": GIF }) }),
    ],
  ])("%s", async (_, files) => {
    expect(await open(await files())).toEqual({ stories: [{ name: "a.yaml", files: WHOLE }], leftOut: [] });
  });
});

it("gives each story in a folder its own files, and says what it left out", async () => {
  const other = "clew: 1\nrooms: { yard: {} }\n";
  const files = { "a.yaml": MAIN, "parts/café.yaml": PART, "art/dot.gif": GIF, "b.yaml": other, "c.png": "text" };
  expect(await open(files)).toEqual({
    stories: [
      { name: "a.yaml", files: WHOLE },
      { name: "b.yaml", files: { "": other } },
    ],
    leftOut: [expect.stringContaining("c.png does not hold a picture")],
  });
});

it("keeps the files of a story with errors, and takes a story that Notepad has renamed", async () => {
  const broken = await open({ "a.yaml": `${MAIN}  [`, "parts/café.yaml": PART, "art/dot.gif": GIF });
  expect(broken.stories[0].files).toEqual({ ...WHOLE, "": `${MAIN}  [` });
  expect((await open({ "a.yaml.txt": MAIN })).stories[0].name).toBe("a.yaml");
});

it.each([
  ["not UTF-8", async () => ({ "a.yaml": Buffer.from(MAIN, "latin1") })],
  ["café.yaml is not UTF-8", async () => ({ "a.yaml": MAIN, "café.yaml": Buffer.from("é", "latin1") })],
  ["limit of 5 MB", async () => ({ "a.yaml": MAIN, "café.yaml": PART, "dot.gif": Buffer.alloc(5_000_001) })],
  ["no story here", async () => ({ "game.html": "<!doctype html>" })],
  ["main file", async () => ({ "a.yaml": PART, "b.yaml": PART })],
  ["not a zip", async () => ({ "a.zip": MAIN })],
  ["damaged", async () => ({ "a.zip": (await zipped({ "a.yaml": MAIN })).subarray(0, 100) })],
  ["damaged", async () => ({ "a.zip": (await zipped({ "a.yaml": MAIN })).fill(7, 90, 92) })],
])("refuses with the words “%s” (%#)", async (cause, files) => {
  await expect(open(await files())).rejects.toMatchObject({ name: "Refusal", message: expect.stringContaining(cause) });
});

it("refuses too much before it reads anything", async () => {
  const unread = (path, size) => ({ path, size, read: () => expect.unreachable() });
  const many = Array.from({ length: OPENING_LIMITS.files + 1 }, (_, at) => unread(`${at}.yaml`, 1));
  await expect(storiesIn(many)).rejects.toThrow("5,000 files");
  await expect(storiesIn([unread("a.yaml", OPENING_LIMITS.bytes + 1)])).rejects.toThrow("100 MB");
});

it.each([
  ["clew: 1 # one\ntitle: T\n", []],
  ["title: T\nclew: 1", []],
  ["# Top\ntitle: T\n", []],
  ["include:\ntitle: T\n", []],
  ["include: []\ntitle: T\n", []],
  ["include: a.yaml # one\ntitle: T\n", ["a.yaml"]],
  ["include: [a.yaml, ]\ntitle: T\n", ["a.yaml"]],
  ["title: T\ninclude:\n  - a.yaml # one", ["a.yaml"]],
  ["include:\n- a.yaml\ntitle: T\n", ["a.yaml"]],
])("a part is included in %j", (text, before) => {
  for (const path of ["new.yaml", "a, b #1.yaml"]) {
    expect(parse(including(text, path))).toEqual({ ...parse(text), include: [...before, path] });
  }
});
