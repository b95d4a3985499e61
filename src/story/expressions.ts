/** Shorthand for writing the compiled form by hand. */

import { type Effect, type Expr, HERE, type Slot } from "./form.ts";

export const value = (number: number): Expr => ({ op: "value", value: number });
export const slot = (index: Slot): Expr => ({ op: "slot", slot: index });
export const not = (of: Expr): Expr => ({ op: "not", of });
export const same = (left: Expr, right: Expr): Expr => ({ op: "==", left, right });

export const TRUE: Expr = value(1);
export const FALSE: Expr = value(0);
export const here: Expr = slot(HERE);

export function and(...tests: Expr[]): Expr {
  return tests.length === 0 ? TRUE : tests.reduce((left, right) => ({ op: "and", left, right }));
}

export function or(...tests: Expr[]): Expr {
  return tests.length === 0 ? FALSE : tests.reduce((left, right) => ({ op: "or", left, right }));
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
