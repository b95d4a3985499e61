import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { relaxationOf } from "../../../src/prover/relaxation/relaxation.ts";
import { leanest } from "../../../src/prover/task/leanest.ts";
import { begin } from "../planner/tasks.ts";

test("with idle branches left out, a lift still goes to its last floor only with the pass", () => {
  const { task, after } = begin(`clew: 1
vars: { lift_at: { place: lobby } }
rooms:
  lobby: { exits: { south: { to: lift, one_way: true } } }
  cellar: { exits: { south: { to: lift, one_way: true } } }
  lift: { exits: { north: { to: lift_at } } }
  roof: { exits: { south: { to: lift, one_way: true } }, rules: [{ on: pray, win: Up. }] }
things: { pass: { in: lobby } }
rules:
  - { on: tear pass, move: { pass: nowhere } }
  - { on: push ground, when: here == lift, set: { lift_at: lobby } }
  - { on: push bottom, when: here == lift, set: { lift_at: cellar } }
  - { on: push top, when: here == lift and has pass, set: { lift_at: roof } }`);
  const relaxation = relaxationOf(leanest(task, new Budget(60)));
  expect(relaxation.reach(after()).canWin).toBe(true);
  expect(relaxation.reach(after("tear pass")).canWin).toBe(false);
});
