import { type Entry, type Script, ScriptError, type Step, type Test } from "./script.ts";

/** A few tests that each include the next twice would otherwise never finish. */
const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 100;

export const byName = (tests: Test[]): Map<string, Test> => new Map(tests.map((test) => [test.name, test]));

/** Makes sure that every include names a test, and comes to an end. */
export function checkIncludes({ tests, pre }: Script): void {
  const named = byName(tests);
  const measured = new Map<Entry[], { steps: number; depth: number }>();
  const measure = (entries: Entry[], within: string[]) => {
    const size = { steps: entries.length, depth: 0 };
    for (const step of entries) {
      if (!("include" in step)) continue;
      const included = named.get(step.include);
      if (!included) throw new ScriptError(step.line, `There is no test called "${step.include}" to include.`);
      if (within.includes(included.name)) {
        const loop = [...within.slice(within.indexOf(included.name)), included.name].join(" → ");
        throw new ScriptError(step.line, `These tests include each other in a loop: ${loop}.`);
      }
      const tooDeep = () => new ScriptError(step.line, `Includes can go ${MAX_DEPTH} deep.`);
      if (within.length > MAX_DEPTH) throw tooDeep();
      const inner = measured.get(included.steps) ?? measure(included.steps, [...within, included.name]);
      size.steps += inner.steps;
      size.depth = Math.max(size.depth, inner.depth + 1);
      if (size.depth > MAX_DEPTH) throw tooDeep();
    }
    measured.set(entries, size);
    return size;
  };
  const preSteps = measure(pre, []).steps;
  let total = 0;
  for (const test of tests) {
    total += (test.pre ? measure(test.pre, []).steps : preSteps) + measure(test.steps, [test.name]).steps;
    if (total > MAX_STEPS) {
      throw new ScriptError(
        test.line,
        `With their includes, the tests come to over ${MAX_STEPS.toLocaleString("en")} commands.`,
      );
    }
  }
}

/** The commands, with those of the tests that they include. */
export function* stepsOf(entries: Entry[], named: Map<string, Test>): Generator<Step> {
  for (const step of entries) {
    if ("include" in step) yield* stepsOf((named.get(step.include) as Test).steps, named);
    else yield step;
  }
}
