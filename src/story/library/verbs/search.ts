import type { Action } from "../action.ts";
import { closed, IS, message, prevent, succeed, x } from "../rules/writing.ts";

export const actions: Action[] = [
  {
    command: "search $x",
    wordings: ["look|l in|inside|into|through|on $x"],
    spare: ["look|l out $x", "look|l out of $x", "peer in|into|through $x", "what's in $x", "what is in $x"],
    steps: [prevent(closed(x), "cant.search_closed"), succeed({ do: "show", what: "search", of: x })],
  },
  {
    command: "look under $x",
    wordings: ["look|l under|beneath|behind $x"],
    steps: [succeed(message("nothing.search"))],
  },
];

export const messages = {
  "cant.search_closed": `{the x} ${IS} closed.`,
  "nothing.search": "You find nothing of interest.",
};
