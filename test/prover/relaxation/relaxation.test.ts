import { describe, expect, test } from "vitest";
import { relaxationOf } from "../../../src/prover/relaxation/relaxation.ts";
import { constant, isValue, less, not, sum, variable } from "../../../src/prover/task/terms.ts";
import { HERE, PLAYER } from "../../../src/story/form.ts";
import { HEAD, WELL } from "../planner/stories.ts";
import { begin } from "../planner/tasks.ts";

function relaxed(yaml) {
  const begun = begin(HEAD + yaml);
  const reach = (...args) => relaxationOf(begun.task).reach(...args);
  return { ...begun, reach, canWinAfter: (...lines) => reach(begun.after(...lines)).canWin };
}

describe("knows that a thing is lost", () => {
  const { canWinAfter } = relaxed(`
rooms:
  hall: { exits: { down: { to: pit, one_way: true }, east: cellar } }
  cellar: { dark: true }
  pit: {}
things:
  gem: { in: player }
  bag: { in: player, container: true, open: true }
  lamp: { in: player, state: { lit: true }, light: lamp.lit }
rules:
  - { on: dim lamp, set: { lamp.lit: false } }
  - { on: light lamp, set: { lamp.lit: true } }
  - { on: pray, when: has gem and player in pit, win: Yes. }`);

  test.each([
    ["in a room behind", ["drop gem", "go down"], ["drop gem"]],
    ["in a bag there", ["put gem in bag", "drop bag", "go down"], ["put gem in bag", "go down"]],
    [
      "in the dark, beside a lamp that is off",
      ["go east", "drop gem", "dim lamp", "drop lamp"],
      ["go east", "drop gem", "drop lamp"],
    ],
    [
      "in the dark, with the lamp shut in a bag on the floor",
      ["go east", "drop gem", "put lamp in bag", "close bag", "drop bag"],
      ["go east", "drop gem", "put lamp in bag", "close bag"],
    ],
  ])("%s", (_, fatal, harmless) => {
    expect([canWinAfter(...fatal), canWinAfter(...harmless)]).toEqual([false, true]);
  });
});

test.each([20, 5000])("a counter that only falls cannot rise, with a range of %i", (max) => {
  const { reach, slot, after } = relaxed(`
rooms: { hall: {} }
vars: { oil: { start: ${max}, max: ${max} } }
rules: [{ on: burn, set: { oil: oil - 1 } }, { on: pray, when: oil == 0, win: Dark. }]`);
  const [oil, found] = [slot("oil"), reach(after("burn", "burn", "burn"))];
  expect([max - 4, max - 3, max - 2].map((value) => found.has(oil, value))).toEqual([true, true, false]);
  expect([max - 4, max - 3].map((value) => found.mayHold(less(constant(value), variable(oil))))).toEqual([true, false]);
  expect(found.valuesOf(oil)?.length ?? null).toBe(max === 20 ? 18 : null);
  expect(found.canWin).toBe(true);
  expect(reach(after("burn"), { pinned: new Set([oil]) }).valuesOf(oil)).toEqual([max - 1]);
});

test("adds up the most that each part of a sum may be", () => {
  const { reach, slot, start } = relaxed(`
rooms: { hall: {} }
vars: { a: { max: 3 }, b: { start: 2, max: 9 } }
rules: [{ on: sing, set: { a: a + 1, b: b - 1 } }]`);
  const total = sum(["a", "b"].map((key) => ({ times: 1, of: variable(slot(key)) })));
  expect([5, 6].map((least) => reach(start).mayHold(not(less(total, constant(least)))))).toEqual([true, false]);
});

test("has the values that last only for part of a turn", () => {
  const { reach, slot, start } = relaxed(`
rooms: { hall: {} }
vars: { spark: false }
rules: [{ on: strike, set: { spark: true } }]
each_turn: [{ when: spark, win: Fire. }, { set: { spark: false } }]`);
  expect(reach(start).valuesOf(slot("spark"))).toEqual([0, 1]);
  expect(reach(start).canWin).toBe(true);
});

test("a rule runs only where those before it have declined, though they test the same thing", () => {
  const canWin = (spent) =>
    relaxed(`
rooms: { hall: {} }
things: { lamp: { in: hall } }
vars: { spent: ${spent} }
rules:
  - { on: wish, when: has lamp and spent, say: Nothing. }
  - { on: wish, when: has lamp, win: A genie! }
  - { on: sing, when: not spent, set: { spent: false } }`).canWinAfter();
  expect([canWin(false), canWin(true)]).toEqual([true, false]);
});

describe("in the well", () => {
  const { reach, task, start, slot, place, after } = relaxed(WELL);
  const taking = task.operators.filter(({ line }) => /^take|^(un)?lock/.test(line));

  test("a start may give several values", () => {
    const below = after("go down");
    const withFile = (places) => reach((each) => (each === slot("file@place") ? places : [below[each]])).canWin;
    expect([withFile([place("barn")]), withFile([place("barn"), PLAYER])]).toEqual([false, true]);
  });

  test("variables can be pinned, and operators left out", () => {
    expect(reach(start, { pinned: new Set([slot("file@place")]) }).canWin).toBe(false);
    const without = reach(start, { without: new Set(taking) });
    expect([without.canWin, without.mayApply(taking[0]), reach(start).mayApply(taking[0])]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("a thing that can be carried can be left in any room that can be reached", () => {
    const found = reach(after("go east", "take file", "go west", "go down"));
    expect(found.valuesOf(slot("file@place"))).toEqual([PLAYER, place("well"), place("tunnel")]);
  });

  test("an answer outlasts later questions", () => {
    const [above, below] = [reach(start), reach(after("go down"))];
    const isOutside = not(isValue(HERE, place("well")));
    expect([above.mayHold(isOutside), below.mayHold(isOutside), above.canWin]).toEqual([true, false, true]);
  });

  test("a value that the task does not know is refused", () => {
    expect(() => reach(start.with(slot("grate@place"), PLAYER))).toThrow(RangeError);
  });
});
