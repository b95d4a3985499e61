import { TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { succeed } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "inventory",
    wordings: ["i", "inv", "take inventory"],
    spare: ["inventory|i wide|tall", "check|show inventory"],
    steps: [succeed({ do: "show", what: "inventory" })],
    offered: TRUE,
  },
  { command: "score", spare: ["full score", "fullscore"], steps: [succeed({ do: "show", what: "score" })], free: true },
  { command: "exits", spare: ["show|list exits"], steps: [succeed({ do: "show", what: "exits" })], free: true },
];
