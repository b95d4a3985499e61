import { TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { harmless, refused } from "./stock.ts";

export const actions: Action[] = [
  { ...harmless("wait", "stock.wait", ["z"], ["do nothing", "hang around"]), offered: TRUE },
  refused(
    "climb $x",
    "cant.climb",
    ["climb up|on|onto|over $x", "go|walk up $x"],
    ["scale|ascend $x", "stand|jump on|onto $x", "jump|vault over $x", "jump|vault $x"],
  ),
  refused(
    "sit on $x",
    "cant.sit",
    ["sit in $x"],
    ["sit|lie down on|in $x", "lie on|in $x", "sit at $x", "sleep on|in $x"],
  ),
  refused("kiss $x", "cant.kiss", ["hug $x"]),
  refused("wake $x", "cant.kiss", ["wake up $x", "wake $x up"]),
  harmless("stand", "stock.stand", ["stand up"], ["get up"]),
  harmless("sing", "stock.sing"),
  refused("swim", "cant.swim"),
  refused("dig", "cant.dig"),
  harmless("jump", "stock.jump"),
  harmless("sleep", "stock.sleep", [], ["nap", "go to sleep|bed"]),
  harmless("think", "stock.think"),
];

export const messages = {
  "cant.climb": "Climbing {the x} would get you nowhere.",
  "cant.sit": "You would rather stay on your feet.",
  "cant.swim": "This is no place for a swim.",
  "cant.dig": "Digging here would get you nowhere.",
  "cant.kiss": "This is not the moment.",
  "stock.wait": "Time passes.",
  "stock.stand": "You are on your feet.",
  "stock.sing": "You sing a few bars.",
  "stock.jump": "You jump, and land where you started.",
  "stock.sleep": "You are not tired.",
  "stock.think": "Nothing new occurs to you.",
};
