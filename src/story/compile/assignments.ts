/** The effects `set`, `move` and `swap`. */

import { fold } from "../../core/fold.ts";
import { actor, type Case, firstOf, same, slot, value, when } from "../expressions.ts";
import { type Effect, type Expr, type Movement, PLAYER, type Place, type Slot } from "../form.ts";
import { quoted } from "../source/report.ts";
import type { Entry, Node, Scalar } from "../source/tree.ts";
import { parseCondition } from "../syntax/condition.ts";
import { compilePlace, Expression } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { seating } from "./seats.ts";
import { type Context, FAULTY, PLACE_TYPES, TYPE_NAMES, type Value } from "./values.ts";

export function compileSet(node: Node, context: Context): Effect[] {
  return pairs(node, "set: { lamp.lit: true }", context.draft).flatMap((entry) => assignment(entry, context));
}

export function compileMove(node: Node, context: Context): Effect[] {
  const { report } = context.draft;
  return pairs(node, "move: { lamp: cellar }", context.draft).flatMap(({ key, value: target }): Effect[] => {
    const syntax = parseCondition(key.text);
    const expression = new Expression(context, key);
    const members = expression.membersOf(syntax);
    const what = members ? FAULTY : expression.value(syntax, true);
    const seated = what.type === "player" ? seating(target, context) : undefined;
    if (seated) return seated;
    const to = compilePlace(target, what.type === "player" ? ["room", "place"] : PLACE_TYPES, context);
    if (what.type === "thing" && isPart(what.expr, context.draft)) {
      report.error(key, `${quoted(key.text)} is part of another thing, so it never moves by itself.`, PART_ADVICE);
    }
    if (to && isPart(to, context.draft, true)) {
      report.error(
        target,
        "A part holds things only if it is a container or a supporter.",
        'Give it "container: true".',
      );
    }
    if (members && to) return partingWithOne(members, to, key, context.draft);
    const isNamedInPlay = what.type === "place" && (what.expr.op === "key" || what.expr === actor);
    if (what.type === "thing" || what.type === "player" || (isNamedInPlay && "expr" in what)) {
      return to ? [{ do: "move", what: what.expr, to }] : [];
    }
    if (what.type !== "faulty") {
      const message = `Only things and the player move, and ${quoted(key.text)} is ${TYPE_NAMES[what.type]}.`;
      report.error(key, message, what.type === "place" ? 'To change a place variable, use "set".' : undefined);
    }
    return [];
  });
}

/** Moves the first of them that the player has, as when any one coin will do. */
function partingWithOne(things: Place[], to: Expr, key: Scalar, { report }: Draft): Effect[] {
  if (to.op === "value" && to.value === PLAYER) {
    const message = `${quoted(key.text)} is a kind, so this moves one that the player already has.`;
    report.error(key, message, "To hand one over, name it by its own id.");
  }
  return firstOf(things.map(value).map((what): Case => [{ op: "has", of: what }, [{ do: "move", what, to }]]));
}

const PART_ADVICE = 'For a thing that comes off, write "in" in place of "part_of", with "scenery: true".';

function isPart(place: Expr, { things }: Draft, holdsNothing = false): boolean {
  const traits = place.op === "value" ? things.get(place.value)?.traits : undefined;
  return Boolean(traits?.part) && !(holdsNothing && (traits?.container || traits?.supporter || traits?.person));
}

export function compileSwap(node: Node, { draft }: Context): Effect[] {
  const { read, report } = draft;
  const items = read.items(node);
  if (items.length !== 2 && node.kind !== "faulty") {
    report.error(node, '"swap" takes two things.', "For example: swap: [shut_door, open_door]");
  }
  const things = items.flatMap((item) => draft.resolve(read.scalar(item, "a thing's id"), ["thing"])?.place ?? []);
  if (things.length !== 2) return [];
  if (things.some((thing) => isPart(value(thing), draft)))
    report.error(node, "A part never moves by itself.", PART_ADVICE);
  const moves = things.map((thing, index): Movement => {
    return { do: "move", what: value(thing), to: slot(draft.placeSlots.get(things[1 - index]) as Slot) };
  });
  return [{ do: "swap", moves }];
}

function pairs(node: Node, example: string, { read, report }: Draft): Entry[] {
  if (node.kind === "scalar" && node.text === "")
    report.error(node, "The value is missing.", `For example: ${example}`);
  return read.entries(node, example);
}

function assignment({ key, value: node }: Entry, context: Context): Effect[] {
  const { draft } = context;
  const target = new Expression(context, key).value(parseCondition(key.text));
  const scalar = draft.read.scalar(node, "an expression");
  if (target.type === "faulty" || !scalar) return [];
  const place = "expr" in target ? target.expr : undefined;
  if (!(place?.op === "state" || (place?.op === "slot" && isDeclared(place.slot, draft)))) {
    draft.report.error(key, `${quoted(key.text)} is not a variable, so it can't be set.`, alternativeTo(key, target));
    return [];
  }
  if (target.type === "number" && looksLikeStep(key, scalar, place, draft)) return [];
  const expr = new Expression(context, scalar).like(parseCondition(scalar.text), target);
  if (!expr) return [];
  if (place.op === "slot") {
    warnIfClamped(key, scalar, expr, place.slot, draft);
    return [{ do: "set", slot: place.slot, value: expr }, ...follow(place.slot, draft)];
  }
  const followed = (target.type === "place" ? (draft.stateByName.get(place.name) ?? []) : [])
    .filter((holder) => draft.followers.has(holder.slot))
    .map((holder) => when(same(place.of, value(holder.thing)), follow(holder.slot, draft)));
  return [{ do: "setState", of: place.of, name: place.name, value: expr }, ...followed];
}

/** Not one that the compiler keeps for itself: a place, or whether a room was visited. */
const isDeclared = (index: Slot, draft: Draft): boolean => !draft.variables[index].key.includes("@");

function follow(variable: Slot, draft: Draft): Effect[] {
  return (draft.followers.get(variable) ?? []).map((thing) => ({ do: "move", what: value(thing), to: slot(variable) }));
}

/** `n: +1` is no increment, and `n: -1` can only be meant as a decrement where n is never negative. */
function looksLikeStep(key: Scalar, scalar: Scalar, target: Expr, draft: Draft): boolean {
  const [, sign, equals, amount] = /^([-+])(=?)\s*(.+)$/s.exec(scalar.text.trim()) ?? [];
  const index =
    target.op === "slot" ? target.slot : target.op === "state" && draft.stateByName.get(target.name)?.[0].slot;
  const neverNegative = typeof index === "number" && draft.variables[index].min >= 0;
  if (!(sign === "+" || equals || (sign === "-" && neverNegative && /^\d+$/.test(amount)))) return false;
  const message = `${quoted(scalar.text)} does not ${sign === "+" ? "add to" : "take from"} ${key.text}: "set" takes the whole new value.`;
  draft.report.error(scalar, message, draft.report.corrected(scalar, `${key.text} ${sign} ${amount}`));
  return true;
}

function warnIfClamped(key: Scalar, scalar: Scalar, expr: Expr, index: Slot, { variables, report }: Draft): void {
  const { min, max } = variables[index];
  if (expr.op !== "value" || (expr.value >= min && expr.value <= max)) return;
  const message = `${quoted(key.text)} stays from ${min} to ${max}, so this sets it to ${expr.value < min ? min : max}.`;
  report.warn(scalar, message, "Change the value, or widen the range.");
}

function alternativeTo(key: Scalar, target: Value): string | undefined {
  const word = fold(key.text);
  if (word === "score") return 'Award points with an effect of its own: "score: 5".';
  if (word === "here" || word.endsWith(".place") || target.type === "player" || target.type === "thing")
    return 'To move something, use "move".';
  if (/\.(?:dark|light)$/.test(word)) return 'Give "dark" or "light" a condition on a flag, and set that flag.';
  return word.includes(".")
    ? "A thing's open, locked, worn and own state can be set; the rest never changes."
    : undefined;
}
