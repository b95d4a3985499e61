import { not, TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { does, IS, is, make, message, refuse, state, succeed, x } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "close $x",
    wordings: ["shut $x"],
    spare: ["cover $x"],
    steps: [
      refuse(not(is(x, "openable")), "cant.close"),
      refuse(not(state(x, "open")), "cant.close_again"),
      make(x, "open", false),
      succeed(message("done.close")),
    ],
    obeyed: "other.close",
    offered: TRUE,
  },
];

export const messages = {
  "cant.close": "You can't close {the x}.",
  "cant.close_again": `{the x} ${IS} already closed.`,
  "other.close": `{the x} ${does("closes")} {the y}.`,
  "done.close": "You close {the x}.",
  "first.close": "(first closing {the x})",
};
