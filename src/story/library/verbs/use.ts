import { same, when } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { handOver, message, x, y } from "../rules/writing.ts";
import { refused } from "./stock.ts";
import { keyOf } from "./unlock.ts";

export const actions: Action[] = [
  refused("use $x", "cant.use", [], ["try|operate $x"]),
  {
    command: "use $x on $y",
    wordings: ["use $x with|in $y"],
    spare: ["try $x in|on|with $y"],
    steps: [when(same(keyOf(y), x), [handOver("unlock", y, "with", x)], [message("cant.use")])],
    likely: { x: [same(keyOf(y), x)], y: [same(keyOf(y), x)] },
  },
];

export const messages = {
  "cant.use": "You can't see how to use {the x} here.",
};
