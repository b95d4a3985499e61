import { describe, expect, test } from "vitest";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { Budget, OverBudget } from "../../../src/prover/budget.ts";
import { repertoireOf } from "../../../src/prover/repertoire/repertoire.ts";
import { loadStory } from "../../../src/story/load.ts";
import { grounded } from "../../support/grounded.ts";
import { missedLines, wrongOperators } from "../task/agreement.ts";

const storyOf = (text) => loadStory(`clew: 1\n${text.includes("rooms:") ? "" : "rooms: {a: {}}\n"}${text}`);
const startOf = (story) => story.variables.map(({ start }) => start);
const linesOf = (story, budget = new Budget(60)) =>
  [...repertoireOf(story, startOf(story), budget)].map(({ line }) => line);
const doubtsOf = (story) => grounded(story).doubts;
const linesLike = (pattern, text) => linesOf(storyOf(text)).filter((line) => pattern.test(line));
const HUNDRED = `things: {${Array.from({ length: 100 }, (_, at) => `t${at}: {in: a}`).join(", ")}}`;

describe("ordinary commands", () => {
  test("waiting comes first", () => {
    expect(linesOf(storyOf("rules: [{on: sing, win: ok}]"))[0]).toBe("wait");
  });

  test("only what can be carried is put, and only in what can hold it", () => {
    const text = "things: {coin: {in: a}, statue: {in: a, fixed: true}, box: {in: a, fixed: true, container: true}}";
    expect(linesLike(/^(put|take|drop) /, text)).toEqual(["take coin", "drop coin", "put coin in box"]);
  });

  test.each([
    ["nothing tells them apart", "{on: zap $x, win: ok}", ["zap drain_1"]],
    ["a rule moves them", "{on: zap $x, move: {x: nowhere}}", ["zap drain_1", "zap pipe_1"]],
    ["a rule notes which it was", "{on: zap $x, set: {last: x}}", ["zap drain_1", "zap pipe_1"]],
    ["a command takes two", "{on: zap $x at $y, when: x != y, win: ok}", ["zap drain_1 at pipe_1"]],
  ])("a room's second detail is tried only if need be, where %s", (_, rule, lines) => {
    const text = `vars: {last: {place: nowhere}}\nrooms: {a: {details: {drain: Narrow., pipe: Thin.}}}\nrules: [${rule}]`;
    expect(linesLike(/^zap /, text)).toEqual(lines);
  });

  test("only the key that fits is tried", () => {
    const text = "things: {key: {in: a}, pin: {in: a}, box: {in: a, fixed: true, open: false, locked: true, key: key}}";
    expect(linesLike(/ with | on /, text)).toEqual(["unlock box with key", "lock box with key"]);
  });

  test("a condition that names three things leaves one command of a million", () => {
    const rule = "{on: mix $a with $b in $c, when: a == t1 and b == t2 and c == t3, win: ok, else: No.}";
    expect(linesLike(/^mix/, `${HUNDRED}\nrules: [${rule}]`)).toEqual(["mix t1 with t2 in t3"]);
  });

  test("a rule that takes any three things stops with the budget", () => {
    const story = storyOf(`${HUNDRED}\nrules: [{on: mix $a with $b in $c, win: ok}]`);
    expect(() => linesOf(story, new Budget(-1))).toThrow(OverBudget);
  });

  test("no command comes twice", () => {
    const lines = linesOf(
      storyOf("things: {coin: {in: a}}\nrules: [{on: take coin, say: No.}, {after: take $x, say: Oh.}]"),
    );
    expect(lines).toEqual([...new Set(lines)]);
  });
});

const BELL = "bell: {in: a, fixed: true";
const DAWN = "timers: {dawn: {turns: 1, win: Dawn.}}";

/** Each can be won in one turn, by a line that is easy to overlook. */
const WINNABLE = {
  "a number between two that are tested": `rules: [{on: dial $w*, when: 'w.length == 1 and w != "3" and w != "4" and w.number > 2 and w.number < 6', win: ok}]`,
  "three digits other than a pattern's":
    "rules: [{on: dial 123, say: No.}, {on: dial $w*, when: w.number and w.length == 3, win: ok}]",
  "a number with leading zeros": "rules: [{on: dial $w*, when: w.number == 7 and w.length == 4, win: ok}]",
  "one letter that is no command": "rules: [{on: $w*, when: w.length == 1 and not w.number, win: ok}]",
  "a long line": "rules: [{on: say $w*, when: w.length == 77, win: ok}]",
  "no words at all": "rules: [{on: chant $w*, when: w.length == 0, win: ok}]",
  "the empty line": "parser: literal\nrules: [{on: $w*, when: w.length == 0, win: ok}]",
  "words that name a thing, and more": `things: {${BELL}, rules: [{on: say $w*, when: w != bell, win: ok}]}}`,
  "a topic among words that its thing hears": `things: {cook: {in: a, person: true}, ${BELL}, rules: [{on: ask cook about $w*, when: w != bell, win: ok}]}}`,
  "a thing's id of two words": `things: {old_${BELL}, rules: [{on: say $w*, when: w == "old bell", win: ok}]}}`,
  "magic words whose thing is elsewhere": `rooms: {a: {}, b: {}}\nthings: {seeds: {name: sesame seeds, in: b}}\nrules: [{on: $w*, when: w == "open sesame", win: ok}]`,
  "words passed to the library":
    "things: {coin: {in: a}}\nvars: {polite: false}\nrules: [{on: please grab $w*, set: {polite: true}, run: take w}, {after: take coin, when: polite, win: ok}]",
  "words passed on twice":
    "vars: {n: {start: 0, max: 2}}\nrules: [{on: yell $w*, set: {n: 1}, run: call w}, {on: call $w*, run: say w}, {on: say $w*, when: n == 1 and w == boo, win: ok}]",
  "words passed to a wording that hands over":
    "things: {note: {in: a}}\nvars: {n: false}\nrules: [{on: scan $w*, set: {n: true}, run: read w}, {after: examine note, when: n, win: ok}]",
  "a line that two patterns hear":
    "vars: {n: false}\nrooms: {a: {rules: [{on: chant loudly $w*, continue: true, set: {n: true}}]}}\nrules: [{on: chant $w* twice, when: n, win: ok}]",
  "two runs of words": `rules: [{on: write $w* under $v*, when: w == up and v.number > 40, win: ok}]`,
  "a thing's own any rule": `things: {${BELL}, rules: [{after: any, win: ok}]}}`,
  "a plain taking that a rule on a shelf hears":
    "things: {shelf: {in: a, fixed: true, supporter: true}, idol: {in: shelf, fixed: true}}\nrules: [{on: take $x from shelf, when: x == idol, win: ok}]",
  "words that take in a thing of the library's action":
    "things: {cook: {in: a, person: true}}\nrules: [{after: ask $w*, win: ok}]",
  "a topic out of sight": `things: {${BELL}}, cap: {}}\nrules: [{on: ask bell about cap?, win: ok}]`,
  "a refusal, where all that succeeds is fatal": `${DAWN}\nrules: [{after: any, lose: Heard.}]`,
  "a rule that only talks, ahead of a fatal any": `${DAWN}\nthings: {${BELL}}}\nrules: [{on: ring bell, when: false, say: A., else: B.}, {on: any, lose: Heard.}]`,
  "a meta word that a rule answers": "rules: [{on: save $w*, when: w == me, win: ok}]",
  "nonsense, where all else is fatal": `parser: literal\n${DAWN}\nrules: [{on: any, lose: Heard.}, {on: sing, say: La.}]`,
  "nonsense, beside a rule that no line reaches": `parser: literal\n${DAWN}\nthings: {bell: {rules: [{on: say $w*, lose: No.}]}}`,
  "nonsense that is not a verb cut short": `parser: two_word\nword_length: 3\nverbs: [help, sorrow]\nnouns: [song]\n${DAWN}\nrules: [{on: [help, sorrow], lose: Boom.}]`,
  "a listed verb that has no rule": "parser: two_word\nverbs: [hum]\nnouns: [song]\nrules: [{on: any, win: ok}]",
  "an unknown noun":
    "parser: two_word\nverbs: [hum]\nnouns: [hello]\nrules: [{on: hum $w*, when: not w.known and w.length > 0, win: ok}]",
};

describe("lines that are easy to overlook", () => {
  const wins = (story, line) => {
    const game = new StoryGame(story);
    game.start(1);
    game.command(line);
    return game.machine.status === "won";
  };

  test.each(Object.entries(WINNABLE))("%s", (_, text) => {
    const story = storyOf(text);
    expect(linesOf(story).some((line) => wins(story, line))).toBe(true);
    expect(doubtsOf(story)).toEqual([]);
    expect([...wrongOperators(story, 1, 4), ...missedLines(story, 1, 4, 150)]).toEqual([]);
  });
});

test("nonsense does not set off an any rule", () => {
  const story = storyOf(
    "parser: literal\nrooms: {a: {}, pit: {rules: [{on: any, move: {player: a}}]}}\nthings: {lever: {in: a}}\nrules: [{on: pull lever, move: {player: pit}}]",
  );
  const typings = [...repertoireOf(story, startOf(story), new Budget(60))];
  expect(typings.map(({ line, command }) => [line, command.understood])).toEqual([
    ["pull lever", true],
    ["hello", false],
  ]);
});

test("a command is kept for the secret in its refusal", () => {
  const text = 'secrets: {c: {value: 0451}}\nthings: {pie: {in: a}}\nmessages: {cant.eat: "It says {c}."}';
  expect(linesLike(/^(eat|drink)/, text)).toEqual(["eat pie"]);
});

describe("typed words", () => {
  test("a meta word never reaches a bare $w*", () => {
    expect(linesOf(storyOf("parser: literal\nrules: [{on: $w*, when: w == help, win: ok}]"))).toEqual(["hello"]);
  });

  test("magic words are a command like any other while they name a thing in sight", () => {
    const story = storyOf(
      `things: {seeds: {name: sesame seeds, in: a}}\nrules: [{on: $w*, when: w == "open sesame", win: ok}]`,
    );
    const { when } = [...repertoireOf(story, startOf(story), new Budget(60))].find(
      ({ line }) => line === "open sesame",
    );
    expect(when).toMatchObject({ op: "not", of: { op: "sees" } });
  });

  test("magic words that could name a thing by its place are a doubt", () => {
    const story = storyOf(`things: {cup: {in: a}}\nrules: [{on: $w*, when: w == "take cup on floor", win: ok}]`);
    expect(doubtsOf(story)).toMatchObject([{ message: expect.stringContaining("take cup on floor") }]);
  });

  test("a wrong code is as long as the right one", () => {
    const text =
      "secrets: {code: {value: 0451}}\nrules: [{on: dial $w*, when: w == code, win: ok, else: {lose: Alarm.}}]";
    expect(linesOf(storyOf(text)).slice(-2)).toEqual(["dial 1234", "dial 0451"]);
  });

  test.each([
    ["a pronoun", `{on: $w*, when: w == "take it", win: ok}`, /words such as "take it" reach this rule/],
    ["a rule that feeds itself", "{on: say very $w*, set: {n: n + 1}, run: say w}", /back to itself/],
  ])("%s is a doubt", (_, rule, message) => {
    const story = storyOf(`vars: {n: {start: 0, max: 5}}\nrules: [${rule}]`);
    expect(doubtsOf(story)).toMatchObject([{ at: { line: 4 }, message: expect.stringMatching(message) }]);
  });
});
