import { not, TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { closed, does, IS, is, make, message, refuse, state, succeed, x } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "open $x",
    spare: ["unwrap|uncover $x", "open up $x"],
    steps: [
      refuse(not(is(x, "openable")), "cant.open"),
      refuse(state(x, "open"), "cant.open_again"),
      refuse(state(x, "locked"), "cant.open_locked"),
      make(x, "open", true),
      succeed(message("done.open"), { do: "show", what: "contents", of: x }),
    ],
    // The player may well not know what is locked.
    likely: { x: [is(x, "openable"), closed(x)] },
    obeyed: "other.open",
    offered: TRUE,
  },
];

export const messages = {
  "cant.open": "You can't open {the x}.",
  "cant.open_again": `{the x} ${IS} already open.`,
  "cant.open_locked": `{the x} ${IS} locked.`,
  "other.open": `{the x} ${does("opens")} {the y}.`,
  "done.open": "You open {the x}.",
};
