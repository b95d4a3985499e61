import { thingAt, thingsWith } from "../../entities.ts";
import { or, TRUE, value } from "../../expressions.ts";
import { NOWHERE, type Rule, type Story } from "../../form.ts";
import { mustReach } from "../reach.ts";
import { first, held, is, message, move, mustBeUnowned, succeed, x } from "../rules/writing.ts";
import { provided } from "./providing.ts";

export function eatingRules(story: Story): Rule[] {
  const food = thingsWith(story, "edible");
  if (food.length === 0) return [];
  return [
    provided(
      "eat $x",
      { at: thingAt(story, food[0]).at, x: food, offered: TRUE },
      ...mustReach(story, x),
      mustBeUnowned(x),
      first("take", x, or(held(x), is(x, "fixed"))),
      move(x, value(NOWHERE)),
      succeed(message("done.eat")),
    ),
  ];
}
