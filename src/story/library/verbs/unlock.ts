import { and, not, or, same, TRUE } from "../../expressions.ts";
import type { Expr } from "../../form.ts";
import { type Action, passing } from "../action.ts";
import {
  does,
  first,
  handOver,
  has,
  IS,
  is,
  make,
  message,
  prevent,
  refuse,
  type Step,
  state,
  succeed,
  within,
  x,
  y,
} from "../rules/writing.ts";

export const keyOf = (lock: Expr): Expr => ({ op: "key", of: lock });
export const keyAtHand: Expr = and(has(keyOf(x)), { op: "sees", of: keyOf(x) });
export const keyFits: Expr = same(keyOf(x), y);
/** A key that is in the very bag that it fits is taken out, or it would be locked in. */
export const readyKey: Step[] = [prevent(not(keyFits), "cant.fit"), first("take", y, and(has(y), not(within(y, x))))];

const mustBeLocked = [
  refuse(not(is(x, "openable")), "cant.unlock"),
  refuse(not(state(x, "locked")), "cant.unlock_again"),
];

export const actions: Action[] = [
  {
    command: "unlock $x",
    steps: [...mustBeLocked, refuse(not(keyAtHand), "cant.unlock_keyless"), handOver("unlock", x, "with", keyOf(x))],
    likely: { x: [passing(mustBeLocked)] },
    obeyed: "other.unlock",
    offered: TRUE,
  },
  {
    command: "unlock $x with $y",
    wordings: ["unlock|open $x with|using $y"],
    steps: [...mustBeLocked, ...readyKey, make(x, "locked", false), succeed(message("done.unlock"))],
    obeyed: "other.unlock",
    likely: { x: [passing(mustBeLocked), keyFits], y: [or(has(y), keyFits), keyFits] },
  },
];

export const messages = {
  "cant.unlock": "You can't unlock {the x}.",
  "cant.unlock_again": `{the x} ${IS} not locked.`,
  "cant.unlock_keyless": "You have nothing that unlocks {the x}.",
  "cant.fit": "{the y} {if y.plural}don't{else}doesn't{end} fit the lock.",
  "other.unlock": `{the x} ${does("unlocks")} {the y}.`,
  "done.unlock": "You unlock {the x} with {the y}.",
};
