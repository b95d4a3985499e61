import { Budget } from "../../src/prover/budget.ts";
import { Findings } from "../../src/prover/dead-ends/findings.ts";
import { Seeds } from "../../src/prover/dead-ends/seeds.ts";
import { Verdicts } from "../../src/prover/dead-ends/verdicts.ts";
import { versionsOf } from "../../src/prover/dead-ends/versions.ts";
import { ground } from "../../src/prover/task/ground.ts";

/** A story's whole task, with no secret drawn. */
export function grounded(story) {
  const values = story.variables.map(({ start }) => start);
  return ground(story, values, new Budget(60));
}

/** Where the moves of a whole task are reported. `listed` gives the dead ends so far. */
export function findingsFor(task) {
  const [versions, verdicts, budget] = [versionsOf(task), new Verdicts(), new Budget(60)];
  const findings = new Findings(versions, new Seeds(task, 1), verdicts, budget);
  return { versions, budget, findings, listed: () => [...verdicts.fatal.values()] };
}
