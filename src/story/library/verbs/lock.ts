import { not, or, same, value } from "../../expressions.ts";
import { NOWHERE } from "../../form.ts";
import type { Action } from "../action.ts";
import {
  closed,
  does,
  first,
  handOver,
  has,
  IS,
  is,
  make,
  message,
  refuse,
  state,
  succeed,
  x,
  y,
} from "../rules/writing.ts";
import { keyAtHand, keyFits, keyOf, readyKey } from "./unlock.ts";

const mustBeLockable = [
  refuse(same(keyOf(x), value(NOWHERE)), "cant.lock"),
  refuse(state(x, "locked"), "cant.lock_again"),
];

export const actions: Action[] = [
  {
    command: "lock $x",
    steps: [...mustBeLockable, refuse(not(keyAtHand), "cant.lock_keyless"), handOver("lock", x, "with", keyOf(x))],
    likely: { x: [is(x, "openable")] },
    obeyed: "other.lock",
    offered: closed(x),
  },
  {
    command: "lock $x with $y",
    wordings: ["lock $x using $y"],
    steps: [
      ...mustBeLockable,
      ...readyKey,
      first("close", x, not(state(x, "open"))),
      make(x, "locked", true),
      succeed(message("done.lock")),
    ],
    obeyed: "other.lock",
    likely: { x: [is(x, "openable"), keyFits], y: [or(has(y), keyFits), keyFits] },
  },
];

export const messages = {
  "cant.lock": "You can't lock {the x}.",
  "cant.lock_again": `{the x} ${IS} already locked.`,
  "cant.lock_keyless": "You have nothing that locks {the x}.",
  "other.lock": `{the x} ${does("locks")} {the y}.`,
  "done.lock": "You lock {the x} with {the y}.",
};
