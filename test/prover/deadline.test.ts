import { expect, test } from "vitest";
import { isOutOfTime } from "../../src/prover/counting/deadline.ts";
import { begin } from "./planner/tasks.ts";

test.each([
  [true, "a delay that is longer than the deadline", "{ turns: 5, lose: Late. }", ""],
  [false, "a delay that is shorter", "{ turns: 12, lose: Late. }", ""],
  [false, "a deadline that need not lose", "{ turns: 5, when: not low, lose: Late. }", ""],
  [false, "a deadline that can be stopped", "{ turns: 5, lose: Late. }", ", { on: snip, stop: doom }"],
  [false, "a delay that can be cut short", "{ turns: 5, lose: Late. }", ", { on: kick, set: { oven: 2 } }"],
])("it is %s that time is sure to run out, with %s", (expected, _, doom, rules) => {
  const { task, start } = begin(`clew: 1
vars: { low: false, baked: false }
rooms: { hall: {} }
timers: { doom: ${doom}, oven: { turns: 10, set: { baked: true } } }
rules: [{ on: crouch, set: { low: true } }, { on: pray, when: baked, win: Done. }${rules}]`);
  expect(isOutOfTime(task, start)).toBe(expected);
});
