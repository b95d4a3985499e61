import { expect, test } from "vitest";
import { Arguments } from "../../src/prover/arguments/arguments.ts";
import { Budget } from "../../src/prover/budget.ts";
import { versionsOf } from "../../src/prover/dead-ends/versions.ts";
import { StateGraph } from "../../src/prover/exhaustive/state-graph.ts";
import { plan } from "../../src/prover/planner/plan.ts";
import { startsOf, statesAlong } from "../../src/prover/task/play.ts";
import { loadStory } from "../../src/story/load.ts";
import { grounded } from "../support/grounded.ts";
import { switchboardStory } from "../support/random-switchboard.ts";

// In a whole proof, the hunt finds most dead ends of a tiny story and so hides a faulty argument. Here there is no hunt.
function isProvedFair(task, start, budget) {
  const moves = plan(task, start, "win", { luck: "best", budget });
  const argued = new Arguments(task, { moves, states: statesAlong(task, start, moves) }, budget, true);
  argued.weigh();
  for (;;) {
    const { cases, hasGap, hindered } = argued.doubts({ isListed: () => false, isLost: () => false });
    if (hasGap || argued.unsorted.length > 0) return false;
    if (cases.size === 0) return hindered() === null;
    if (!argued.reconsider([...cases.keys()], budget)) return false;
  }
}

/** Null for a story that tells little: one that can't be won, is lost in one move, or has hardly any states. */
function judged(text) {
  const [story, budget] = [loadStory(text), new Budget(60)];
  const { calm } = versionsOf(grounded(story));
  const [start] = startsOf(calm);
  const graph = new StateGraph(calm, [start], { budget, maxStates: 5000 });
  const dead = graph.distancesToWin().indexOf(0);
  if (dead < 0 ? graph.size < 10 : graph.depths[dead] < 2) return null;
  return { isFair: dead < 0, isProved: isProvedFair(calm, start, budget) };
}

test("the arguments prove most fair switchboards, and no others", { timeout: 240_000 }, () => {
  const verdicts = Array.from({ length: 1000 }, (_, seed) => ({ seed, ...judged(switchboardStory(seed)) }));
  const [fair, unfair] = [true, false].map((kind) => verdicts.filter(({ isFair }) => isFair === kind));
  expect(unfair.filter(({ isProved }) => isProved)).toEqual([]);
  expect(unfair.length).toBeGreaterThan(30);
  expect(fair.filter(({ isProved }) => isProved).length / fair.length).toBeGreaterThan(0.8);
});

test.each([
  // In these two, taking a choice back passes through another, so what a player is left with depends on their order.
  `vars: { red: false, blue: false, green: false }
rooms: { hall: {} }
rules:
  - { on: prime, when: not blue, set: { red: true, blue: true } }
  - { on: crank, when: red, set: { green: true } }
  - { on: yank, when: red and green, set: { red: false } }
  - { on: slam, set: { green: false } }
  - { on: pray, when: red or blue and green, win: Done. }`,
  `vars: { red: false, blue: false, green: false, stuck: false }
rooms: { hall: {} }
rules:
  - { on: yank, when: not red, set: { green: true } }
  - { on: slam, set: { stuck: true } }
  - { on: prime, when: not green, set: { blue: true } }
  - { on: kindle, when: blue and not stuck, set: { green: false } }
  - { on: toot, when: not stuck, set: { blue: false } }
  - { on: chant, when: green, set: { red: true } }
  - { on: flip, when: green, set: { red: false } }
  - { on: pray, when: green or not blue, win: Done. }`,
  // Either switch makes no difference while the other is off, but the choice may leave both on.
  `vars: { red: false, blue: false, stuck: false, lit: false }
rooms: { hall: {} }
rules:
  - { on: flip, when: not stuck, set: { red: not red } }
  - { on: flop, when: not stuck, set: { blue: not blue } }
  - { on: slam, set: { stuck: true } }
  - { on: kindle, when: stuck and not (red and blue), set: { lit: true } }
  - { on: pray, when: lit, win: Done. }`,
  // Time makes a cut during a move that can be undone, and the fatal choice is open only until it is.
  `vars: { flooded: false, dizzy: false, broken: false, lit: false }
rooms:
  hall: { exits: { north: { to: vault, when: not flooded } } }
  vault: { exits: { south: hall } }
each_turn: { when: here == hall, set: { flooded: true } }
rules:
  - { on: spin, when: not flooded and here == hall, set: { dizzy: true } }
  - { on: rest, when: flooded, set: { dizzy: false } }
  - { on: slam, when: flooded and dizzy, set: { broken: true } }
  - { on: kindle, when: flooded and not dizzy and not broken, set: { lit: true } }
  - { on: pray, when: lit, win: Done. }`,
  // In these three, the choice is open before two pieces of progress and after both, so they can't be put off one by one.
  `vars: { dial: { max: 2 }, shut: false, lit: false }
rooms: { hall: {} }
rules:
  - { on: prime, when: not shut and dial == 0, set: { dial: 1 } }
  - { on: crank, when: not shut and dial == 1, set: { dial: 2 } }
  - { on: slam, when: dial != 1, set: { shut: true } }
  - { on: kindle, when: not (shut and dial == 2), set: { lit: true } }
  - { on: pray, when: lit, win: Done. }`,
  ...[
    "  - { on: vent, when: lit, set: { shut: false } }",
    "each_turn: { when: shut and red and not blue, lose: Boom. }",
  ].map(
    (ending) => `vars: { red: false, blue: false, shut: false, lit: false }
rooms: { hall: {} }
rules:
  - { on: prime, when: not shut, set: { red: true } }
  - { on: crank, when: red and not shut, set: { blue: true } }
  - { on: slam, when: not red or blue, set: { shut: true } }
  - { on: kindle, when: not (shut and red), set: { lit: true } }
  - { on: pray, when: lit, win: Done. }
${ending}`,
  ),
  // Waiting does not move the long count on, so the arguments find no win from the opening.
  `vars: { pumped: false, broken: false, hour: { max: 20 } }
rooms: { hall: {} }
each_turn: { when: pumped, set: { pumped: false, hour: hour + 1 } }
rules:
  - { on: pump, set: { pumped: true } }
  - { on: slam, when: hour > 2, set: { broken: true } }
  - { on: pray, when: hour == 20 and not broken, win: Done. }`,
])("the arguments leave tangled choices in doubt, case %#", (text) => {
  expect(judged(`clew: 1\n${text}`)).toEqual({ isFair: false, isProved: false });
});
