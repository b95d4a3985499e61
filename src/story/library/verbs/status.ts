import { TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { succeed } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "inventory",
    wordings: ["i", "inv", "take inventory"],
    spare: [
      "inventory|i wide|tall",
      "check|show|my inventory",
      "what am i carrying|holding|wearing",
      "what do i have",
      "check|search|examine|x|empty pockets",
    ],
    steps: [succeed({ do: "show", what: "inventory" })],
    offered: TRUE,
  },
  {
    command: "score",
    spare: ["full|my|show score", "what is score", "fullscore"],
    steps: [succeed({ do: "show", what: "score" })],
    free: true,
  },
  {
    command: "exits",
    spare: ["show|list exits", "where can i go", "which way", "directions"],
    steps: [succeed({ do: "show", what: "exits" })],
    free: true,
  },
];
