import { expect, test } from "vitest";
import { loadStory } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { openingsOf } from "../../src/prover/luck.ts";
import { DeadEndReports } from "../../src/prover/proof/dead-ends.ts";
import { searchWithFewLocks } from "../../src/prover/proof/few-locks.ts";

function search(locked, rules = "[]") {
  const story = loadStory(`clew: 1
title: Window
rooms:
  hall: { exits: { north: { to: study, door: door } }, rules: [{ on: melt key, move: { key: nowhere } }] }
  study: { exits: { out: { to: hall, one_way: true } }, rules: [{ on: pray, win: Done. }] }
things: { door: { locked: ${locked}, key: key }, key: { in: hall } }
rules: ${rules}`);
  const reports = new DeadEndReports(story);
  const starts = openingsOf(story, () => {}).map(({ values }) => values);
  const isSafeUnlocked = searchWithFewLocks(story, starts, reports, new Budget(60));
  return { isSafeUnlocked, fatalMoves: reports.all.map(({ commands }) => commands.at(-1)) };
}

test("dead ends that need one door locked again are found, and told apart from those that need none", () => {
  expect(search(false)).toEqual({ isSafeUnlocked: true, fatalMoves: expect.arrayContaining(["melt key", "go out"]) });
  expect(search(true)).toMatchObject({ isSafeUnlocked: false });
});

test("a player who can get stuck by pulling a lever is not called safe, though the lever only locks a door", () => {
  expect(search(false, "[{ on: pull, set: { door.locked: true } }]")).toMatchObject({ isSafeUnlocked: false });
});
