import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadStory } from "../../../src/story/load.ts";
import { GENERATORS } from "../../support/random-kinds.ts";
import { missedLines, wrongOperators } from "./agreement.ts";

const SEEDS = Array.from({ length: Number(process.env.CLEW_STORIES ?? 15) }, (_, at) => at + 1);

describe.each(Object.entries(GENERATORS))("random %s", (_, generate) => {
  const faultsOf = (find) =>
    SEEDS.flatMap((seed) => find(loadStory(generate(seed)), seed).map((fault) => `seed ${seed}: ${fault}`));

  test("each operator does what typing its line does", () => {
    expect(faultsOf((story, seed) => wrongOperators(story, seed, 12))).toEqual([]);
  }, 120_000);

  test("no typed line does what no operator does", () => {
    expect(faultsOf((story, seed) => missedLines(story, seed, 10, 40))).toEqual([]);
  }, 120_000);
});

test.each(["campus", "escape-room", "katacombs"])(
  "the task of %s agrees with the game",
  (name) => {
    const story = loadStory(readFileSync(new URL(`../../../stories/${name}.yaml`, import.meta.url), "utf8"));
    expect(wrongOperators(story, 1, 80)).toEqual([]);
    expect(missedLines(story, 1, 80, 40)).toEqual([]);
  },
  120_000,
);
