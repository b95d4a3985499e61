import { expect, test } from "vitest";
import { withStill } from "../../src/prover/dead-ends/versions.ts";
import { findingsFor } from "../support/grounded.ts";
import { HEAD } from "./planner/stories.ts";
import { begin } from "./planner/tasks.ts";

test("a move that is fatal only for want of a fuel is struck off once that fuel stands still", () => {
  const { task, start, slot } = begin(`${HEAD}vars: { lit: false, wax: { start: 3, max: 3 }, spoilt: false }
rooms:
  hall: { exits: { north: stair } }
  stair: { exits: { north: landing } }
  landing: { exits: { north: attic } }
  attic: { rules: [{ on: study, when: lit and wax > 0 and not spoilt, win: Done. }] }
rules: [{ on: kindle, set: { lit: true } }, { on: scribble, set: { spoilt: true } }]
each_turn: [{ when: lit, set: { wax: wax - 1 } }]`);
  const { versions, budget, findings, listed } = findingsFor(task);
  const blamed = () => listed().map(({ commands }) => commands.at(-1));
  for (const operator of task.operators.filter(({ line }) => line === "kindle" || line === "scribble"))
    findings.report({ start, moves: [{ operator, draws: [] }] });
  expect(blamed().sort()).toEqual(["kindle", "scribble"]);

  findings.pardon(withStill(versions, slot("wax")), budget);
  expect(blamed()).toEqual(["scribble"]);
});
