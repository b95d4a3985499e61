import { expect, test } from "vitest";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { classOf, drawsThatDiffer } from "../../../src/prover/repertoire/secrets.ts";
import { ground } from "../../../src/prover/task/ground.ts";
import { loadStory } from "../../../src/story/load.ts";

function storyOf(count, digits, rules) {
  const secrets = Array.from({ length: count }, (_, at) => `s${at}: {digits: ${digits}}`);
  return loadStory(`clew: 1\nrooms: {a: {}}\nsecrets: {${secrets.join(", ")}}\nrules: [${rules.join(", ")}]`);
}
const rule = (verb, when) => `{on: ${verb} $w*, when: '${when}', win: ok}`;
const drawsOf = (story) => drawsThatDiffer(story, new Budget(600));
const secretsIn = (story, drawn) => story.secrets.map(({ value }) => drawn[value.slot]);
const ten = (write) => Array.from({ length: 10 }, (_, at) => write(at));

function drawnBy(story, seed) {
  const game = new StoryGame(story);
  game.start(seed);
  return game.machine.world.values;
}

test.each([
  ["untested", ["{on: sing, win: ok}"]],
  ["tested by different commands", ten((at) => rule(`dial${at}`, `w == s${at}`))],
])("ten secrets that are %s make one class", (_, rules) => {
  expect(drawsOf(storyOf(10, 4, rules)).map(({ seed }) => seed)).toEqual([1]);
});

test("two secrets that one command tests may be equal, and the seed gives that", () => {
  const story = storyOf(2, 2, [rule("dial", "w == s0"), rule("dial", "w == s1")]);
  const draws = drawsOf(story);
  expect(draws.map(({ drawn }) => new Set(secretsIn(story, drawn)).size)).toEqual([2, 1]);
  for (const { drawn, seed } of draws) expect(secretsIn(story, drawnBy(story, seed))).toEqual(secretsIn(story, drawn));
});

test.each([
  ["left", 1],
  ["$x", 2],
])("the secrets of SET RIGHT TO and SET %s TO make %i classes", (lock, count) => {
  const story = loadStory(`clew: 1
rooms: { a: {} }
things: { left: { in: a }, right: { in: a } }
secrets: { s0: { digits: 2 }, s1: { digits: 2 } }
rules: [${rule("set right to", "w == s0")}, ${rule(`set ${lock} to`, "w == s1")}]`);
  expect(drawsOf(story)).toHaveLength(count);
});

test("every seed falls in one of the classes, with literals and thresholds", () => {
  const story = storyOf(1, 1, ["{on: dial 2, lose: No.}", rule("dial", 'w == s0 and w != "7" and 4 < w.number')]);
  const classes = drawsOf(story).map(({ drawn }) => classOf(story, drawn));
  const met = Array.from({ length: 100 }, (_, seed) => classOf(story, drawnBy(story, seed)));
  expect(classes).toHaveLength(4);
  expect(new Set(met)).toEqual(new Set(classes));
});

test("a coincidence too rare for any seed to be found is made up", () => {
  const story = storyOf(1, 9, [rule("dial", 'w == s0 and w != "123456789"')]);
  const [, { drawn, seed }] = drawsOf(story);
  expect([seed, secretsIn(story, drawn)]).toEqual([null, [123456789]]);
});

test("too many classes are a doubt", () => {
  const story = storyOf(
    10,
    4,
    ten((at) => rule("dial", `w == s${at}`)),
  );
  const draws = drawsOf(story);
  expect([draws.length, draws[0].seed]).toEqual([12, 1]);
  expect(ground(story, draws[0].drawn, new Budget(60)).doubts).toMatchObject([
    { message: expect.stringMatching(/more than 12 kinds/) },
  ]);
});
