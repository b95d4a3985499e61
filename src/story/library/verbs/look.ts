import { here, not, TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { succeed } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "look",
    wordings: ["l", "look|l around"],
    spare: [
      "examine|x|look|l room|here|surroundings",
      "look|l at|around room|here",
      "where am i",
      "search|explore room|area|everywhere",
      "feel|search around",
    ],
    steps: [succeed({ do: "show", what: "room" })],
    offered: TRUE,
  },
  {
    command: "look $d",
    wordings: ["l|examine|x $d", "look|l to|towards $d"],
    steps: (direction) => [succeed({ do: "show", what: "view", direction })],
    offeredToward: ({ views }) => views.map(({ direction }) => ({ direction, test: not({ op: "dark", of: here }) })),
  },
];

export const messages = {
  "nothing.view": "You see nothing unexpected that way.",
};
