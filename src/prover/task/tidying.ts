/** Leaves out the tests that a turn has answered already. Rules that hand over to each other ask the same things often. */

import type { Slot } from "../../story/form.ts";
import { conditionOf, readingOf } from "./reading.ts";
import { freesAHand, stepsIn } from "./steps.ts";
import type { Step, Task, Term } from "./task.ts";
import { constant, NO, rewrite, truth } from "./terms.ts";
import { type Assignment, writersOf, writtenBy } from "./writing.ts";

/** A term with no choice in it, and what it is known to come to. */
interface Answer {
  term: Term;
  key: string;
  reads: ReadonlySet<Slot>;
  is: Term;
}

const assignmentsIn = (step: Step): Assignment[] => stepsIn([step]).filter((each) => each.do === "set");

export function tidied(task: Task): Task {
  const readsByKey = new Map<string, Set<Slot>>();
  const answer = (term: Term, is: Term): Answer[] => {
    const key = keyOf(term);
    if (key === undefined) return [];
    if (!readsByKey.has(key)) readsByKey.set(key, readingOf(task).ofTerm(term));
    return [{ term, key, reads: readsByKey.get(key) as Set<Slot>, is }];
  };
  const given = (test: Term, holds: boolean): Answer[] => {
    if (test.op === "not") return given(test.of, !holds);
    if (test.op === (holds ? "and" : "or")) return test.of.flatMap((part) => given(part, holds));
    if (holds && test.op === "==" && test.left.op === "slot" && test.right.op === "value")
      return answer(test.left, test.right);
    return test.op === "slot" && holds ? [] : answer(test, truth(holds));
  };

  const tidy = (steps: readonly Step[], start: readonly Answer[]): Step[] => {
    let known = start;
    const settled = (term: Term): Term =>
      rewrite(term, (part) => {
        const key = keyOf(part);
        return known.findLast((each) => each.key === key)?.is ?? part;
      });
    return steps.flatMap((step): Step[] => {
      let kept = [step];
      if (step.do === "if" && !freesAHand(step)) {
        const when = settled(step.when);
        const side = (holds: boolean): Step[] =>
          tidy(holds ? step.then : step.otherwise, [...known, ...given(when, holds)]);
        kept =
          when.op === "value" ? side(when.value !== 0) : [{ ...step, when, then: side(true), otherwise: side(false) }];
      }
      const assignments = known.length > 0 ? kept.flatMap(assignmentsIn) : [];
      known = known.filter((answer) => assignments.every((each) => outlasts(answer, each)));
      if (step.do === "set" && step.value.op === "value")
        known = [...known, ...answer({ op: "slot", slot: step.slot }, step.value)];
      return kept;
    });
  };
  const atRest = scratchIn(task).flatMap((slot) => answer({ op: "slot", slot }, constant(task.start[slot])));
  const operators = task.operators.map((operator) => ({
    ...operator,
    steps: tidy(operator.steps, [...atRest, ...given(conditionOf(operator), true)]),
  }));
  return { ...task, operators };
}

/** The variables that have their first value again whenever a command is done, such as the vessel that it named. */
function scratchIn(task: Task): Slot[] {
  const isRestored = (slot: Slot, steps: readonly Step[], isAtFirst = true): boolean =>
    steps.reduce((isSo, step) => {
      if (step.do === "if") return [step.then, step.otherwise].every((side) => isRestored(slot, side, isSo));
      if (step.do !== "set") return isSo && !writtenBy([step]).has(slot);
      return step.slot === slot ? step.value.op === "value" && step.value.value === task.start[slot] : isSo;
    }, isAtFirst);
  return [...writersOf(task)].flatMap(([slot, writers]) =>
    [...writers.map(({ steps }) => steps), task.tick, task.intro].every((steps) => isRestored(slot, steps)) ? slot : [],
  );
}

/** A variable that is known not to have some value still lacks it when it is given another. */
function outlasts({ term, reads, is }: Answer, { slot, value }: Assignment): boolean {
  if (!reads.has(slot)) return true;
  return (
    is === NO &&
    term.op === "==" &&
    term.right.op === "value" &&
    value.op === "value" &&
    value.value !== term.right.value
  );
}

function keyOf(term: Term): string | undefined {
  if (term.op === "slot") return `${term.slot}`;
  if (term.op === "within") return `${term.thing} in ${term.holder}`;
  if (term.op === "sees" || term.op === "near") return `${term.op} ${term.thing}`;
  return term.op === "==" && term.left.op === "slot" && term.right.op === "value"
    ? `${term.left.slot}=${term.right.value}`
    : undefined;
}
