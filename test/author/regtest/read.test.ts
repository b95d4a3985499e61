import fc from "fast-check";
import { expect, test } from "vitest";
import { readScript } from "../../../src/author/regtest/read.ts";
import { ScriptError } from "../../../src/author/regtest/script.ts";

const SAMPLE = `# A comment
** game: story.ulx
** interpreter: glulxe -q
** pre: look
** seed: 7

* café
Welcome
> take lamp
  {vital} ! {count=2} Taken.
>{include} _walk
* _walk
> {include} is typed
`;

test("it reads options, tests, commands, includes and checks", () => {
  expect(readScript(SAMPLE)).toMatchObject({
    seed: 7,
    pre: [{ command: "look" }],
    warnings: [],
    tests: [
      {
        name: "café",
        opening: [{ line: 8, wanted: "Welcome", invert: false, vital: false, count: 1 }],
        steps: [
          { command: "take lamp", checks: [{ line: 10, wanted: "Taken.", invert: true, vital: true, count: 2 }] },
          { include: "_walk" },
        ],
      },
      { name: "_walk", steps: [{ command: "{include} is typed" }] },
    ],
  });
});

test.each([
  ["a byte order mark", `\ufeff${SAMPLE}`],
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["CR", SAMPLE.replaceAll("\n", "\r")],
  ["decomposed accents", SAMPLE.normalize("NFD")],
  ["no-break spaces", SAMPLE.replaceAll(" ", "\u00a0")],
  ["trailing spaces", SAMPLE.replaceAll("\n", " \t\n")],
  ["capitals in its keywords", SAMPLE.replace("pre:", "PreCommand :").replace(">{include}", ">{Include}")],
])("a file with %s reads the same", (_, text) => {
  expect(readScript(text)).toEqual(readScript(SAMPLE));
});

const chain = (length, times) =>
  Array.from({ length }, (_, index) => `* t${index}\n${`>{include} t${index + 1}\n`.repeat(times)}`).concat(
    `* t${length}\n> look\n`,
  );

test.each([
  ["> look", 1, "belongs to no test"],
  ["*", 1, "needs a name"],
  ["* a\n* a", 2, 'already a test called "a", at line 1'],
  ["* a\n*** You have won ***", 2, "is an option"],
  ["** seed: soon", 1, "whole number"],
  ["** checkclass: more.py", 1, "does not run"],
  ["* a\n>{char} q", 2, "only lines of text"],
  ["* a\n{vitl} lamp", 2, "{vitl} is not one of the prefixes"],
  ["* a\n{count=0} lamp", 2, "from 1"],
  ["* a\n!", 2, "no text"],
  ["* a\n/(lamp", 2, "not a regular expression: unterminated group"],
  ["* a\n>{include} b", 2, 'no test called "b"'],
  ["** pre: {include} b\n* a", 1, 'no test called "b"'],
  ["* a\n** pre: {include} b", 2, 'no test called "b"'],
  ["** pre: {char} q", 1, "only lines of text"],
  [`** pre: {include} t0\n${chain(17, 2).join("")}`, 5, "over 1,000,000 commands"],
  ["* a\n>{include} a", 2, "loop: a → a"],
  ["* a\n>{include} b\n* b\n>{include} c\n* c\n>{include} b", 6, "loop: b → c → b"],
  [chain(40, 2).join(""), 1, "over 1,000,000 commands"],
  [chain(9000, 1).join(""), 202, "100 deep"],
  [chain(9000, 1).reverse().join(""), 204, "100 deep"],
])("fault %# is named, with its line", (text, line, cause) => {
  expect(() => readScript(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(cause) }));
});

test("checks that RegTest would never use are pointed out", () => {
  const { warnings } = readScript("* a\n>{include} _b\nlamp\n* _b\nWelcome");
  expect(warnings.map(({ line }) => line)).toEqual([3, 5]);
});

test("any text is either read or refused at one of its lines", () => {
  const marks = ["* ", "** ", "> ", ">{include} ", "#", "!", "/", "{", "}", "{count=2}", "{vital}", "pre:", "seed:"];
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...marks, ..."ab1\\()[]^?", "(?P<", "__proto__") },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
  );
  const line = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
  const outcomes = { read: 0, refused: 0 };
  const isHandled = (lines) => {
    const text = ["* a", ...lines].join("\n");
    try {
      expect(readScript(text).tests[0].name).toBe("a");
      outcomes.read += 1;
    } catch (error) {
      expect(error).toBeInstanceOf(ScriptError);
      expect(error.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      outcomes.refused += 1;
    }
  };
  fc.assert(fc.property(fc.array(line, { maxLength: 8 }), isHandled), { seed: 5, numRuns: 2000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(200);
});
