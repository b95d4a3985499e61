import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDiagnostic } from "../../src/story/diagnostics.ts";
import { readStory } from "../../src/story/load.ts";
import { withRule } from "./support.ts";

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 250) };
const NAMES =
  "lamp hall gate n mood calm mooring code fuse x w here player nowhere score true 0 7 __proto__ é 😀".split(" ");
const OPERATORS =
  `and or not has sees visited in == != < >= + - ( ) . .lit .open .dark .key .number .length .digits " ! =`.split(" ");
const soup = (pieces, maxLength = 7) =>
  fc
    .tuple(fc.array(fc.constantFrom(...pieces), { maxLength }), fc.constantFrom(" ", ""))
    .map(([parts, gap]) => parts.join(gap));

/** A story that is plain JSON, or errors that point into the file; never both, and never an exception. */
function expectAnAnswer(text) {
  const { story, errors, warnings, references } = readStory(text);
  expect(story === null).toBe(errors.length > 0);
  expect(JSON.parse(JSON.stringify(story))).toEqual(story);
  const lines = text.split(/\r\n?|\n/);
  for (const each of [...errors, ...warnings]) {
    expect(each.column).toBeGreaterThan(0);
    expect(each.column).toBeLessThanOrEqual(lines[each.line - 1].length + 2);
    expect(formatDiagnostic(each, "error", "story", text)).not.toMatch(/[^\P{Cc}\n]|undefined/u);
  }
  for (const { id, start, end } of references)
    expect(text.slice(start, end).toLowerCase()).toContain(id.trim().toLowerCase().slice(0, 1));
}

test("any condition, target or value", () => {
  const words = soup([...NAMES, ...OPERATORS], 4).map((text) => JSON.stringify(text));
  const property = fc.property(words, words, (one, other) =>
    expectAnAnswer(
      withRule("on: test $x to $w*", `when: ${one}`, `set: { ${one}: ${other} }`, `move: { ${other}: ${one} }`),
    ),
  );
  fc.assert(property, RUNS);
});

test("any text", () => {
  const texts = soup([...NAMES, "{", "}", "{if ", "{else}", "{end}", "{the ", "{list ", ".digits", "\n", "{w}"]);
  fc.assert(
    fc.property(texts, (text) => expectAnAnswer(withRule("on: test $x to $w*", `say: ${JSON.stringify(text)}`))),
    RUNS,
  );
});

test("any pattern or command", () => {
  const patterns = soup([...NAMES, ...'take put unlock arrive any the up in with $x $w* $ * ? | " ,'.split(" ")], 4);
  const property = fc.property(patterns, fc.constantFrom("on", "after", "on: rub $x\n    run"), (pattern, key) =>
    expectAnAnswer(withRule(`${key}: ${JSON.stringify(pattern)}`)),
  );
  fc.assert(property, RUNS);
});

test("any damage to a story", () => {
  const whole = withRule(
    "on: [rub $x]",
    "when: has x",
    "random: [A., { weight: 2, start: fuse }]",
    "else: |",
    "  No {the x}.",
  );
  const scraps = fc.constantFrom(
    ..."{}[]:,#&*!|>'\"-?%\\\t\n\r\u001b\u00a0",
    "",
    ": ",
    "- ",
    "\n  ",
    "---\n",
    "? ",
    "{}",
    "[]",
    "null",
  );
  const edits = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(12), scraps), { minLength: 1, maxLength: 3 });
  const damage = (text, [at, length, scrap]) => text.slice(0, at) + scrap + text.slice(at + length);
  fc.assert(
    fc.property(edits, (list) => expectAnAnswer(list.reduce(damage, whole))),
    RUNS,
  );
});

test("any shape in any place", () => {
  const whole = withRule("on: rub $x", "when: has x", "set: { n: 1 }", "first: [A.]", "run: take x", "score: 1");
  const values = [...whole.matchAll(/(?<=: )(?:\{[^{}\n]*\}|\[.*?\]|[^{[,}\n]+)/g)];
  for (const { 0: value, index } of values) {
    for (const shape of ["", "[]", "{}", "[[a], b]", "{ a: { b: c } }", "-0", "lamp", '""']) {
      expectAnAnswer(whole.slice(0, index) + shape + whole.slice(index + value.length));
    }
  }
});
