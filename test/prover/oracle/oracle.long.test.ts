import { describe, expect, test } from "vitest";
import { loadStory } from "../../../src/story/load.ts";
import { GENERATORS } from "../../support/random-kinds.ts";
import { falseClaims, omissions } from "./claims.ts";
import { Oracle, TooLarge } from "./oracle.ts";

const oracleOf = (story, maxStates = 1000) =>
  new Oracle(loadStory(JSON.stringify({ clew: 1, ...story }, null, 1)), { maxStates });

const CORRIDOR = { a: { exits: { north: "b" } }, b: { exits: { north: "c" } }, c: {} };
const OUT = { after: "arrive c", win: "Out." };
const deadline = (turns, running = true) => ({ dawn: { turns, running, lose: "Late." } });

describe("the verdict", () => {
  test.each([
    ["dawdling is forgiven", { timers: deadline(3), rules: [OUT] }, null],
    ["an alarm can be outrun", { timers: deadline(6, false), rules: [OUT, { on: "shout", start: "dawn" }] }, null],
    [
      "an alarm is too short",
      { timers: deadline(3, false), rules: [OUT, { on: "sing", once: true, start: "dawn" }] },
      ["sing"],
    ],
    [
      "a deadline is cut short",
      { timers: deadline(9), rules: [OUT, { on: "sleep", set: { dawn: "dawn - 6" } }] },
      ["sleep"],
    ],
    [
      "a slide costs too much time",
      {
        rooms: {
          ...CORRIDOR,
          a: { exits: { north: "b", down: { to: "d", one_way: true } } },
          d: { exits: { east: "e" } },
          e: { exits: { up: { to: "a", one_way: true } } },
        },
        timers: deadline(4),
        rules: [OUT],
      },
      ["go down"],
    ],
    [
      "a timer that is read is ordinary state",
      { timers: deadline(3), rules: [{ ...OUT, when: "dawn > 0" }] },
      ["wait"],
    ],
    [
      "one number among many does harm",
      {
        vars: { jammed: false },
        rules: [
          { ...OUT, when: "not jammed" },
          { on: "dial $w*", when: "w.number > 40 and w.number < 42", set: { jammed: true } },
        ],
      },
      ["dial 41"],
    ],
  ])("%s", (_, story, deadEnd) => {
    expect(oracleOf({ rooms: CORRIDOR, ...story })).toMatchObject({ winnable: true, deadEnd });
  });

  test("a deadline counts for whether the story can be won", () => {
    expect(oracleOf({ rooms: CORRIDOR, timers: deadline(2), rules: [OUT] }).winnable).toBe(false);
  });

  test("magic words that the parser reads as a command never reach a bare $w*", () => {
    const rules = [{ on: "$w*", when: 'w == "open sesame"', win: "Open." }];
    const withSeedsIn = (room) => oracleOf({ rooms: { a: {} }, things: { sesame: { in: room, fixed: true } }, rules });
    expect([withSeedsIn("a").winnable, withSeedsIn("nowhere").winnable]).toEqual([false, true]);
  });

  test("every pair of drawn secrets is tried", () => {
    const secrets = { code: { digits: 1 }, pin: { digits: 1 } };
    const rules = [{ on: "dial $w*", when: "w == code and w != pin", win: "Open." }];
    const { real, deadEnd } = oracleOf({ rooms: { a: {} }, secrets, rules });
    expect([real.states.length, real.states.filter(({ canWin }) => !canWin).length, deadEnd]).toEqual([100, 10, []]);
  });

  test("an unlikely line is typed everywhere once it is seen to matter", () => {
    const rules = [{ on: ["wait", "think"], lose: "Caught." }];
    expect(oracleOf({ rooms: { a: {} }, timers: { dusk: { turns: 4, win: "Dusk." } }, rules }).winnable).toBe(true);
  });

  test("too many states are refused", () => {
    expect(() => oracleOf({ rooms: CORRIDOR }, 2)).toThrow(TooLarge);
  });
});

test.each(["stories", "locks", "clocks", "words", "literal", "two-word"])(
  "typing every line in every state finds no more in %s",
  (kind) => {
    for (const seed of [2, 3]) {
      const story = loadStory(GENERATORS[kind](seed));
      const [quick, thorough] = [false, true].map((typesEveryLine) => {
        const { states, reached } = new Oracle(story, { maxStates: 20_000, typesEveryLine }).real;
        return { reached, states: states.length, winning: states.filter(({ canWin }) => canWin).length };
      });
      expect(quick).toEqual(thorough);
    }
  },
);

describe("the judging of a proof", () => {
  const oracle = oracleOf({
    rooms: { a: { exits: { down: { to: "pit", one_way: true } } }, pit: {}, attic: {} },
    vars: { oil: { start: 3, max: 3 } },
    each_turn: [{ set: { oil: "oil - 1" } }],
    rules: [
      { on: "sing", score: 2 },
      { on: "pray", when: "player in a and oil > 0", win: "Heard." },
    ],
  });
  const room = (id) => ({ kind: "room", proved: true, ...oracle.story.entities.find((each) => each.id === id).at });
  const deadEnd = (commands, more = {}) => ({ deadEnds: [{ commands, seed: 1, ...more }] });
  const sound = {
    errors: [],
    winnable: true,
    walkthrough: ["pray"],
    seed: 1,
    complete: true,
    open: [],
    unreached: [room("attic")],
    bestScore: { score: 2, proved: true },
    ...deadEnd(["down"]),
  };

  test("a sound one passes", () => {
    expect([...falseClaims(sound, oracle), ...omissions(sound, oracle)]).toEqual([]);
    expect(falseClaims({ ...sound, ...deadEnd(["down"], { seed: null }) }, oracle)).toEqual([]);
  });

  test.each([
    ["winnable is false", { winnable: false }],
    ["something left open", { open: [{ line: 1 }] }],
    ["without the dead end", { deadEnds: [] }],
    ['without the dead end after "go down"', deadEnd(["wait", "wait", "wait"], { clock: "oil" })],
    ["does not win", { walkthrough: ["sing"] }],
    ["does not replay", deadEnd(["plugh", "down"])],
    ["is not dead", deadEnd(["sing"])],
    ["was dead before", deadEnd(["down", "sing"])],
    ["is called unreached", { unreached: [room("pit")] }],
    ["is 2, not 0", { bestScore: { score: 0, proved: true } }],
    ["not at least 3", { bestScore: { score: 3, proved: false } }],
    ["no such error", { errors: [{ message: "Endless." }] }],
  ])("a false one is told: %s", (fault, change) => {
    expect(falseClaims({ ...sound, ...change }, oracle)).toEqual([expect.stringContaining(fault)]);
  });

  test("a room that is never reached must be listed", () => {
    expect(omissions({ ...sound, unreached: [] }, oracle)).toEqual([expect.stringContaining("is never reached")]);
  });
});
