import { expect, test } from "vitest";
import { loadStory } from "../../../src/index.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { leanest } from "../../../src/prover/task/leanest.ts";
import { changingIn } from "../../../src/prover/task/play.ts";
import { grounded } from "../../support/grounded.ts";

test("which vessel a command named is no part of the state between turns", () => {
  const story = loadStory(`clew: 1
liquids: { water: {} }
rooms: { yard: {} }
things:
  pump: { in: yard, fixed: true, source_of: water }
  pail: { in: yard, vessel: true }
  jug: { in: yard, vessel: true }
  fire: { in: yard, fixed: true }
rules: [{ on: pour water on fire, win: Out. }]`);
  const budget = new Budget(60);
  const task = leanest(grounded(story), budget);
  expect(changingIn(task).map((slot) => task.variables[slot].key)).not.toContain("player@vessel");
  expect(story.variables.map(({ key }) => key)).toContain("player@vessel");
});
