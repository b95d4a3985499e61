import { describe, expect, test } from "vitest";
import { NO_SCOPE } from "../../../src/engine/machine/scope.ts";
import { obstacleInWords, obstacleOf } from "../../../src/prover/relaxation/obstacle.ts";
import { NOTHING_KNOWN, TermGrounder } from "../../../src/prover/task/ground-terms.ts";
import { testInWords } from "../../../src/prover/words/terms.ts";
import { CASKET, HEAD, WELL } from "../planner/stories.ts";
import { begin } from "../planner/tasks.ts";

const winningBy = (rule, rest = "") => `rooms: { hall: {}, attic: {} }\n${rest}\nrules:\n${rule}`;

function obstacleIn(yaml, ...lines) {
  const { task, after } = begin(HEAD + yaml);
  return obstacleOf(task, after(...lines));
}

describe("tells why a story cannot be won", () => {
  test("a key inside the box that it opens", () => {
    expect(obstacleIn(CASKET)).toMatchObject({
      goal: { at: { line: 10 }, needs: "the player sees the will" },
      reason: "the will is inside the casket, the casket is locked, and its key is inside it",
    });
  });

  test.each([
    ["  - { on: wait, say: Hm. }", "", "no rule that can run wins the game"],
    ["  - { after: arrive attic, win: Up. }", "", "there is no way to attic"],
    ["  - { on: pray, when: blessed, win: Yes. }", "vars: { blessed: false }", "blessed is false for good"],
    [
      "  - { on: pray, when: n >= 3, win: Yes. }\n  - { on: sing, set: { n: n - 1 } }",
      "vars: { n: { start: 1, min: 0, max: 5 } }",
      "n is 1 and nothing makes it at least 3",
    ],
    [
      "  - { on: take orb, say: Too hot. }\n  - { on: pray, when: has orb, win: Yes. }",
      "things: { orb: { in: hall } }",
      "the orb cannot be taken",
    ],
    ["  - { on: pray, when: has orb, win: Yes. }", "things: { orb: {} }", "the orb is out of play for good"],
  ])("%s", (rules, rest, reason) => {
    expect(obstacleIn(winningBy(rules, rest)).reason).toBe(reason);
  });

  test("a lamp that cannot be brought to the dark room", () => {
    const cellar = (lamp) => `
rooms: { hall: { exits: { down: cellar } }, cellar: { dark: true } }
things: { lamp: { in: hall, light: true, ${lamp} }, coin: { in: cellar } }
rules: [{ after: take coin, win: Found. }]`;
    expect(obstacleIn(cellar("fixed: false"))).toBeNull();
    expect(obstacleIn(cellar("fixed: true")).reason).toContain("the coin is in cellar, in the dark");
  });

  test("from a state in play", () => {
    expect(obstacleIn(WELL)).toBeNull();
    expect(obstacleIn(WELL, "go down")).toMatchObject({ cause: "file" });
    expect(obstacleInWords(obstacleIn(WELL, "go down"))).toBe(
      "For the ending on line 13, it must be that the grate is unlocked; " +
        "but the grate is locked, the file is in barn, and there is no way to barn.",
    );
  });
});

test.each([
  ["a rule that continues", "  - { on: take orb, say: Ouch., continue: true }\n  - { after: take orb, win: Yes. }"],
  ["an implicit take", "  - { on: wear orb, continue: true, say: Hm. }\n  - { after: wear orb, win: Yes. }"],
  ["a command that is run", "  - { on: pray, run: take orb }\n  - { after: take orb, win: Yes. }"],
  ["words that name a thing", "  - { after: push $w*, win: Yes. }"],
  ["an any rule behind another", "  - { on: wait, say: No. }\n  - { on: any, win: Yes. }"],
  [
    "points that add up",
    "  - { on: sing, score: 2 }\n  - { on: hum, score: 3 }\n  - { on: bow, when: score >= 5, win: Yes. }",
  ],
])("does not rule out a win by %s", (_, rules) => {
  expect(obstacleIn(winningBy(rules, "things: { orb: { in: hall, wearable: true } }"))).toBeNull();
});

test.each([
  ["has orb and not box.locked", "the player has the orb and the box is unlocked"],
  ["not (orb in box or n > 2)", "the orb is not inside the box and n is at most 2"],
  [
    "mood == cross or (visited attic and score >= n + 1)",
    "mood is cross or (attic has been visited and the score is at least n + 1)",
  ],
  ["here != attic", "the player is not in attic"],
])("puts %s into words", (condition, words) => {
  const { story, start } = begin(
    HEAD +
      winningBy(
        `  - { on: sing, score: 2 }\n  - { on: hum, score: 3 }\n  - on: pray\n    when: ${condition}\n    win: Yes.`,
        "things: { orb: {}, box: { container: true, locked: true } }\nvars: { n: { max: 5 }, mood: { values: [calm, cross] } }",
      ),
  );
  const term = new TermGrounder(story, start).ground(story.rules[2].when, NO_SCOPE, NOTHING_KNOWN);
  expect(testInWords(story, term)).toBe(words);
});
