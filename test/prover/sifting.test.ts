import { expect, test } from "vitest";
import { loadStory } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { betterOrder } from "../../src/prover/sets/sifting.ts";
import { Space } from "../../src/prover/sets/space.ts";
import { HERE } from "../../src/story/form.ts";
import { grounded } from "../support/grounded.ts";

const PAIRS = [...Array(10).keys()];
const story = loadStory(`clew: 1
vars: { ${PAIRS.map((at) => `lever${at}: false, gate${at}: false`)} }
rooms: { hall: { exits: { north: yard } }, yard: {} }
rules:
${PAIRS.map((at) => `  - { on: pull "${at}", set: { lever${at}: true, gate${at}: true } }`).join("\n")}`);
const slotsOf = (name) => PAIRS.map((at) => story.variables.findIndex(({ key }) => key === `${name}${at}`));
const [levers, gates] = [slotsOf("lever"), slotsOf("gate")];

/** The order that is found for the states in which each gate is as its lever is. */
function bettered(order) {
  const task = grounded(story);
  const space = new Space(task, [...order, HERE], new Budget(60));
  const states = Array.from({ length: 2 ** PAIRS.length }, (_, bits) =>
    PAIRS.reduce((state, at) => state.with(levers[at], (bits >> at) & 1).with(gates[at], (bits >> at) & 1), task.start),
  );
  return betterOrder(space, { depth: 0, tree: space.treeOf(states) });
}

test("variables that go together are brought together, and the room stays last", () => {
  const order = bettered([...levers, ...gates]);
  expect(PAIRS.map((at) => Math.abs(order.indexOf(levers[at]) - order.indexOf(gates[at])))).toEqual(PAIRS.map(() => 1));
  expect(order.at(-1)).toBe(HERE);
});

test("a good order is left alone", () => {
  expect(bettered(PAIRS.flatMap((at) => [levers[at], gates[at]]))).toBeUndefined();
});
