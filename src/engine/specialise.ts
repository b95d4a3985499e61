import { stateSlot } from "../story/entities.ts";
import { FALSE, slot, TRUE, value } from "../story/expressions.ts";
import { type Expr, NOWHERE, type Place, type Story } from "../story/form.ts";
import { evaluate } from "./machine/evaluate.ts";
import { NO_SCOPE } from "./machine/scope.ts";
import type { World } from "./machine/world.ts";

/** The same test, with all worked out that never changes. `things` fill in its captures, and one that is missing stays open. */
export function specialise(story: Story, expr: Expr, things: readonly (Place | undefined)[]): Expr {
  switch (expr.op) {
    case "value":
      return expr;
    case "capture": {
      const thing = things[expr.capture];
      return thing === undefined ? expr : value(thing);
    }
    case "not": {
      const of = specialise(story, expr.of, things);
      return of.op === "value" ? (of.value === 0 ? TRUE : FALSE) : { op: "not", of };
    }
    case "and":
    case "or": {
      const settles = expr.op === "or";
      const left = specialise(story, expr.left, things);
      if (left.op === "value") return (left.value !== 0) === settles ? left : specialise(story, expr.right, things);
      const right = specialise(story, expr.right, things);
      if (right.op === "value") return (right.value !== 0) === settles ? right : left;
      return { op: expr.op, left, right };
    }
    case "in":
    case "within": {
      const what = specialise(story, expr.what, things);
      const where = specialise(story, expr.where, things);
      const isItself = what.op === "value" && where.op === "value" && what.value === where.value;
      return expr.op === "within" && isItself ? TRUE : { op: expr.op, what, where };
    }
    case "state": {
      const of = specialise(story, expr.of, things);
      if (of.op !== "value") return { ...expr, of };
      const index = stateSlot(story, of.value, expr.name);
      return index === undefined ? FALSE : slot(index);
    }
    case "trait":
    case "key": {
      const of = specialise(story, expr.of, things);
      if (of.op !== "value") return { ...expr, of };
      const entity = story.entities[of.value];
      if (entity.kind !== "thing") return expr.op === "key" ? value(NOWHERE) : FALSE;
      if (expr.op === "key") return value(entity.key ?? NOWHERE);
      return entity.traits[expr.trait] ? TRUE : FALSE;
    }
    default:
      if ("of" in expr) return { op: expr.op, of: specialise(story, expr.of, things) };
      if (!("left" in expr)) return expr;
      return { op: expr.op, left: specialise(story, expr.left, things), right: specialise(story, expr.right, things) };
  }
}

export const neverHolds = (test: Expr): boolean => test.op === "value" && test.value === 0;

export type Predicate = (world: World) => boolean;

/** For a test without captures that is asked every turn. Its commonest parts are spared the interpreter. */
export function predicateOf(test: Expr): Predicate {
  if (test.op === "value") return test.value === 0 ? () => false : () => true;
  if (test.op === "slot") {
    const index = test.slot;
    return (world) => world.values[index] !== 0;
  }
  if (test.op === "not") {
    const holds = predicateOf(test.of);
    return (world) => !holds(world);
  }
  if (test.op === "and") {
    const [left, right] = [predicateOf(test.left), predicateOf(test.right)];
    return (world) => left(world) && right(world);
  }
  if (test.op === "in" && test.what.op === "value" && test.where.op === "value") {
    const [what, where] = [test.what.value, test.where.value];
    return (world) => world.isIn(what, where);
  }
  return (world) => evaluate(world, test, NO_SCOPE) !== 0;
}
