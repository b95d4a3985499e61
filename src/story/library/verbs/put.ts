import { and, not } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { needsRoom } from "../room-for.ts";
import {
  closed,
  does,
  has,
  held,
  IS,
  is,
  isIn,
  message,
  move,
  refuse,
  succeed,
  within,
  x,
  y,
} from "../rules/writing.ts";
import { readyToLetGo, toSpare } from "./drop.ts";
import { portable } from "./take.ts";

function putting(preposition: "in" | "on", holder: "container" | "supporter"): Omit<Action, "command"> {
  return {
    steps: [
      refuse(within(y, x), "cant.put_self"),
      refuse(not(is(y, holder)), `cant.put_${preposition}`),
      refuse(isIn(x, y), "cant.put_again"),
      refuse(closed(y), "cant.put_closed"),
      { forStory: needsRoom },
      ...readyToLetGo,
      move(x, y),
      succeed(message(`done.put_${preposition}`)),
    ],
    likely: { x: [portable, has(x), toSpare], y: [is(y, holder)] },
    obeyed: "other.put",
    all: toSpare,
    offered: and(not(is(x, "fixed")), held(x)),
  };
}

export const actions: Action[] = [
  {
    command: "put $x in $y",
    wordings: ["put|place|insert|drop $x in|into|inside $y"],
    spare: ["throw|toss|lower|dip|stick|hang $x in|into|down $y", "put $x down $y"],
    ...putting("in", "container"),
  },
  {
    command: "put $x on $y",
    wordings: ["put|place|drop|hang|set $x on|onto|upon $y"],
    spare: ["throw|toss|lay|leave $x on|onto $y", "hang up $x on $y", "hang $x up on $y"],
    ...putting("on", "supporter"),
  },
];

export const messages = {
  "cant.put_in": "You can't put things in {the y}.",
  "cant.put_on": "You can't put things on {the y}.",
  "cant.put_closed": "{the y} {if y.plural}are{else}is{end} closed.",
  "cant.put_self": "You can't put something in or on itself.",
  "cant.put_again": `{the x} ${IS} already there.`,
  "cant.put_full": "There is no room left {if y.container}in{else}on{end} {the y}.",
  "other.put": `{the x} ${does("puts")} {the y} there.`,
  "done.put_in": "You put {the x} in {the y}.",
  "done.put_on": "You put {the x} on {the y}.",
};
