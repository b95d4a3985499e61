import { not, TRUE } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { handOver, is, succeed, x } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "examine $x",
    wordings: ["x|inspect|check|describe|study|look|l $x", "look|l at $x"],
    spare: ["watch|view|observe|see $x", "turn|look over $x", "turn $x over", "what|who is|are $x", "what's|who's $x"],
    steps: [succeed({ do: "show", what: "description", of: x })],
    distant: true,
    all: not(is(x, "scenery")),
    offered: TRUE,
  },
  { command: "read $x", spare: ["what does|do $x say"], steps: [handOver("examine", x)], distant: true },
];

export const messages = {
  "nothing.examine": "You see nothing special about {the x}.",
};
