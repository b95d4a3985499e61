/** Getting into and out of chairs, wardrobes and boats. */

import { DIRECTIONS } from "../../directions.ts";
import { placesOfKind, roomAt, thingAt, thingsWith } from "../../entities.ts";
import {
  and,
  anyOf,
  assign,
  type Case,
  firstOf,
  here,
  isAmong,
  joined,
  not,
  same,
  slot,
  TRUE,
  value,
} from "../../expressions.ts";
import { NOWHERE, type Place, type Rule, type Story } from "../../form.ts";
import { hideoutsOf, isShutInside } from "../reach.ts";
import { isFull } from "../room-for.ts";
import {
  closed,
  first,
  handOver,
  has,
  isIn,
  message,
  move,
  prevent,
  refuse,
  sees,
  state,
  succeed,
  x,
} from "../rules/writing.ts";
import { isSeatedIn, mayMeet } from "../travel.ts";
import { readyToLetGo } from "../verbs/drop.ts";
import { provided } from "./providing.ts";

export function seatRules(story: Story): Rule[] {
  const { seat } = story;
  if (seat === undefined) return [];
  const seats = thingsWith(story, "enterable");
  const { at } = thingAt(story, seats[0]);
  const rooms = placesOfKind(story, "room");
  const waters = rooms.filter((room) => roomAt(story, room).onlyBy);
  const isSeated = isAmong(slot(seat), seats);

  const enter = (it: Place, command: "enter" | "sit on"): Rule => {
    const { container, vehicle } = thingAt(story, it).traits;
    const isNatural = (command === "enter") === (container || vehicle);
    const thing = value(it);
    const others = seats.filter((other) => other !== it && mayMeet(story, it, other));
    return provided(
      `${command} $it`,
      { at: thingAt(story, it).at, it, offered: isNatural ? TRUE : undefined },
      refuse(isSeatedIn(story, it), "cant.enter_again", thing),
      refuse(not(isIn(thing, here)), "cant.enter", thing),
      ...others.map((other) => first("exit", value(other), not(isSeatedIn(story, other)))),
      first("open", thing, not(closed(thing))),
      assign(seat, thing),
      succeed(message("done.enter", thing)),
    );
  };
  // The player can get out in the dark, and out of a closed thing that can be opened.
  const exit = (it: Place): Rule => {
    const thing = value(it);
    return provided(
      "exit $it?",
      { at: thingAt(story, it).at, it, when: isSeatedIn(story, it), offered: TRUE },
      refuse(isAmong(here, waters), "cant.exit_here", thing),
      refuse(and(closed(thing), state(thing, "locked")), "cant.open_locked", thing),
      first("open", thing, not(and(closed(thing), sees(thing)))),
      assign(seat, value(NOWHERE)),
      succeed(message("done.exit", thing)),
    );
  };
  const leave = firstOf(
    seats.map((it): Case => [isSeatedIn(story, it), [handOver("exit", thingAt(story, it).word)]]),
    [message("cant.exit_nothing")],
  );
  const atHand = (some: Place[]) => some.map((it) => and(isIn(value(it), here), sees(value(it))));
  const enterTheOnly = (command: string[], some: Place[], when = TRUE): Rule => {
    const tests = atHand(some);
    const cases = some.map((it, index): Case => [tests[index], [handOver("enter", thingAt(story, it).word)]]);
    const areSeveral = refuse(not(same(joined("+", tests), value(1))), "cant.enter_which");
    return provided(command, { at, when: and(when, anyOf(tests)) }, areSeveral, ...firstOf(cases));
  };
  const withWayIn = rooms.filter((room) => roomAt(story, room).exits.some(({ direction }) => direction === "in"));
  const boxes = seats.filter((it) => thingAt(story, it).traits.container);
  const sitting = ["sit", "sit down", "lie down"];
  return [
    // Each wording hands over to the other once, so that a story's rule on either hears both.
    provided("enter $x", { at, x: seats }, handOver("sit", "on", x)),
    provided("sit on $x", { at, x: seats }, handOver("enter", x)),
    ...(boxes.length > 0 ? [provided(["hide in $x", "hide inside $x"], { at, x: boxes }, handOver("enter", x))] : []),
    ...seats.flatMap((it) => [enter(it, "enter"), enter(it, "sit on"), exit(it)]),
    provided(["go out", "stand"], { at, when: isSeated }, ...leave),
    provided(["disembark", "dismount", "get off"], { at }, ...leave),
    enterTheOnly(["go in"], seats, not(isAmong(here, withWayIn))),
    enterTheOnly(sitting, seats),
    provided(sitting, { at }, message("cant.sit")),
    ...seats.flatMap((it) => shutInRules(story, it)),
  ];
}

/** A player who is shut in puts things down inside, and may have nothing to look at. */
function shutInRules(story: Story, it: Place): Rule[] {
  const { at, traits } = thingAt(story, it);
  if (!traits.openable || !traits.container) return [];
  const box = value(it);
  const provision = { at, it, when: isShutInside(story, it) };
  const puttingDown = provided(
    ["drop $x", "put $x in $it"],
    provision,
    refuse(not(has(x)), "cant.drop_unheld"),
    { ...prevent(isFull(story, it), "cant.put_full"), reply: message("cant.put_full", x, box) },
    ...readyToLetGo.flatMap((step) => ("forStory" in step ? step.forStory(story) : step)),
    move(x, box),
    succeed(message("done.put_in", x, box)),
  );
  const looks = ["look", ...DIRECTIONS.map((direction) => `look ${direction}`)];
  const looking = provided(
    looks,
    provision,
    succeed(message("room.shut_in", box), { do: "show", what: "contents", of: box }),
  );
  return hideoutsOf(story).includes(it) ? [puttingDown, looking] : [puttingDown];
}
