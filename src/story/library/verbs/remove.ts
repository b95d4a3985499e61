import { not } from "../../expressions.ts";
import { type Action, passing } from "../action.ts";
import { is, make, message, refuse, state, succeed, x } from "../rules/writing.ts";

const mustBeWorn = refuse(not(state(x, "worn")), "cant.remove");

export const actions: Action[] = [
  {
    command: "remove $x",
    wordings: ["doff $x", "take off $x", "take $x off"],
    steps: [mustBeWorn, make(x, "worn", false), succeed(message("done.remove"))],
    obeyed: "other.remove",
    all: passing([mustBeWorn]),
    offered: is(x, "wearable"),
  },
];

export const messages = {
  "cant.remove": "You are not wearing {the x}.",
  "done.remove": "You take off {the x}.",
  "first.remove": "(first taking off {the x})",
};
