import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { leaderBySets } from "../../../src/prover/planner/by-sets.ts";
import { begin } from "./tasks.ts";

const linesOf = (text) => {
  const { task, start } = begin(`clew: 1\n${text}`);
  return leaderBySets(task, start)(new Budget(60))?.map(({ line }) => line);
};

test("the sets lead to a win that has to wait for a long timer", () => {
  const lines = linesOf(`timers: { launch: { turns: 20, running: false, win: Away. } }
rooms: { bridge: {} }
rules: [{ on: pray, once: true, start: launch }]`);
  expect(lines?.[0]).toBe("pray");
  expect(lines?.length).toBeGreaterThan(19);
});

test("the sets take up a search that was cut short, and give their lead once", () => {
  const { task, start } = begin(`clew: 1
rooms: { hall: { exits: { north: yard } }, yard: {} }
rules: [{ on: pray, when: here == yard, win: Done. }]`);
  const leadBySets = leaderBySets(task, start);
  expect([0, 60, 60].map((seconds) => leadBySets(new Budget(seconds))?.length)).toEqual([undefined, 2, undefined]);
});

test("the sets lead to a win that needs a thing put where a rule uses it up", () => {
  const lines = linesOf(`rooms: { forge: {} }
things: { ore: { in: forge }, furnace: { in: forge, fixed: true, container: true }, ingot: {} }
rules:
  - { on: pray, when: ore in furnace, move: { ore: nowhere, ingot: player } }
  - { on: sing, when: has ingot, win: Rich. }`);
  expect(lines?.slice(-3)).toEqual(["put ore in furnace", "pray", "sing"]);
});
