import fc from "fast-check";
import { expect, test } from "vitest";
import { readScript } from "../../../src/author/regtest/read.ts";
import { Recording } from "../../../src/author/regtest/record.ts";
import { runTests } from "../../../src/author/regtest/run.ts";
import { isPartial } from "../../../src/author/regtest/script.ts";

const reply = (text) => ({ text, status: "playing", score: 5, turns: 0, room: "hall", inventory: [], actions: [] });

/** A game that says whatever `answer` makes of all its commands so far. */
function player(opening, answer = (commands) => commands.join(" ")) {
  const commands = [];
  const command = (line) => {
    commands.push(line);
    return reply(answer(commands));
  };
  return { opening: reply(opening), command, heading: () => "Hall" };
}

function run(text, begin = (seed) => player(`seed ${seed}`), seed = undefined) {
  const script = readScript(text);
  const tests = script.tests.filter((each) => !isPartial(each));
  return [...runTests(script, tests, { begin, seed })];
}

const failedLines = (results) => results.flatMap(({ failures }) => failures.map(({ check }) => check.line));

test.each([
  ["brass lamp", true],
  ["Brass lamp", false],
  ["lamp. Taken", false],
  ["!grue", true],
  ["! lamp", false],
  ["{invert} lamp", false],
  ["/^Taken", true],
  ["!/^lamp", true],
  ["/lamp.\\sTaken", false],
  ["{count=3} lamp", true],
  ["{count=4} lamp", false],
  ["!{count=4} lamp", true],
  ["{count=2} /lamp\\.", true],
  ["{count=3} /lamp\\.", false],
  ["{status} Score: 5", true],
  ["{status} /^Hall$", true],
  ["{status} lamp", false],
  ["{3} of", true],
  ["/(?i)TAKEN\\: \\'", true],
  ["/\\ATaken.*m\\Z", true],
  ["/(?P<it>lamp), (?P=it)", true],
  ["/\\bcaf\\w\\b", true],
  ["/caf\\b", false],
  ["/caf[\\w\\-]x{,2}\\'", true],
  ["/[]{]3} of", true],
])("the check %s passes: %s", (check, passes) => {
  const said = "A brass lamp.\nTaken: 'cafe\u0301', lamp, lamp. {3} of them";
  expect(failedLines(run(`* a\n${check}`, () => player(said)))).toEqual(passes ? [] : [2]);
});

test("a failure holds the command and what was said, and the test goes on unless the check was vital", () => {
  const [result, next] = run("* a\n> one\ntwo\n> two\n{vital} three\nfour\n> five\nsix\n* b\n> one\n/^one$");
  expect(result.failures).toMatchObject([
    { check: { line: 3 }, command: "one", said: "one" },
    { check: { line: 5 }, command: "two", said: "one two" },
  ]);
  expect(result.stopped).toBe(true);
  expect(next).toMatchObject({ checks: 1, failures: [] });
});

test("pre commands follow the opening, and an include brings its commands and checks", () => {
  const text = "** pre: p\n* a\nseed\n>{include} _b\n> z\n/^p x y z$\n* _b\n> x\nwrong\n> y\n* c\n** pre:\n> z\n/^z$";
  const results = run(text);
  expect(results.map(({ checks }) => checks)).toEqual([3, 1]);
  expect(failedLines(results)).toEqual([9]);
});

test("a pre line may be an include, for the file or for one test", () => {
  const tests = "* a\n> z\n/^x y z$\n* b\n> w\n/^x y w$\n* c\n** pre: {include} b\n> z\n/^w z$\n* _start\n> x\n/^x$";
  const results = run(`** pre: {include} _start\n** pre: {line} y\n${tests}`);
  expect(results.map(({ checks }) => checks)).toEqual([2, 2, 2]);
  // Where b is included, its own pre lines are not played.
  expect(failedLines(results)).toEqual([8]);
});

test("a test's seed comes before the one given, then the file's, then 1", () => {
  const seeds = (top, given) => run(`${top}\n* a\n* b\n** seed: 9`, undefined, given).map(({ seed }) => seed);
  expect([seeds(""), seeds("** seed: 2"), seeds("** seed: 2", 3)]).toEqual([
    [1, 9],
    [2, 9],
    [3, 9],
  ]);
});

test("a recording passes whatever was typed and said, and fails once a reply is gone", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."*>#!/{\\ \n\r\t\0", "** seed: 2", "{include}", "{vital}", "e\u0301", "\ud800", "\u2028"),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const passes = (opening, turns) => {
    const game = () => player(opening, ({ length }) => turns[length - 1][1]);
    const recording = new Recording(game(), 3);
    for (const [typed, said] of turns) recording.add(typed, reply(said));
    const file = Buffer.from(recording.asTest(readScript("")).text).toString();
    const [result, ...others] = run(file, game);
    expect([result.failures, result.seed, result.test.steps.length, others]).toEqual([[], 3, turns.length, []]);
    const silent = run(file, () => player("", () => ""));
    expect(failedLines(silent).length > 0).toBe([opening, ...turns.map(([, said]) => said)].join("").trim() !== "");
  };
  fc.assert(fc.property(text, fc.array(fc.tuple(text, text)), passes), { seed: 5, numRuns: 500 });
});
