import { expect, test } from "vitest";
import { editAmong } from "../../src/author/edit/index.ts";
import { mediaKeysIn } from "../../src/core/styled.ts";
import { StoryGame } from "../../src/engine/index.ts";
import { prove } from "../../src/prover/prove.ts";
import { Catalogue } from "../../src/server/catalogue.ts";
import type { ReadFile } from "../../src/story/files.ts";
import { loadStory, readStory } from "../../src/story/load.ts";
import { suggestionsAt } from "../../src/web/studio/source/suggestions.ts";
import { listed } from "../author/forms/support.ts";
import { TOWER, TOWER_FILES, wave } from "../support/illustrated.ts";

const FILES: Record<string, Buffer> = { ...TOWER_FILES, "fake.png": Buffer.from("<svg/>"), "long.wav": wave(626) };
const LARGE = wave(600);
const readFile: ReadFile = (path, encoding) =>
  (FILES[path] ?? (path.startsWith("large") ? LARGE : wave(0))).toString(encoding);
const load = (text = TOWER) => loadStory(text, "tower.yaml", readFile);
const told = (text: string) => {
  const { errors, warnings } = readStory(text, readFile);
  return [...errors, ...warnings].map(({ message, fix }) => `${message} ${fix}`);
};

test("the recipe is proved, holds each file once, and plays as words", () => {
  const story = load();
  expect(told(TOWER)).toEqual([]);
  expect(prove(story)).toMatchObject({ winnable: true, complete: true, deadEnds: [], warnings: [] });
  expect(Object.keys(story.media ?? {})).toHaveLength(2);
  const game = new StoryGame(story);
  expect(game.start(1)).toMatch(/^belfry\n\[The town lies far below.\]\nWind comes/);
  expect(game.command("ring bell").text).toBe("[The bell booms.]");
});

test("a thing's picture is marked for a page, in capitals too", () => {
  const story = load(`${TOWER.replace("fixed: true", "image: { file: tower.png, alt: Bronze. }")}uppercase: true`);
  const game = new StoryGame(story);
  game.isStyled = true;
  game.start(1);
  const { text, styled = "" } = game.reply(game.command("x bell").text);
  expect([text, mediaKeysIn(styled)]).toEqual(["[BRONZE.]", [story.cover?.key]]);
});

test("a server's blurb passes over a picture", () => {
  const [, , tower] = new Catalogue([{ name: "tower", story: load() }]).entries(0);
  expect(tower.blurb).toMatch(/^belfry Wind comes/);
});

test.each([
  ["file: tower.png, alt: A tower", "file: fake.png, alt: A tower", /does not hold what a .png file holds/],
  ["file: tower.png, alt: A tower", "file: tower.bmp, alt: A tower", /must end in one of: .png, .jpg/],
  ["file: bell.wav", "file: tower.png", /must end in one of: .mp3/],
  ["file: bell.wav", "file: ../bell.wav", /outside the story's folder/],
  ["file: bell.wav", 'file: "https://clew.invalid/bell.wav"', /outside the story's folder/],
  ["file: bell.wav", "file: long.wav", /5 MB at most/],
  [", alt: The bell booms.", "", /needs a "file", and "alt".*For example/],
  ["{ file: bell.wav, alt: The bell booms. }", "bell.wav", /For example: \{ file: bell.mp3/],
  ['"#101820"', '"url(a.png)"', /three or six hexadecimal digits/],
  ['paper: "#101820", ', "", /both "paper" and "ink"/],
  ['"#f2b84b"', '"#123"', /hard to read/],
  [/style: .*/, "style:\n  paper: #fff\n  ink: '#000'", /start of a comment/],
  [/style: .*/, "style: page.css", /For example: style: \{ font/],
])("a slip is explained: %#", (right, wrong, message) => {
  expect(told(TOWER.replace(right, wrong))).toEqual([expect.stringMatching(message)]);
});

test.each([
  ["large", 4, /16 MB in all/],
  ["small", 500, /500 pictures and sounds at most/],
])("too many %s files are refused", (name, count, message) => {
  const blocks = Array.from({ length: count }, (_, at) => `  - sound: { file: ${name}${at}.wav, alt: Hush. }\n`);
  expect(told(`${TOWER}each_turn:\n${blocks.join("")}`)).toEqual([expect.stringMatching(message)]);
});

test("the editors leave a rule with a sound to be changed by hand, and the studio offers the keys", () => {
  editAmong(readFile);
  expect(listed(TOWER, "Rules")[0].label).toContain("play a sound: bell.wav");
  const offered = (line: string) => suggestionsAt([line], []).map(({ label }) => label);
  expect([offered("cover: { "), offered("style: { font: ")]).toEqual([
    ["file", "alt"],
    ["serif", "sans", "mono"],
  ]);
});

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${inside}</svg>`;
const withPicture = (bytes) =>
  readStory("clew: 1\nrooms: { hall: { image: { file: Hall.SVG, alt: A hall. } } }", (_, encoding) =>
    Buffer.from(bytes).toString(encoding),
  );

test.each([
  svg('<use href="#a" style="fill: url(&quot;#b&quot;)"/><image xlink:href="data:image/png;base64,AAAA"/>'),
  `\uFEFF<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">${svg("<text>Caf\u00e9 one = 1</text>")}`,
  Buffer.from(`\uFEFF${svg("")}`, "utf16le"),
])("an SVG picture that stands alone is taken: %#", (bytes) => {
  expect(Object.values(withPicture(bytes).story?.media ?? {})).toEqual([
    expect.stringMatching(/^data:image\/svg\+xml;/),
  ]);
});

test.each([
  [svg("<script>1</script>"), /holds a script/],
  [svg('<g\nonload="1"/>'), /holds a script/],
  [Buffer.from(`\uFEFF${svg("<script>1</script>")}`, "utf16le"), /holds a script/],
  [svg("<foreignObject/>"), /holds HTML/],
  [svg('<image href="photo.png"/>'), /outside itself/],
  [svg("<style>@import 'fonts.css';</style>"), /outside itself/],
  [svg('<g fill="&#117;rl( other.svg#a)"/>'), /outside itself/],
  [`<!DOCTYPE svg [<!ENTITY a "b">]>${svg("")}`, /declares entities/],
  ['<svg viewBox="0 0 9 9"></svg>', /lacks the namespace/],
  ["<html></html>", /does not hold/],
])("an SVG picture that does not is refused: %#", (bytes, message) => {
  expect(withPicture(bytes).errors).toEqual([expect.objectContaining({ message: expect.stringMatching(message) })]);
});
