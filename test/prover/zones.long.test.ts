import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadStory } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { versionsOf } from "../../src/prover/dead-ends/versions.ts";
import { EMPTY, FULL } from "../../src/prover/sets/forest.ts";
import { orderOf } from "../../src/prover/sets/order.ts";
import { Reachable } from "../../src/prover/sets/reachable.ts";
import { Space } from "../../src/prover/sets/space.ts";
import { ALWAYS } from "../../src/prover/symbolic/diagrams.ts";
import { leanest } from "../../src/prover/task/leanest.ts";
import { grounded } from "../support/grounded.ts";
import { FAULTS } from "./games/faults.ts";

function sizeOf({ forest, encoding }, tree) {
  const widths = [...encoding.fields.values()].map(({ values }) => values.length).filter((width) => width > 1);
  const known = new Map([[EMPTY, 0n]]).set(FULL, 1n);
  const count = (node, depth) => {
    if (!known.has(node)) {
      const branches = Array.from({ length: widths[depth] }, (_, value) => forest.branch(node, value));
      known.set(
        node,
        branches.reduce((sum, branch) => sum + count(branch, depth + 1), 0n),
      );
    }
    return known.get(node);
  };
  return count(tree, 0);
}

function statesOf(task, stepsBeforeZones) {
  const space = new Space(task, orderOf(task, [task.start]), new Budget(100));
  space.forward.stepsBeforeZones = space.backward.stepsBeforeZones = stepsBeforeZones;
  const reachable = new Reachable(space, () => ALWAYS, [], { operators: new Set(task.operators), isTimely: null });
  reachable.search("every");
  return { live: sizeOf(space, reachable.live), dead: sizeOf(space, reachable.dead) };
}

const FAULTY = FAULTS.filter(({ game }) => game === "gull-island" || game === "saltmarsh");

test.each(FAULTY)("zones change no set, in $game where $name", { timeout: 120_000 }, ({ game, replace }) => {
  const story = loadStory(readFileSync(new URL(`games/${game}.yaml`, import.meta.url), "utf8").replace(...replace));
  const budget = new Budget(100);
  const whole = grounded(story);
  const task = leanest(versionsOf(whole).calm, budget);
  const plain = statesOf(task, Number.POSITIVE_INFINITY);
  expect(plain.dead).toBeGreaterThan(0n);
  expect(statesOf(task, -1)).toEqual(plain);
});
