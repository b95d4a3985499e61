/** Shorthand for writing the compiled form by hand. */

import { type Effect, type Expr, HERE, PLAYER, type Slot } from "./form.ts";

export const value = (number: number): Expr => ({ op: "value", value: number });
export const slot = (index: Slot): Expr => ({ op: "slot", slot: index });
export const not = (of: Expr): Expr => ({ op: "not", of });
export const same = (left: Expr, right: Expr): Expr => ({ op: "==", left, right });

export const TRUE: Expr = value(1);
export const FALSE: Expr = value(0);
export const here: Expr = slot(HERE);
/** Whoever acts. It is the player, until a rule is rewritten for a person who obeys: that finds this very object. */
export const actor: Expr = value(PLAYER);

export function and(...tests: Expr[]): Expr {
  return tests.length === 0 ? TRUE : tests.reduce((left, right) => ({ op: "and", left, right }));
}

export function or(...tests: Expr[]): Expr {
  return tests.length === 0 ? FALSE : tests.reduce((left, right) => ({ op: "or", left, right }));
}

/** Halved at each level, so that a long list makes no deep expression. */
export function joined(op: "+" | "or", parts: Expr[]): Expr {
  if (parts.length < 2) return parts[0] ?? FALSE;
  const half = parts.length >> 1;
  return { op, left: joined(op, parts.slice(0, half)), right: joined(op, parts.slice(half)) };
}

export const anyOf = (tests: Expr[]): Expr => joined("or", tests);
export const isAmong = (what: Expr, values: readonly number[]): Expr =>
  anyOf(values.map((each) => same(what, value(each))));
export const atLeast = (count: number, tests: Expr[]): Expr => ({
  op: ">=",
  left: joined("+", tests),
  right: value(count),
});
export const assign = (index: Slot, to: Expr): Effect => ({ do: "set", slot: index, value: to });

/** A test, and what happens if it is the first that holds. */
export type Case = readonly [Expr, Effect[]];

const LONGEST_CHAIN = 64;

/** Long lists are halved, as in `joined`. */
export function firstOf(cases: readonly Case[], otherwise: Effect[] = []): Effect[] {
  if (cases.length <= LONGEST_CHAIN)
    return cases.reduceRight((rest, [test, then]) => [when(test, then, rest)], otherwise);
  const early = cases.slice(0, cases.length >> 1);
  return [when(anyOf(early.map(([test]) => test)), firstOf(early), firstOf(cases.slice(early.length), otherwise))];
}

export function when(test: Expr, then: Effect[], otherwise: Effect[] = []): Effect {
  return { do: "if", when: test, then, otherwise };
}

/** The tests that `and` joins. */
export function conjunctsOf(test: Expr): Expr[] {
  return test.op === "and" ? [...conjunctsOf(test.left), ...conjunctsOf(test.right)] : [test];
}

/** Whether it stands for the player's room. */
export const isHere = (expr: Expr): boolean => expr.op === "slot" && expr.slot === HERE;
