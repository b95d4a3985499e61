import { stateSlot } from "../story/entities.ts";
import { FALSE, slot, TRUE, value } from "../story/expressions.ts";
import type { Expr, Place } from "../story/form.ts";
import { evaluate } from "./machine/evaluate.ts";
import { NO_SCOPE } from "./machine/scope.ts";
import type { World } from "./machine/world.ts";

/**
 * A test that means the same for as long as the same things are in sight, with all worked out that can't change till
 * then. `things` fill in its captures, and one that is missing stays open.
 */
export function specialise(world: World, expr: Expr, things: readonly (Place | undefined)[]): Expr {
  switch (expr.op) {
    case "capture": {
      const thing = things[expr.capture];
      return thing === undefined ? expr : value(thing);
    }
    case "not": {
      const of = specialise(world, expr.of, things);
      return of.op === "value" ? (of.value === 0 ? TRUE : FALSE) : { op: "not", of };
    }
    case "and":
    case "or": {
      const settles = expr.op === "or";
      const left = specialise(world, expr.left, things);
      if (left.op === "value") return (left.value !== 0) === settles ? left : specialise(world, expr.right, things);
      const right = specialise(world, expr.right, things);
      if (right.op === "value") return (right.value !== 0) === settles ? right : left;
      return { op: expr.op, left, right };
    }
    case "in":
    case "within": {
      const what = specialise(world, expr.what, things);
      const where = specialise(world, expr.where, things);
      const isItself = what.op === "value" && where.op === "value" && what.value === where.value;
      return expr.op === "within" && isItself ? TRUE : { op: expr.op, what, where };
    }
    case "state": {
      const of = specialise(world, expr.of, things);
      if (of.op !== "value") return { ...expr, of };
      const index = stateSlot(world.story, of.value, expr.name);
      return index === undefined ? FALSE : slot(index);
    }
    case "trait":
    case "key":
    case "sees": {
      const asked = { ...expr, of: specialise(world, expr.of, things) };
      return asked.of.op === "value" ? value(evaluate(world, asked, NO_SCOPE)) : asked;
    }
    default:
      if ("of" in expr) return { op: expr.op, of: specialise(world, expr.of, things) };
      if (!("left" in expr)) return expr;
      return { op: expr.op, left: specialise(world, expr.left, things), right: specialise(world, expr.right, things) };
  }
}

export const neverHolds = (test: Expr): boolean => test.op === "value" && test.value === 0;
