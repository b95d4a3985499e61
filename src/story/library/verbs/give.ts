import { not } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { is, message, refuse, y } from "../rules/writing.ts";
import { mustHave, toSpare } from "./drop.ts";

const offering: Omit<Action, "command"> = {
  steps: [refuse(not(is(y, "person")), "cant.give_thing"), mustHave, message("cant.give")],
  stock: true,
  obeyed: "other.handle",
  all: toSpare,
};

export const actions: Action[] = [
  {
    command: "give $x to $y",
    wordings: ["offer|hand|feed $x to $y", "give|offer|hand $y $x"],
    spare: ["throw|toss|pass|pay|return $x to $y", "give|hand back|over $x to $y", "give|hand $y back|over $x"],
    ...offering,
  },
  { command: "show $x to $y", wordings: ["show $y $x"], ...offering, distant: true },
];

export const messages = {
  "cant.give": "{the y} {if y.plural}don't{else}doesn't{end} seem interested.",
  "cant.give_thing": "{the y} can't accept anything.",
};
