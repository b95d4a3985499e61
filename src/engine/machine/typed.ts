/** Tests of typed words, which depend on nothing but the words. */

import { fold } from "../../core/fold.ts";
import type { Expr, Secret } from "../../story/form.ts";
import type { Caught } from "./scope.ts";

type TypedTest = Extract<Expr, { op: "typedIs" | "typedIsNumber" | "typedLength" | "typedValue" }>;

const DIGITS = /^[0-9]+$/;

/** A thing among the words reads as its id, with spaces. */
export function spelling(caught: Caught): string {
  return caught.words.join(" ").replaceAll("_", " ");
}

/** A text as it is compared with typed words, which keep no punctuation after a word. */
export const asHeard = (text: string): string =>
  text.replaceAll("_", " ").replace(/(?<=[^\s.,;!?])[.,;!?]+(?= |$)/g, "");

export const secretAsHeard = (secret: Secret, values: ArrayLike<number>): string =>
  asHeard(fold(secretText(secret, values)));

export const saysSecret = (caught: Caught, secret: Secret, values: ArrayLike<number>): boolean =>
  asHeard(spelling(caught)) === secretAsHeard(secret, values);

/** Anywhere among the words. */
export const holdsSecret = (caught: Caught, secret: Secret, values: ArrayLike<number>): boolean =>
  ` ${asHeard(spelling(caught))} `.includes(` ${secretAsHeard(secret, values)} `);

export function testTyped(test: TypedTest, caught: Caught): number {
  const text = spelling(caught);
  switch (test.op) {
    case "typedIs":
      return +(asHeard(text) === asHeard(test.text));
    case "typedIsNumber":
      return +DIGITS.test(text);
    case "typedLength":
      return [...text].length;
    case "typedValue":
      return DIGITS.test(text) ? Number(text) : -1;
  }
}

export function secretText(secret: Secret, values: ArrayLike<number>): string {
  if ("text" in secret.value) return secret.value.text;
  return String(values[secret.value.slot]).padStart(secret.value.digits, "0");
}
