import { and, here, not, or, same, value } from "../../expressions.ts";
import type { Place, Rule } from "../../form.ts";
import {
  action,
  closed,
  first,
  handOver,
  has,
  held,
  is,
  isIn,
  make,
  message,
  move,
  player,
  refuse,
  type Step,
  state,
  succeed,
  within,
  x,
  y,
} from "./writing.ts";

/** DROP and PUT, in a story that has these undroppable things. */
export function partingRules(kept: Place[]): Rule[] {
  const holdsKept = and(or(has(x), not(is(x, "fixed"))), or(...kept.map((thing) => within(value(thing), x))));
  const readyToLetGo: Step[] = [
    refuse(not(is(x, "droppable")), "cant.drop"),
    ...(kept.length > 0 ? [refuse(holdsKept, "cant.drop")] : []),
    first("take", x, held(x)),
    first("remove", x, not(state(x, "worn"))),
  ];
  return [
    action(
      "drop $x",
      refuse(not(has(x)), "cant.drop_unheld"),
      ...readyToLetGo,
      move(x, here),
      succeed(message("done.drop")),
    ),
    action(
      "put $x in $y",
      refuse(within(y, x), "cant.put_self"),
      refuse(not(is(y, "container")), "cant.put_in"),
      refuse(isIn(x, y), "cant.put_again"),
      refuse(closed(y), "cant.put_closed"),
      ...readyToLetGo,
      move(x, y),
      succeed(message("done.put_in")),
    ),
    action(
      "put $x on $y",
      refuse(within(y, x), "cant.put_self"),
      refuse(not(is(y, "supporter")), "cant.put_on"),
      refuse(isIn(x, y), "cant.put_again"),
      refuse(closed(y), "cant.put_closed"),
      ...readyToLetGo,
      move(x, y),
      succeed(message("done.put_on")),
    ),
  ];
}

export const CARRYING: Rule[] = [
  action(
    "take $x",
    refuse(held(x), "cant.take_again"),
    refuse(is(x, "person"), "cant.take_person"),
    refuse(is(x, "scenery"), "cant.take_scenery"),
    refuse(is(x, "fixed"), "cant.take"),
    refuse({ op: "owned", of: x }, "cant.take_owned"),
    refuse(not({ op: "fits", of: x }), "cant.carry"),
    move(x, player),
    succeed(message("done.take")),
  ),
  action(
    "take $x from $y",
    refuse(same(x, y), "cant.take_from"),
    refuse(not(within(x, y)), "cant.take_from"),
    handOver("take", x),
  ),
  ...partingRules([]),
  action(
    "wear $x",
    refuse(not(is(x, "wearable")), "cant.wear"),
    refuse(and(held(x), state(x, "worn")), "cant.wear_again"),
    first("take", x, held(x)),
    make(x, "worn", true),
    succeed(message("done.wear")),
  ),
  action(
    "remove $x",
    refuse(not(state(x, "worn")), "cant.remove"),
    make(x, "worn", false),
    succeed(message("done.remove")),
  ),
];
