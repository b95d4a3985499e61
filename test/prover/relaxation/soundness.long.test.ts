import { expect, test } from "vitest";
import { Chance } from "../../../src/core/chance.ts";
import { relaxationOf } from "../../../src/prover/relaxation/relaxation.ts";
import { Runner } from "../../../src/prover/task/runner.ts";
import { stepsOfPlay, termsOf } from "../../../src/prover/task/steps.ts";
import { not } from "../../../src/prover/task/terms.ts";
import { HERE, PLAYER } from "../../../src/story/form.ts";
import { GENERATORS } from "../../support/random-kinds.ts";
import { beginIfPlayable } from "../planner/tasks.ts";

const STORIES = Number(process.env.CLEW_STORIES ?? 15);

/** Walks at random, and lists all that happened although the relaxation of an earlier state had ruled it out. */
function surprises({ task, start }, dice) {
  const runner = new Runner(task);
  const derived = task.things.flatMap((holding, thing) =>
    holding
      ? [
          { op: "sees", thing },
          { op: "near", thing },
          { op: "within", thing, holder: PLAYER },
        ]
      : [],
  );
  const terms = [...stepsOfPlay(task).flatMap(termsOf).slice(0, 150), ...derived, { op: "dark", room: null }];
  const tests = terms.flatMap((term) => [term, not(term)]);
  const state = start.slice();
  const found = [];
  const reaches = [];
  const demand = (what, isForeseen) => reaches.every(isForeseen) || found.push(what);
  runner.watcher = {
    onMark: (site) => demand(`site ${site}`, (reach) => reach.mayMark(site)),
    onChange: (slot) => demand(`${task.variables[slot].key} = ${state[slot]}`, (reach) => reach.has(slot, state[slot])),
  };
  for (let turn = 0, status = "playing"; turn < 60 && status === "playing"; turn++) {
    if (turn % 6 === 0) reaches.push(relaxationOf(task).reach(state));
    const here = { op: "==", left: { op: "slot", slot: HERE }, right: { op: "value", value: state[HERE] } };
    for (const term of tests.filter((each) => runner.holds(each, state))) {
      demand(JSON.stringify(term), (reach) => reach.mayHold(term));
      if (dice.below(20) > 0) continue;
      const local = { op: "and", of: [here, term] };
      demand(JSON.stringify(local), (reach) => reach.mayHold(local));
    }
    const operators = runner.operatorsAt(state);
    if (operators.length === 0) break;
    for (const operator of operators) demand(operator.line, (reach) => reach.mayApply(operator));
    status = runner.run(operators[dice.below(operators.length)].steps, state, dice);
    if (status === "won") demand("a win", (reach) => reach.canWin);
  }
  return found;
}

test.each(Object.keys(GENERATORS))(
  "the relaxation covers random walks through %s stories",
  { timeout: 600_000 },
  (kind) => {
    let walked = 0;
    for (let seed = 0; seed < STORIES; seed++) {
      const begun = beginIfPlayable(GENERATORS[kind](seed));
      if (!begun) continue;
      walked++;
      expect(surprises(begun, new Chance(seed)).slice(0, 3), `seed ${seed}`).toEqual([]);
    }
    expect(walked).toBeGreaterThan(STORIES / 2);
  },
);
