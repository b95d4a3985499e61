import { expect, test } from "vitest";
import { Straying } from "../../src/prover/dead-ends/straying.ts";
import { plan } from "../../src/prover/planner/plan.ts";
import { startsOf } from "../../src/prover/task/play.ts";
import { loadStory } from "../../src/story/load.ts";
import { findingsFor, grounded } from "../support/grounded.ts";

/** What straying finds by itself, as it must in a story that is too large to settle. */
function deadEndsNearAWin(text) {
  const { versions, budget, findings, listed } = findingsFor(grounded(loadStory(text)));
  const [task, [start]] = [versions.unhurried, startsOf(versions.unhurried)];
  const moves = plan(task, start, "win", { luck: "best", budget });
  new Straying({ task, win: { start, moves }, findings }, budget).thoroughly();
  return listed();
}

test("a harm that lies far off the win is sought out", () => {
  const lanes = Array.from({ length: 15 }, (_, at) => `  lane${at}: { exits: { east: lane${at + 1} } }`).join("\n");
  const [deadEnd, ...others] = deadEndsNearAWin(`clew: 1
title: Goat
rooms:
  stable: { exits: { east: lane0 } }
${lanes}
  lane15: {}
things:
  halter: { in: stable }
rules:
  - { on: wave halter, win: The pony comes. }
each_turn:
  - { when: halter in lane15, move: { halter: nowhere }, say: The goat eats the halter. }
`);
  expect(deadEnd.commands.at(-1)).toBe("drop halter");
  expect(deadEnd.message).toContain("the halter is gone");
  expect(others).toEqual([]);
});

test("a hidden thing that is left behind is said to be out of reach", () => {
  const [{ message }] = deadEndsNearAWin(`clew: 1
title: Chute
rooms:
  loft: { exits: { down: { to: yard, one_way: true } } }
  yard: {}
things:
  nets: { in: loft, scenery: true }
  knife: { under: nets }
rules:
  - { on: wave knife, when: player in yard and has knife, win: Cut free. }
`);
  expect(message).toContain("the knife is out of reach");
});
