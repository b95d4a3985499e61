import { actor, and, not, same, TRUE } from "../../expressions.ts";
import type { Expr } from "../../form.ts";
import { type Action, passing, type Test } from "../action.ts";
import { needsAHand } from "../room-for.ts";
import {
  does,
  handOver,
  has,
  held,
  IS,
  is,
  isIn,
  message,
  move,
  mustBeUnowned,
  prevent,
  refuse,
  succeed,
  within,
  x,
  y,
} from "../rules/writing.ts";

const mustBePortable = [
  refuse(is(x, "person"), "cant.take_person"),
  refuse(is(x, "part"), "cant.take_part"),
  refuse(is(x, "scenery"), "cant.take_scenery"),
  refuse(is(x, "fixed"), "cant.take"),
  mustBeUnowned(x),
];
const mustBeTakeable = [refuse(held(x), "cant.take_again"), ...mustBePortable];

export const portable: Expr = passing(mustBePortable);
const loose = and(portable, not(has(x)));

/** What a portable container holds goes along with it. */
const outermostLoose: Test = (things, thing) => {
  for (let place = things.placeOf(thing); things.isThing(place); place = things.placeOf(place)) {
    if (things.passes(portable, place)) return false;
  }
  return things.passes(loose, thing);
};

const holdsAnything: Test = (things, thing) => things.contents(thing).length > 0;

export const actions: Action[] = [
  {
    command: "take $x",
    wordings: ["get|pick|grab|carry|hold $x", "pick up $x", "pick $x up"],
    spare: [
      "lift|collect|steal $x",
      "take|get out $x",
      "take|get $x out",
      "i want|need $x",
      "reach|fetch $x",
      "reach for $x",
    ],
    steps: [
      ...mustBeTakeable,
      prevent(not({ op: "fits", of: x }), "cant.carry"),
      { forStory: needsAHand },
      move(x, actor),
      succeed(message("done.take")),
    ],
    likely: { x: [passing(mustBeTakeable), loose] },
    obeyed: "other.take",
    all: outermostLoose,
    offered: TRUE,
  },
  {
    command: "take $x from $y",
    wordings: ["take|get|pick|remove $x from|off $y", "take|get $x out|off of $y"],
    steps: [refuse(same(x, y), "cant.take_from"), refuse(not(within(x, y)), "cant.take_from"), handOver("take", x)],
    obeyed: "other.take",
    likely: { y: [holdsAnything] },
    all: and(isIn(x, y), portable),
  },
];

export const messages = {
  "cant.take": `{the x} ${IS} fixed in place.`,
  "cant.take_scenery": "That is hardly portable.",
  "cant.take_person": "{the x} would not care for that.",
  "cant.take_again": "You already have {the x}.",
  "cant.take_owned": "{the y} {if y.plural}have{else}has{end} {the x}.",
  "cant.take_from": `{the x} ${IS} not there.`,
  "cant.carry": "You are carrying too much already.",
  "cant.hands": "Your hands are full.",
  "cant.take_part": "{the x} won't come off.",
  "first.stow": "(putting {the x} in {the y} to make room)",
  "first.stow_alike": "(putting {items} in {the y} to make room)",
  "other.take": `{the x} ${does("takes")} {the y}.`,
  "done.take": "Taken.",
  "first.take": "(first taking {the x})",
};
