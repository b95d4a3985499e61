/** The tests of whether one more thing can be carried. */

import { stepsIn, termsOf } from "./steps.ts";
import type { Operator, Step, Term } from "./task.ts";
import { NO, partsOf, rewrite, YES } from "./terms.ts";

const MAX_WAYS = 32;

const isOfLoad = ({ op }: Term): boolean => op === "fits" || op === "spare";
const countIn = (term: Term): number => partsOf(term).reduce((sum, part) => sum + countIn(part), +isOfLoad(term));

const testsIn = (steps: readonly Step[]): number =>
  stepsIn(steps)
    .flatMap(termsOf)
    .reduce((sum, term) => sum + countIn(term), 0);

export const isLoadTest = (step: Step): boolean => termsOf(step).some((term) => countIn(term) > 0);

export const asksOfLoad = (steps: readonly Step[]): boolean => testsIn(steps) > 0;

/**
 * A rule that takes two things may find room for only one. This is the operator once for each choice of the tests that
 * pass, to be played with full hands. Null if there are too many.
 */
export function waysUnderLoad(operator: Operator): Operator[] | null {
  if (testsIn(operator.steps) < 2) return [operator];
  return waysThrough(operator.steps)?.map((steps) => ({ ...operator, steps })) ?? null;
}

function waysThrough(steps: readonly Step[]): Step[][] | null {
  let ways: Step[][] = [[]];
  for (const step of steps) {
    const options = optionsFor(step);
    if (!options || ways.length * options.length > MAX_WAYS) return null;
    ways = ways.flatMap((way) => options.map((option) => [...way, option]));
  }
  return ways;
}

function optionsFor(step: Step): Step[] | null {
  if (!asksOfLoad([step])) return [step];
  if (step.do !== "if" || countIn(step.when) > 1) return null;
  const [then, otherwise] = [waysThrough(step.then), waysThrough(step.otherwise)];
  if (!then || !otherwise) return null;
  const answered = (answer: Term): Term => rewrite(step.when, (part) => (isOfLoad(part) ? answer : part));
  // Only one side is ever played, so their ways need not be combined.
  return (countIn(step.when) === 0 ? [step.when] : [answered(YES), answered(NO)]).flatMap((when) =>
    Array.from({ length: Math.max(then.length, otherwise.length) }, (_, at) => {
      return { ...step, when, then: then[at % then.length], otherwise: otherwise[at % otherwise.length] };
    }),
  );
}
