import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bundledStories } from "../../scripts/bundled-stories.ts";
import { generatedFiles } from "../../scripts/story-files/contents.ts";
import { RESERVED_WORDS } from "../../src/story/compile/draft.ts";
import { KEYS } from "../../src/story/keys.ts";
import { figure, LIMITS } from "../../src/story/limits.ts";
import { readStory } from "../../src/story/load.ts";
import { bare, withRule } from "./support.ts";

const unpadded = (markdown) => markdown.replace(/ +\|/g, " |").replace(/ ?-{3,} ?/g, "---");
const read = (path) => unpadded(readFileSync(path, "utf8"));
const reference = read("docs/story-reference.md") + read("docs/story-rules.md");
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read("story.schema.json")));

test.each(Object.entries(generatedFiles()))(
  "%s is current; if not, run: npx tsx scripts/story-files.ts",
  (path, contents) => {
    expect(read(path)).toBe(unpadded(contents));
  },
);

test("the schema accepts the bundled stories", () => {
  for (const text of bundledStories().map(({ file }) => read(`stories/${file}`))) {
    fitsSchema(parse(text));
    expect(fitsSchema.errors).toBeNull();
  }
});

test.each([
  bare(""),
  bare("rooms: { hall: { descripton: Bare. } }"),
  bare("rooms: { hall: { exits: { n: hall } } }"),
  bare("rooms: { hall: {} }\nthings: { box: { open: no } }"),
  withRule("on: wait", "first: [{ weight: 2 }]"),
])("the schema refuses what the compiler refuses: %#", (text) => {
  expect(readStory(text).story).toBeNull();
  expect(fitsSchema(parse(text))).toBe(false);
});

test("the reference names every key and reserved word, and states every limit", () => {
  for (const word of [...Object.values(KEYS).flatMap(Object.keys), ...RESERVED_WORDS]) {
    expect(reference).toMatch(new RegExp(`\`[^\`\\n]*\\b${word}[\`:]`));
  }
  const table = reference.slice(reference.indexOf("## Limits"), reference.indexOf("# Rules and text"));
  expect([...table.matchAll(/\| ([\d,]+) \|$/gm)].map(([, stated]) => stated)).toEqual(
    Object.values(LIMITS).map(figure),
  );
});
