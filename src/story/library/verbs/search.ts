import { and, not } from "../../expressions.ts";
import type { Action } from "../action.ts";
import { closed, IS, is, message, prevent, succeed, x } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "search $x",
    wordings: ["look|l in|inside|into|through|on $x"],
    spare: [
      "look|l out $x",
      "look|l out of $x",
      "check in|inside $x",
      "rummage in|through $x",
      "peer in|into|through $x",
      "what's in $x",
      "what is in $x",
    ],
    steps: [
      prevent(and(closed(x), not(is(x, "transparent"))), "cant.search_closed"),
      succeed({ do: "show", what: "search", of: x }),
    ],
    distant: true,
  },
  {
    command: "look under $x",
    wordings: ["look|l under|beneath|behind $x"],
    spare: ["check|search|feel|peek under|beneath|underneath|behind $x", "look|l underneath|below $x"],
    steps: [succeed(message("nothing.search"))],
    distant: true,
  },
];

export const messages = {
  "cant.search_closed": `{the x} ${IS} closed.`,
  "nothing.search": "You find nothing of interest.",
};
