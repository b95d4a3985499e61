/** Which things the library's actions make sense for: to pick between namesakes, and to expand ALL. */

import type { Place } from "../../story/form.ts";
import { likelyOf, type Test, type Things } from "../../story/library/action.ts";
import { ACTIONS } from "../../story/library/verbs/index.ts";
import { evaluate } from "../machine/evaluate.ts";
import type { World } from "../machine/world.ts";
import { formKeyOf } from "./wordings.ts";

/** `other` is the other thing of the command, or NOWHERE. */
export type Sense = (world: World, thing: Place, other: Place) => boolean;

function thingsIn(world: World): Things {
  return {
    isThing: (place) => world.isThing(place),
    placeOf: (thing) => world.placeOf(thing),
    contents: (place) => world.contents(place),
    passes: (test, thing) => evaluate(world, test, { captures: [thing] }) !== 0,
  };
}

function senseOf(test: Test, position: number): Sense {
  if (typeof test === "function") return (world, thing) => test(thingsIn(world), thing);
  return (world, thing, other) =>
    evaluate(world, test, { captures: position === 0 ? [thing, other] : [other, thing] }) !== 0;
}

const BY_FORM = new Map(
  ACTIONS.map((action) => [
    formKeyOf(action.command),
    {
      likely: likelyOf(action).map((tests, position) => tests.map((test) => senseOf(test, position))),
      all: action.all && senseOf(action.all, 0),
    },
  ]),
);

/** For one thing of a form, tests that narrow the choice one after the other. */
export function likelyTests(form: string, position: number): readonly Sense[] {
  return BY_FORM.get(form)?.likely[position] ?? [];
}

/** What ALL stands for, where the action allows it. */
export function allTest(form: string): Sense | undefined {
  return BY_FORM.get(form)?.all;
}
