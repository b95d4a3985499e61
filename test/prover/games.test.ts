import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { everyday } from "../support/everyday.ts";
import { FAULTS } from "./games/faults.ts";

const textOf = (game) => readFileSync(new URL(`games/${game}.yaml`, import.meta.url), "utf8");
const CLEAN = { winnable: true, complete: true, deadEnds: [] };

test.each(["gull-island", "last-tram"])("%s, a fair game, is proved so", { timeout: 120_000 }, (game) => {
  expect(prove(loadStory(textOf(game)))).toMatchObject(CLEAN);
});

test("a game with lamps, bags, people on the move and a chute is proved", { timeout: 120_000 }, () => {
  expect(prove(loadStory(everyday(24, 1)))).toMatchObject(CLEAN);
});

const faults = FAULTS.filter(({ game }) => game === "gull-island");

test.each(faults)("in $game, it is found that $name", { timeout: 120_000 }, ({ game, replace, cause }) => {
  const { deadEnds } = prove(loadStory(textOf(game).replace(...replace)), { timeLimit: 30 });
  expect(deadEnds.map(({ commands }) => commands.at(-1))).toContainEqual(expect.stringMatching(cause));
});
