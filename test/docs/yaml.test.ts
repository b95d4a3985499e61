/** The manual's YAML. The tutorial's and the recipes' stories are also played, in test/stories/. */

import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { KEYS } from "../../src/story/keys.ts";
import { readStory } from "../../src/story/load.ts";
import { inWorld } from "../story/support.ts";

const FENCED = /^```(\w*)\n(.*?)^```$/gms;
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readFileSync("story.schema.json", "utf8")));
const pages = readdirSync("docs")
  .filter((file) => file.endsWith(".md") && !["tutorial.md", "story-messages.md"].includes(file))
  .map((file) => [file, readFileSync(`docs/${file}`, "utf8")]);

const NAMED = ["bell", "mallet", "door", "locked_door", "open_door", "waechter"];

/** A whole story as it is, and a part of one in a world that has all that it names. */
function storyOf(yaml: string): string {
  if (yaml.startsWith("clew:")) return yaml;
  const whole = yaml.startsWith("- ") ? `rules:\n${yaml}` : yaml;
  const things = NAMED.filter((id) => new RegExp(`\\b${id}\\b`).test(yaml)).map((id) => `  ${id}: { in: hall }\n`);
  return inWorld(whole).replace("things:\n", `things:\n${things.join("")}`);
}

const blocks = pages.flatMap(([file, text]) =>
  [...text.matchAll(FENCED)].flatMap(([, language, yaml]) => (language === "yaml" ? [[file, yaml]] : [])),
);

test.each(blocks)("an example in %s loads with no warning, and fits the schema (%#)", (_, yaml) => {
  expect(readStory(storyOf(yaml))).toMatchObject({ errors: [], warnings: [] });
  fitsSchema(parse(storyOf(yaml)));
  expect(fitsSchema.errors).toBeNull();
});

test("each key that a sentence shows with a value can have that value somewhere", () => {
  const keys = new Set(Object.values(KEYS).flatMap(Object.keys));
  const spans = pages.flatMap(([, text]) => {
    const sentences = text.replace(FENCED, "").replace(/^\|.*/gm, "");
    return [...sentences.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
  });
  const shown = spans.filter((span) => keys.has(/^(?:\{ )?(\w+): [^…]*$/.exec(span)?.[1]));
  const placesFor = (part: object): object[] => [
    part,
    { rooms: { hall: part } },
    { rooms: { hall: { exits: { north: part } } } },
    { rules: [{ on: "wait", ...part }] },
    ...["things", "secrets", "liquids"].map((section) => ({ [section]: { it: part } })),
  ];
  const fits = (span: string) =>
    placesFor(parse(span.startsWith("{") ? span : `{ ${span} }`)).some((place) =>
      fitsSchema({ clew: 1, title: "Test", rooms: { hall: {} }, ...place }),
    );
  expect(shown.length).toBeGreaterThan(50);
  expect(shown.filter((span) => !fits(span))).toEqual([]);
});
