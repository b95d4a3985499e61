/** The relaxation meets each test by itself, perhaps in different states. This recovers some of what ties them. */

import type { Place, Slot } from "../../story/form.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Step, Term } from "../task/task.ts";
import { all, any, conjunctsOf, isHere, not, partsOf, rewrite, spelt, truth, YES } from "../task/terms.ts";

export const readsRoom = (term: Term): boolean => isHere(term) || partsOf(term).some(readsRoom);

/** The room in which alone a test can hold, if it says so plainly. */
export function roomRequiredBy(test: Term): Place | null {
  for (const part of conjunctsOf(test)) {
    if (part.op === "==" && isHere(part.left) && part.right.op === "value") return part.right.value;
  }
  return null;
}

/** Whether a branch should be taken room by room: its tests may each be met in some room, but not in the same. */
export function needsRoom(
  test: Term,
  steps: readonly Step[],
  passed: readonly Term[],
  fleeting: ReadonlySet<Slot>,
): boolean {
  const own =
    meetingsIn(test, true) + conjunctsOf(test).filter((part) => part.op === "slot" && fleeting.has(part.slot)).length;
  if (own !== 1) return own > 1;
  const isAskedAgain = (term: Term): boolean => isHere(term) || meetingsIn(term, true) + meetingsIn(term, false) > 0;
  return passed.some(({ op }) => op === "sees") || stepsIn(steps).flatMap(termsOf).some(isAskedAgain);
}

/** How many parts of a test ask whether something is where the player is, and say little without the room. */
function meetingsIn(test: Term, holds: boolean): number {
  if (test.op === "not") return meetingsIn(test.of, !holds);
  if (test.op === "and" || test.op === "or") return test.of.reduce((count, part) => count + meetingsIn(part, holds), 0);
  if (test.op === "sees" || test.op === "near") return +!holds;
  return +(test.op === "==" && test.right.op === "slot" && readsRoom(test));
}

/** A test's parts. In a conjunction, a count is told what the others say: "two in the pot, and these two" means no third. */
export function countedOnce({ op, of }: Extract<Term, { op: "and" | "or" }>): Term[] {
  const isCount = (part: Term): boolean => partsOf(part).some((side) => side.op === "sum" || isCount(side));
  if (op === "or" || !of.some(isCount)) return of;
  const known = new Set(of.filter((part) => part.op === "within" || part.op === "==").map(spelt));
  const told = (part: Term): Term =>
    rewrite(part, (inner) => (known.has(spelt(inner)) && !isCount(inner) ? YES : inner));
  return of.map((part) => (isCount(part) ? told(part) : part));
}

/** What is left of a choice of alternatives where `known` holds. It is the same object if nothing changes. */
export function assuming(known: Term, test: Term): Term {
  if (test.op !== "or" && !(test.op === "not" && test.of.op === "and")) return test;
  const values = new Map(
    conjunctsOf(known).map((part) => [spelt(part.op === "not" ? part.of : part), part.op !== "not"]),
  );
  let isChanged = false;
  const narrow = (term: Term): Term => {
    if (term.op === "not") return not(narrow(term.of));
    const value = values.get(spelt(term));
    isChanged ||= value !== undefined;
    if (value !== undefined) return truth(value);
    if (term.op !== "and" && term.op !== "or") return term;
    const parts = term.of.map(narrow);
    return parts.every((part, at) => part === term.of[at]) ? term : (term.op === "and" ? all : any)(parts);
  };
  const narrowed = narrow(test);
  return isChanged ? narrowed : test;
}
