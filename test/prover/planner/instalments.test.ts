import { expect, test } from "vitest";
import { Budget, OverBudget } from "../../../src/prover/budget.ts";
import { planner } from "../../../src/prover/planner/plan.ts";
import { Simulator } from "../../../src/prover/planner/simulator.ts";
import { Sweep } from "../../../src/prover/planner/sweep.ts";
import { begin } from "./tasks.ts";

/** The relaxation sees a win, whatever the sum. */
const counting = (sum) =>
  begin(`clew: 1
vars: { sum: { start: 0, max: 400 } }
rooms: { cell: {} }
rules:
  - { on: sing, when: sum < 390, set: { sum: sum + 2 } }
  - { on: pray, when: sum == ${sum}, win: Done. }`);

test("a search goes on from where it stopped", () => {
  const { task, start } = counting(301);
  let moves = 0;
  const options = { luck: "best", budget: new Budget(60), allows: () => ++moves > 0 };
  const search = planner(task, start, "win", options);
  expect(search({ ...options, maxStates: 0 })).toBe("undecided");
  expect(search(options)).toBe("none");
  const inAll = moves;
  expect(search(options)).toBe("none");
  expect(moves - inAll).toBeLessThan(inAll / 2);
});

test("a sweep that is cut short in the middle of a state misses nothing", () => {
  const { task, start } = counting(2);
  let isFirst = true;
  const allows = () => {
    if (!isFirst) return true;
    isFirst = false;
    throw new OverBudget("time");
  };
  const simulator = new Simulator(task, "win", { luck: "best", budget: new Budget(60), allows });
  const sweep = new Sweep(simulator, simulator.begin(start));
  expect(() => sweep.advance(Infinity)).toThrow(OverBudget);
  expect(sweep.advance(Infinity)).toMatchObject({ isGoal: true });
});
