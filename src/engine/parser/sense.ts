/** Which things the library's actions make sense for: to pick between namesakes, and to expand ALL. */

import { type Expr, PLAYER, type Place } from "../../story/form.ts";
import { likelyOf, type Test, type Things } from "../../story/library/action.ts";
import { askedOf } from "../../story/library/provided/obeying.ts";
import { ACTIONS } from "../../story/library/verbs/index.ts";
import { evaluate } from "../machine/evaluate.ts";
import type { World } from "../machine/world.ts";
import { formKeyOf } from "./wordings.ts";

/** `other` is the other thing of the command, or NOWHERE. `actor` is whoever is to carry it out. */
export type Sense = (world: World, thing: Place, other: Place, actor?: Place) => boolean;

const holds = (world: World, test: Expr, captures: Place[], actor = PLAYER): boolean =>
  evaluate(world, actor === PLAYER ? test : askedOf(actor, test), { captures }) !== 0;

function thingsIn(world: World, actor?: Place): Things {
  return {
    isThing: (place) => world.isThing(place),
    placeOf: (thing) => world.placeOf(thing),
    contents: (place) => world.contents(place),
    passes: (test, thing) => holds(world, test, [thing], actor),
  };
}

function senseOf(test: Test, position: number): Sense {
  if (typeof test === "function") return (world, thing, _, actor) => test(thingsIn(world, actor), thing);
  return (world, thing, other, actor) => holds(world, test, position === 0 ? [thing, other] : [other, thing], actor);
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
