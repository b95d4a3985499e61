import { and, not } from "../../expressions.ts";
import { type Action, passing } from "../action.ts";
import { first, held, is, make, message, refuse, state, succeed, x } from "../rules/writing.ts";

const mustBeUnworn = [
  refuse(not(is(x, "wearable")), "cant.wear"),
  refuse(and(held(x), state(x, "worn")), "cant.wear_again"),
];

export const actions: Action[] = [
  {
    command: "wear $x",
    wordings: ["don $x", "put on $x", "put $x on"],
    spare: ["try|slip on $x", "try|slip $x on"],
    steps: [...mustBeUnworn, first("take", x, held(x)), make(x, "worn", true), succeed(message("done.wear"))],
    obeyed: "other.wear",
    all: passing(mustBeUnworn),
    offered: held(x),
  },
];

export const messages = {
  "cant.wear": "You can't wear {the x}.",
  "cant.wear_again": "You are already wearing {the x}.",
  "done.wear": "You put on {the x}.",
};
