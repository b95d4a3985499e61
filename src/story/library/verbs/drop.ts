import { perStory, placesOfKind, thingAt } from "../../entities.ts";
import { and, anyOf, here, not, or, value } from "../../expressions.ts";
import type { Expr, Story } from "../../form.ts";
import type { Action, ActionStep } from "../action.ts";
import { slipsFromHoldall } from "../room-for.ts";
import {
  does,
  first,
  has,
  held,
  is,
  message,
  move,
  refuse,
  type Step,
  state,
  succeed,
  within,
  x,
  y,
} from "../rules/writing.ts";

const undroppablesOf = perStory((story) =>
  placesOfKind(story, "thing").filter((thing) => !thingAt(story, thing).traits.droppable),
);

function mustHoldNothingUndroppable(story: Story): Step[] {
  const inside = undroppablesOf(story).map((thing) => within(value(thing), x));
  // A fixture is better refused for being one.
  const couldBeHeld = or(has(x), not(is(x, "fixed")));
  return inside.length > 0 ? [refuse(and(couldBeHeld, anyOf(inside)), "cant.drop")] : [];
}

export const mustHave: Step = refuse(not(has(x)), "cant.drop_unheld");

export const readyToLetGo: ActionStep[] = [
  refuse(not(is(x, "droppable")), "cant.drop"),
  { forStory: mustHoldNothingUndroppable },
  { forStory: slipsFromHoldall },
  first("take", x, held(x)),
  first("remove", x, not(state(x, "worn"))),
];

/** In the hand, and not around the thing that it is to go to. */
export const toSpare: Expr = and(held(x), not(state(x, "worn")), not(within(y, x)));

export const actions: Action[] = [
  {
    command: "drop $x",
    wordings: ["discard|throw $x", "put|set down $x", "put|set $x down"],
    spare: [
      "throw|toss away $x",
      "throw|toss $x away",
      "get rid of $x",
      "let go of $x",
      "put|place|drop|set $x on|onto the floor|ground",
      "put|set $x down on the floor|ground",
    ],
    steps: [mustHave, ...readyToLetGo, move(x, here), succeed(message("done.drop"))],
    likely: { x: [has(x), toSpare] },
    obeyed: "other.drop",
    all: toSpare,
    offered: held(x),
  },
];

export const messages = {
  "cant.drop": "You had better hold on to {the x}.",
  "cant.drop_unheld": "You don't have {the x}.",
  "done.drop": "Dropped.",
  "other.drop": `{the x} ${does("puts")} {the y} down.`,
};
