import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../../src/story/diagnostics.ts";
import { LIMITS } from "../../src/story/limits.ts";
import { loadStory, readStory, StoryError } from "../../src/story/load.ts";
import { bare, entity, inWorld, told, withRule } from "./support.ts";

describe("a YAML trap is one error on its line, and the corrected line loads", () => {
  test.each([
    ["say: Room #3 is shut.", 'say: "Room #3 is shut."', "comment"],
    ["say: Press the # key.", 'say: "Press the # key."', "comment"],
    ["say: #1 is shut.", 'say: "#1 is shut."', "comment"],
    ["do: { say: Cold, wet and dark. }", 'do: { say: "Cold, wet and dark." }', "comma"],
    ["do: { say: Room #3 is shut. }", 'do: { say: "Room #3 is shut." }', "comment"],
    ["do: { say: It is {n}., once: true }", 'do: { say: "It is {n}.", once: true }', "braces"],
    ["do: { when: ! alarm, say: Hush. }", "do: { when: not alarm, say: Hush. }", "tag"],
    ["random: [Cold, wet and dark., Hot.]", 'random: ["Cold, wet and dark.", Hot.]', "comma"],
    ["when: ! lamp.lit", "when: not lamp.lit", "tag"],
    ["when: !lamp.lit", "when: not lamp.lit", "tag"],
    ["when: !(alarm or lamp.lit)", "when: not (alarm or lamp.lit)", "tag"],
    ["once: no", "once: false", "true or false"],
    ["set: { alarm: yes }", "set: { alarm: true }", "true"],
    ["set: { n: +1 }", "set: { n: n + 1 }", "whole new value"],
    ["set: { n: -1 }", "set: { n: n - 1 }", "whole new value"],
    ["set: alarm: true", "set: { alarm: true }", "braces"],
    ["say: {the x} is shut.", 'say: "{the x} is shut."', "map"],
    ["say: {code}", 'say: "{code}"', "map"],
    ["do: {the x}", 'do: "{the x}"', "map"],
    ["say: [Click]", 'say: "[Click]"', "list"],
    ["say: [Click] it goes.", 'say: "[Click] it goes."', "list"],
    ["say: You see: a hammer", 'say: "You see: a hammer"', "colon"],
    ["say: It reads:", 'say: "It reads:"', "colon"],
    ['say: "Hello," she says.', `say: '"Hello," she says.'`, "quotation mark"],
    ['say: "Hello', 'say: "Hello"', "never closed"],
    ["say: 'Tis shut.", `say: "'Tis shut."`, "quotation mark"],
    ["say: *click*", 'say: "*click*"', "alias"],
    ["say: &c. and so on", 'say: "&c. and so on"', "anchor"],
    ["say: - Hello.", 'say: "- Hello."', '"-"'],
  ])("%s", (written, corrected, cause) => {
    for (const lineBreak of ["\n", "\r\n"]) {
      const text = withRule("on: rub $x", written, "free: true");
      const { errors } = readStory(text.replaceAll("\n", lineBreak));
      expect(errors).toHaveLength(1);
      expect(text.split("\n")[errors[0].line - 1].trim()).toBe(written);
      expect(errors[0].message).toContain(cause);
      expect(errors[0].fix.split("Write: ")[1]).toBe(corrected);
    }
    expect(readStory(withRule("on: rub $x", corrected))).toMatchObject({ errors: [], warnings: [] });
  });
});

test("a tab is named, with the line indented by spaces", () => {
  expect(told(bare("rooms:\n\thall: {}"))).toEqual([expect.stringMatching(/tab.*Write: {3}hall: \{\}/)]);
});

test("two say keys are joined in the fix", () => {
  expect(told(withRule("on: wait", "say: One.", "say: Two."))).toEqual([
    expect.stringMatching(/twice.*say: "One. Two."/),
  ]);
});

test.each([
  ["rooms:\n  hall: &plain\n    description: Bare.", "anchor"],
  ["rooms:\n  hall: { name: !!str Hall }", "tag"],
  ["rooms:\n  hall: {}\n---\nrooms: {}", "one YAML document"],
  [
    "rooms:\n  hall:\n    name: Hall\n      description: Bare.",
    "description: Bare. | This line has an indentation of 6 spaces, and needs 4",
  ],
  ["rooms:\n  hall:\n    name: Hall\n   description: Bare.", "indentation"],
  ["rooms:\n  hall: { name: Hall\nthings: {}", "never closed"],
  ["rooms:\n  hall:\n    description: This is room\n      #3 of ten.", 'Write: description: "This is room #3 of ten."'],
  ["rooms: { hall: {} }\nauthor:\u00a0Me\nhints: true", "no-break"],
  ["rooms: { hall: {} }\n```", "Markdown fence"],
  ["rooms:\n  hall:\n    name:Hall", "space after the colon"],
  ['rooms:\n  hall: { description: "\\e[2J" }', "U+001B"],
  ["rooms:\n  hall: { description: \u001b }", "U+001B"],
])("refuses %j", (body, cause) => {
  expect(told(bare(body))).toEqual([expect.stringContaining(cause)]);
});

test("real comments pass in silence", () => {
  const room =
    "name: Great Hall # Seen first.\n    description: Bare. # for now\n    dark: false #todo\n    heading: Hall  # short";
  expect(readStory(bare(`rooms:\n  hall:\n    ${room}`))).toMatchObject({ errors: [], warnings: [] });
});

test("a secret keeps its leading zero, and a block scalar loses its last line break", () => {
  const story = loadStory(
    bare("secrets: { pin: { value: 0451 } }\nrooms:\n  hall:\n    description: |\n      a: #1\n      b\n"),
  );
  expect(story.secrets[0].value).toEqual({ text: "0451" });
  expect(entity(story, "hall").description).toEqual(["a: #1\nb"]);
});

test("a BOM, other line breaks and other letter case change nothing", () => {
  const text = withRule(
    "on: take idol",
    "when: not lamp.lit and mood == calm",
    "once: true",
    "say: |",
    "  One",
    "  two",
  );
  const story = loadStory(text);
  expect(loadStory(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(story);
  expect(loadStory(text.replaceAll("\n", "\r"))).toEqual(story);
  const shouted = text.replace(/title|rooms:|north|when.*|true|in: hall/g, (words) => words.toUpperCase());
  expect(loadStory(shouted)).toEqual(story);
});

test("a YAML trap, an unknown key and an unknown id all come in one run", () => {
  const text = bare("rooms:\n  hall:\n    description: A sign: Keep out\n    drak: true\nthings:\n  lamp: { in: hal }");
  expect(readStory(text).errors.map(({ line, fix }) => [line, fix])).toEqual([
    [5, 'Write: description: "A sign: Keep out"'],
    [6, 'Did you mean "dark"?'],
    [8, 'Did you mean "hall"?'],
  ]);
});

test("loadStory throws every error, with its place, line, caret and fix", () => {
  const load = () => loadStory(bare("rooms: { hall: {} }\nstart: hal\nhints: no"), "my.yaml");
  expect(load).toThrow(StoryError);
  expect(load).toThrow(
    'my.yaml:4:8: error: There is no room with the id "hal".\n  4 | start: hal\n    |        ^\n  Did you mean "hall"?\n\nmy.yaml:5:8:',
  );
});

test("a formatted diagnostic holds no control character, and only part of a long line", () => {
  const line = `${"a".repeat(5000)}\u001b[2J\u202e${"b".repeat(5000)}`;
  const shown = formatDiagnostic(
    { line: 1, column: 5001, message: "\u0007", fix: "\u009b" },
    "warning",
    "\u001b.yaml",
    line,
  );
  expect(shown).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(shown.length).toBeLessThan(300);
  const [, source, caret] = shown.split("\n");
  expect(source[caret.indexOf("^")]).toBe("\uFFFD");
});

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");

test.each([
  ["8,000,000 characters", "#".repeat(LIMITS.fileSize + 1)],
  ["more than 64 deep", inWorld(`intro: ${"[".repeat(100_000)}`)],
  ["more than 64 deep", inWorld(`intro:\n${"- ".repeat(100_000)}x`)],
  ["nest 50 deep", withRule("on: wait", `when: ${"(".repeat(51)}alarm${")".repeat(51)}`)],
  ["nest 50 deep", withRule("on: wait", `say: a${"{if alarm}".repeat(10_000)}`)],
  ["1,000 parts", withRule("on: wait", `when: alarm${" or alarm".repeat(10_000)}`)],
  ["500 blocks", withRule("on: wait", `first: [${"A., ".repeat(501)}]`)],
  ["32 words", withRule(`on: say${" a".repeat(32)}`)],
  ["1,000 commands", withRule(`on: say${" a|b".repeat(30)}`)],
  ["1,000,000,000", withRule("on: wait", "when: n < 1000000001")],
  ["1,000,000,000", withRule("on: wait", "score: -1000000001")],
  ["from 1 to 9", bare("rooms: { hall: {} }\nsecrets: { code: { digits: 10 } }")],
  ["100 secrets", bare(`rooms: { hall: {} }\nsecrets:\n${times(101, (n) => `  s${n}: { digits: 1 }\n`)}`)],
  ["500 values", bare(`rooms: { hall: {} }\nvars: { c: { values: [${times(501, (n) => `v${n},`)}] } }`)],
  ["nested 100 deep", bare(`rooms: { t0: {} }\nthings:\n${times(101, (n) => `  t${n + 1}: { in: t${n} }\n`)}`)],
])("refuses a story past the limit of %s", (limit, text) => {
  expect(readStory(text).errors.map(({ message }) => message)).toEqual([expect.stringContaining(limit)]);
});

test("reading stops after the most errors, and says so", () => {
  const { errors } = readStory(bare(`rooms:\n${times(1000, (n) => `  r${n}: { dark: q }\n`)}`));
  expect(errors).toHaveLength(LIMITS.diagnostics + 1);
  expect(errors.at(-1).message).toContain("the rest are not shown");
});
