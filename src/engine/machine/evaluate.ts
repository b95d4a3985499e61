import { stateSlot } from "../../story/entities.ts";
import { type Expr, NOWHERE, type Place } from "../../story/form.ts";
import type { Caught, Scope } from "./scope.ts";
import { saysSecret, testTyped } from "./typed.ts";
import type { World } from "./world.ts";

/** The value of an expression now. A test gives 1 or 0. */
export function evaluate(world: World, expr: Expr, scope: Scope): number {
  switch (expr.op) {
    case "value":
      return expr.value;
    case "slot":
      return world.values[expr.slot];
    case "capture":
      return (scope.captures[expr.capture] as Place | undefined) ?? NOWHERE;
    case "score":
      return world.score;
    case "not":
      return +(evaluate(world, expr.of, scope) === 0);
    case "and":
      return +(evaluate(world, expr.left, scope) !== 0 && evaluate(world, expr.right, scope) !== 0);
    case "or":
      return +(evaluate(world, expr.left, scope) !== 0 || evaluate(world, expr.right, scope) !== 0);
    case "in":
      return +world.isIn(evaluate(world, expr.what, scope), evaluate(world, expr.where, scope));
    case "within":
      return +world.within(evaluate(world, expr.what, scope), evaluate(world, expr.where, scope));
    case "typedIsSecret":
      return +saysSecret(scope.captures[expr.capture] as Caught, world.story.secrets[expr.secret], world.values);
    case "typedIs":
    case "typedIsNumber":
    case "typedLength":
    case "typedValue":
      return testTyped(expr, scope.captures[expr.capture] as Caught);
    default:
      if ("of" in expr) return ask(world, expr, evaluate(world, expr.of, scope));
      return combine(expr.op, evaluate(world, expr.left, scope), evaluate(world, expr.right, scope));
  }
}

function ask(world: World, question: Exclude<Extract<Expr, { of: Expr }>, { op: "not" }>, subject: number): number {
  const entity = world.story.entities[subject];
  switch (question.op) {
    case "state": {
      const slot = stateSlot(world.story, subject, question.name);
      return slot === undefined ? 0 : world.values[slot];
    }
    case "trait":
      return +(entity.kind === "thing" && entity.traits[question.trait]);
    case "key":
      return (entity.kind === "thing" && entity.key) || NOWHERE;
    case "visited":
      return entity.kind === "room" ? world.values[entity.visited] : 0;
    case "has":
      return +world.has(subject);
    case "sees":
      return +world.sees(subject);
    case "near":
      return +world.isNear(subject);
    case "fits":
      return +world.fits(subject);
    case "dark":
      return +world.isDark(subject);
    case "lit":
      return +world.isLit(subject);
    case "owned":
      return world.ownerOf(subject);
  }
}

export function combine(op: Extract<Expr, { left: Expr }>["op"], left: number, right: number): number {
  switch (op) {
    case "and":
      return +(left !== 0 && right !== 0);
    case "or":
      return +(left !== 0 || right !== 0);
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "==":
      return +(left === right);
    case "!=":
      return +(left !== right);
    case "<":
      return +(left < right);
    case "<=":
      return +(left <= right);
    case ">":
      return +(left > right);
    case ">=":
      return +(left >= right);
  }
}
