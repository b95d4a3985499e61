import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chartToSvg } from "../../../src/author/chart/svg.ts";
import { Chance } from "../../../src/core/chance.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { chartOf } from "../../../src/prover/chart/chart.ts";
import { Feats } from "../../../src/prover/chart/feats.ts";
import { Needs } from "../../../src/prover/chart/needs.ts";
import { prove } from "../../../src/prover/prove.ts";
import { startsOf } from "../../../src/prover/task/play.ts";
import { runnerOf } from "../../../src/prover/task/runner.ts";
import { loadStory } from "../../../src/story/load.ts";
import { grounded } from "../../support/grounded.ts";
import { GENERATORS } from "../../support/random-kinds.ts";

const HEIST = readFileSync(new URL("heist.yaml", import.meta.url), "utf8");

/** Each puzzle's title, with what it needs. */
function needsIn(text) {
  const { puzzles } = chartOf(loadStory(text), null, 60);
  const named = (need) =>
    need
      .map((index) => puzzles[index].title)
      .sort()
      .join(" or ");
  return Object.fromEntries(puzzles.map(({ title, needs }) => [title, needs.map(named).sort()]));
}

describe("what needs what", () => {
  test("alternatives are joined, and implied needs and walking are left out", () => {
    const door = "force front door or unlock front door with latchkey";
    expect(needsIn(HEIST)).toEqual({
      "look under mat": [],
      "take latchkey": ["look under mat"],
      "unlock front door with latchkey": ["take latchkey"],
      "take crowbar": [],
      "force front door": ["take crowbar"],
      "take penny": [],
      "give penny to butcher": ["take penny"],
      "give sausage to dog": [door, "give penny to butcher"],
      "examine diary": [door],
      "dial [code]": ["examine diary", "give sausage to dog"],
      "take ruby": ["dial [code]"],
      "arrive in street": ["take ruby"],
    });
  });

  test("of a rule for any thing, the case that matters is drawn", () => {
    const needs = needsIn(`clew: 1
vars: { tied: { place: nowhere } }
rooms: { yard: { exits: { down: { to: pit, when: tied == post } } }, pit: {} }
things: { post: { in: yard, fixed: true }, pump: { in: yard, fixed: true }, gold: { in: pit } }
rules:
  - { on: lasso $x, set: { tied: x } }
  - { on: bite gold, when: has gold, win: Real. }`);
    expect(needs).toEqual({ "lasso post": [], "take gold": ["lasso post"], "bite gold": ["take gold"] });
  });

  test("a win that no command brings about is named by its condition", () => {
    const needs = needsIn(`clew: 1
rooms: { hall: {} }
things: { pearls: { in: hall }, hat: { in: hall } }
each_turn: [{ when: has pearls, win: Rich. }, { when: has hat, once: true, win: Smart. }]`);
    expect(needs["once the player has the pearls"]).toEqual(["take pearls"]);
    expect(needs["once the player has the hat"]).toEqual(["take hat"]);
  });

  test("a person who obeys adds no second box for each step", () => {
    const needs = needsIn(`${HEIST.replace("things:", "things:\n  boy: { in: street, person: true, obeys: true }")}`);
    expect(needs["unlock front door with latchkey"]).toEqual(["take latchkey"]);
    expect(Object.keys(needs).join()).not.toContain("order");
  });

  test("no random play comes to a feat before what it is said to need", () => {
    let checked = 0;
    for (const write of [GENERATORS.locks, GENERATORS.ordinary, GENERATORS.world, GENERATORS.clocks]) {
      for (let seed = 1; seed <= 4; seed++) {
        const story = loadStory(write(seed));
        const budget = new Budget(Infinity);
        const plain = grounded(story);
        const feats = new Feats(plain, { hasPosition: () => false, hasCommand: () => false });
        const needs = new Needs(feats, startsOf(plain), budget);
        for (const feat of needs.reachable) needs.study(feat);
        const [runner, chance, state] = [runnerOf(feats.task), new Chance(seed), feats.task.start.slice()];
        Object.assign(state, startsOf(plain)[0]);
        for (const { allowed } of feats.all) state[allowed] = 1;
        const waiting = new Set(feats.all);
        for (let turn = 0, status = "playing"; turn < 300 && status === "playing"; turn++) {
          const moves = feats.task.operators.filter((operator) => runner.applies(operator, state));
          status = runner.run(moves[chance.choose(moves.map(() => 1))].steps, state, chance);
          for (const feat of [...waiting].filter(({ reached }) => state[reached])) {
            waiting.delete(feat);
            expect(needs.reachable).toContain(feat);
            for (const need of needs.of(feat, () => true)) {
              expect(need.some(({ reached }) => state[reached])).toBe(true);
              checked++;
            }
          }
        }
      }
    }
    expect(checked).toBeGreaterThan(30);
  });
});

describe("the drawing", () => {
  test("fatal moves get a box of their own, and open ones only mark a box that is there", () => {
    const story = loadStory(HEIST);
    const open = [
      { line: 26, column: 5, message: "Unsure." },
      { line: 16, column: 3, message: '"drop penny" was not shown to be safe.' },
    ];
    const proof = { ...prove(story), open };
    const marked = chartOf(story, proof, 60).puzzles.filter(({ hazards }) => hazards.length > 0);
    expect(marked.map(({ title }) => title).sort()).toEqual(["eat sausage", "give sausage to dog", "go down"]);
    const svg = chartToSvg(story, proof);
    expect(svg.match(/class="box \w+ fatal"/g)).toHaveLength(2);
    expect(svg).toContain('class="box puzzle open" data-line="26"');
    expect(svg).toContain("left 2 moves open");
  });

  test("a story's text stays text", () => {
    const markup = `'"><script>a&b</script>'`;
    const text = HEIST.replace("The Lamplighter's Heist", markup).replace("ruby: {", `ruby: { name: ${markup},`);
    const svg = chartToSvg(loadStory(text));
    expect(svg).not.toContain("<script");
    expect(svg).toContain("&#60;script&#62;a&#38;b");
  });

  test("it says when there is no win, and when time ran out", () => {
    expect(chartToSvg(loadStory("clew: 1\nrooms: { hall: {} }"))).toContain("No win can be reached.");
    expect(chartToSvg(loadStory(HEIST), null, { timeLimit: -1 })).toContain("Time ran out");
  });
});
