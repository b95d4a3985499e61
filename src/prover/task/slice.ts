import type { Slot } from "../../story/form.ts";
import { conditionOf, readingOf } from "./reading.ts";
import { withoutRedundant } from "./redundancy.ts";
import { revised, stepsIn } from "./steps.ts";
import type { Operator, Step, Task, Term } from "./task.ts";
import { waitingIn } from "./waiting.ts";

/** What a slice must get right besides winning and losing. */
interface Interest {
  terms?: readonly Term[];
  sites?: ReadonlySet<number>;
  /** So that a seed gives the same luck as in the real game. */
  keepsDraws?: boolean;
}

/**
 * The task's cone of influence: it leaves out every step and operator that can make no difference. Variables keep
 * their slots, and those that were left out never change.
 */
export function slice(task: Task, { terms = [], sites, keepsDraws = false }: Interest = {}): Task {
  const reading = readingOf(task);
  const relevant = new Set<Slot>();
  const noted = new Set<Term | Operator>();
  const note = (term: Term): void => {
    if (!noted.has(term)) reading.ofTerm(term, relevant);
    noted.add(term);
  };
  const isKept = (step: Step): boolean =>
    step.do === "set" ? relevant.has(step.slot) : step.do !== "mark" || (sites?.has(step.site) ?? false);

  const routines = stepsIn(task.tick, ...task.operators.map(({ steps }) => steps)).filter((step) => step.do === "call");
  let timeMatters = false;
  const matters = (steps: readonly Step[], doesPassMatter: boolean): boolean => {
    let found = false;
    for (const step of steps) {
      const inner =
        step.do === "if"
          ? [step.then, step.otherwise]
          : step.do === "draw"
            ? step.branches.map((lot) => lot.steps)
            : [];
      let doesMatter = inner.length === 0 ? isKept(step) : step.do === "draw" && keepsDraws;
      if (step.do === "pass") doesMatter = doesPassMatter && timeMatters;
      for (const nested of inner) if (matters(nested, true)) doesMatter = true;
      if (!doesMatter) continue;
      found = true;
      if (step.do === "if") note(step.when);
      if (step.do === "set") note(step.value);
      if (step.do === "draw") for (const { when } of step.branches) note(when);
    }
    return found;
  };

  const waiting = waitingIn(task);
  const distinct = withoutRedundant(task);
  for (const term of terms) note(term);
  for (let size = -1; size < relevant.size + +timeMatters; ) {
    size = relevant.size + +timeMatters;
    timeMatters = matters(task.tick, true);
    for (const { routine } of routines) matters(routine.steps, true);
    for (const operator of distinct) {
      // With one sure way to let a turn pass, no other command is needed for that.
      if (!matters(operator.steps, !waiting) || noted.has(operator)) continue;
      note(conditionOf(operator));
      noted.add(operator);
    }
  }
  const keep = (step: Step): Step[] => ((step.do === "pass" ? timeMatters : isKept(step)) ? [step] : []);
  const operators = task.operators.filter((operator) => operator === waiting || noted.has(operator));
  return revised({ ...task, operators }, { step: keep, keepsDraws });
}
