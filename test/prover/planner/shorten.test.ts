import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { shortenedFor } from "../../../src/prover/planner/plan.ts";
import { begin } from "./tasks.ts";

test("a route walks to where it would otherwise wait to be carried", () => {
  const { task, start } = begin(`clew: 1
vars: { charge: { start: 9, max: 9 } }
rooms: { yard: { exits: { north: dock } }, dock: { rules: [{ on: pray, win: Done. }] } }
each_turn:
  - set: { charge: charge - 1 }
  - { when: charge == 0, set: { charge: 9 }, move: { player: dock } }`);
  const moveOf = (line) => ({ operator: task.operators.find((each) => each.line === line), draws: [] });
  const moves = [...Array(9).fill("wait"), "pray"].map(moveOf);
  const short = shortenedFor(task, start, moves, "win", new Budget(60));
  expect(short.map(({ operator }) => operator.line)).toEqual(["go north", "pray"]);
});
