import { append } from "../../core/collections.ts";
import { conditionOf } from "./reading.ts";
import { perTask, stepsIn } from "./steps.ts";
import type { Operator, Step, Term } from "./task.ts";
import { conjunctsOf, spelt } from "./terms.ts";
import { waitingIn } from "./waiting.ts";

/**
 * Leaves out each operator that does just what an earlier or easier one does, or else only lets a turn pass. Without
 * this, ATTACK BELL WITH APPLE would make the apple matter.
 */
export const withoutRedundant = perTask((task): Operator[] => {
  const { operators, things } = task;
  if (!waitingIn(task)) return operators;
  const places = new Set(things.map((thing) => thing?.place));
  const alike = new Map<string, { operator: Operator; needs: string[] }[]>();
  for (const operator of operators) {
    const all = stepsIn(operator.steps);
    // The library's own operators are many, and those that put one thing in another all differ.
    const stows = all.some(
      (step) =>
        step.do === "set" &&
        step.value.op === "value" &&
        operator.sight.includes(step.value.value) &&
        places.has(step.slot),
    );
    const isStorys = all.some((step) => step.do === "mark" || step.do === "end");
    if ((stows && !isStorys) || all.some((step) => step.do === "call") || operator.steps.at(-1)?.do !== "pass")
      continue;
    const { tests, core } = peeled(operator.steps.slice(0, -1));
    const needs = [conditionOf(operator), ...tests].flatMap(conjunctsOf).map(spelt);
    append(alike, JSON.stringify([core, operator.bound]), { operator, needs });
  }
  const redundant = new Set<Operator>();
  for (const group of alike.values()) {
    const kept: string[][] = [];
    for (const { operator, needs } of group.toSorted((a, b) => a.needs.length - b.needs.length)) {
      if (kept.some((fewer) => fewer.every((need) => needs.includes(need)))) redundant.add(operator);
      else kept.push(needs);
    }
  }
  return operators.filter((operator) => !redundant.has(operator));
});

/** The tests that are wrapped round all that the steps do, and what is inside them. */
function peeled(steps: Step[]): { tests: Term[]; core: Step[] } {
  const [only, ...others] = steps;
  if (only?.do !== "if" || others.length > 0 || only.otherwise.length > 0) return { tests: [], core: steps };
  const { tests, core } = peeled(only.then);
  return { tests: [only.when, ...tests], core };
}
