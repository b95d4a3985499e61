import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { withFuelStill } from "../../../src/prover/clocks/timers.ts";
import { byWaypoints } from "../../../src/prover/planner/waypoints.ts";
import { withoutLimits } from "../../../src/prover/task/limits.ts";
import { changingIn, statesAlong } from "../../../src/prover/task/play.ts";
import { runnerOf } from "../../../src/prover/task/runner.ts";
import { HEAD } from "./stories.ts";
import { begin } from "./tasks.ts";

/** The lines by which the task wins, after the states that these lines lead through in the looser one. */
function realised(task, looser, start, lines) {
  const states = [start];
  for (const line of lines) {
    const operator = runnerOf(looser)
      .operatorsAt(states.at(-1))
      .find((each) => each.line === line);
    states.push(statesAlong(looser, states.at(-1), [{ operator, draws: [] }])[1]);
  }
  return byWaypoints(task, states, changingIn(looser), "win", new Budget(60)).map(({ operator }) => operator.line);
}

test("what a way for free hands carries at once is fetched a thing at a time", () => {
  const { task, start } = begin(`${HEAD}carry_limit: 1
rooms:
  shed: { exits: { north: plot } }
  plot: { rules: [{ on: rest, when: hoe in plot and spade in plot, win: Done. }] }
things: { hoe: { in: shed }, spade: { in: shed } }`);
  const lines = ["take hoe", "take spade", "go north", "drop spade", "drop hoe"];
  expect(realised(task, withoutLimits(task), start, lines).join(", ")).toBe(
    "take hoe, drop hoe, take spade, go north, drop spade, go south, take hoe, go north, drop hoe, rest",
  );
});

test("what a way with time to spare does once is done again when it has worn off", () => {
  const { task, start, slot } = begin(`${HEAD}vars: { calm: { start: 0, max: 2 }, a: false, b: false }
rooms: { apiary: {} }
each_turn: [{ when: calm > 0, set: { calm: calm - 1 } }]
rules:
  - { on: puff, set: { calm: 2 } }
  - { on: skim, when: calm > 0, set: { a: true } }
  - { on: scrape, when: calm > 0, set: { b: true } }
  - { on: rest, when: a and b, win: Done. }`);
  const lines = realised(task, withFuelStill(task, [slot("calm")]), start, ["puff", "skim", "scrape"]);
  expect(lines).toEqual(["puff", "skim", "puff", "scrape", "rest"]);
});
