/** Builds terms, working out at once whatever is constant. */

import { remembered } from "../../core/collections.ts";
import { HERE, type Slot } from "../../story/form.ts";
import type { State, Step, Term } from "./task.ts";

export const NO: Term = { op: "value", value: 0 };
export const YES: Term = { op: "value", value: 1 };

export const constant = (value: number): Term => (value === 0 ? NO : value === 1 ? YES : { op: "value", value });
export const truth = (holds: boolean): Term => (holds ? YES : NO);
export const variable = (slot: Slot): Term => ({ op: "slot", slot });
export const isValue = (slot: Slot, value: number): Term => equal(variable(slot), constant(value));
export const isAsIn = (state: State, slots: readonly Slot[]): Term =>
  all(slots.map((slot) => isValue(slot, state[slot])));
export const isHere = (term: Term): boolean => term.op === "slot" && term.slot === HERE;

export function not(of: Term): Term {
  if (of.op === "value") return truth(of.value === 0);
  return of.op === "not" ? of.of : { op: "not", of };
}

export const all = (tests: readonly Term[]): Term => joined("and", tests);
export const any = (tests: readonly Term[]): Term => joined("or", tests);

function joined(op: "and" | "or", tests: readonly Term[]): Term {
  const decisive = truth(op === "or");
  const of: Term[] = [];
  for (const test of tests) {
    if (test.op === op) for (const part of test.of) of.push(part);
    else if (test.op !== "value") of.push(test);
    else if (truth(test.value !== 0) === decisive) return decisive;
  }
  return of.length > 1 ? { op, of } : (of[0] ?? not(decisive));
}

/** A constant goes on the right. */
export function equal(left: Term, right: Term): Term {
  if (left.op === "value") return right.op === "value" ? truth(left.value === right.value) : equal(right, left);
  if (left.op === "slot" && right.op === "slot" && left.slot === right.slot) return YES;
  return { op: "==", left, right };
}

export function less(left: Term, right: Term): Term {
  return left.op === "value" && right.op === "value" ? truth(left.value < right.value) : { op: "<", left, right };
}

/** It is flat, and its constant comes last. */
export function sum(addends: readonly { times: number; of: Term }[]): Term {
  const flat = addends.flatMap(({ times, of }) =>
    of.op === "sum" ? of.parts.map((part) => ({ times: times * part.times, of: part.of })) : [{ times, of }],
  );
  const parts = flat.filter(({ of }) => of.op !== "value");
  const rest = flat.reduce((total, { times, of }) => total + (of.op === "value" ? times * of.value : 0), 0);
  if (parts.length === 0) return constant(rest);
  if (rest !== 0) parts.push({ times: rest, of: YES });
  return parts.length === 1 && parts[0].times === 1 ? parts[0].of : { op: "sum", parts };
}

export function pick(by: Term, options: readonly { value: number; of: Term }[]): Term {
  const cases = options.filter(({ of }) => of !== NO);
  if (by.op === "value") return cases.find(({ value }) => value === by.value)?.of ?? NO;
  return cases.length === 0 ? NO : { op: "pick", by, cases };
}

export const conjunctsOf = (test: Term): readonly Term[] => (test.op === "and" ? test.of : test === YES ? [] : [test]);

/** The same text for terms, or steps, that are alike. */
export const spelt = remembered((part: Term | Step): string => JSON.stringify(part));

export function partsOf(term: Term): readonly Term[] {
  switch (term.op) {
    case "not":
      return [term.of];
    case "and":
    case "or":
      return term.of;
    case "==":
    case "<":
      return [term.left, term.right];
    case "sum":
      return term.parts.map(({ of }) => of);
    case "pick":
      return [term.by, ...term.cases.map(({ of }) => of)];
    default:
      return [];
  }
}

/** Builds the term again from the inside out, with each part passed through `change`. What does not change is not copied. */
export function rewrite(term: Term, change: (part: Term) => Term): Term {
  switch (term.op) {
    case "not": {
      const of = rewrite(term.of, change);
      return change(of === term.of ? term : not(of));
    }
    case "and":
    case "or": {
      const decisive = truth(term.op === "or");
      let { of } = term;
      for (let at = 0; at < of.length; at++) {
        const part = rewrite(of[at], change);
        if (part === decisive) return change(part);
        if (part === of[at]) continue;
        if (of === term.of) of = of.slice();
        of[at] = part;
      }
      return change(of === term.of ? term : joined(term.op, of));
    }
    case "==":
    case "<": {
      const left = rewrite(term.left, change);
      const right = rewrite(term.right, change);
      return change(left === term.left && right === term.right ? term : (term.op === "<" ? less : equal)(left, right));
    }
    case "sum":
      return change(sum(term.parts.map(({ times, of }) => ({ times, of: rewrite(of, change) }))));
    case "pick": {
      const cases = term.cases.map(({ value, of }) => ({ value, of: rewrite(of, change) }));
      return change(pick(rewrite(term.by, change), cases));
    }
    default:
      return change(term);
  }
}
