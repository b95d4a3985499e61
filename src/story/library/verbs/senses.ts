import type { Action } from "../action.ts";
import { harmless, refused } from "./stock.ts";

export const actions: Action[] = [
  refused("eat $x", "cant.eat", [], ["bite|chew|swallow $x"]),
  refused("drink $x", "cant.drink", ["sip $x"], ["drink|sip from $x", "drink out of $x"]),
  harmless("taste $x", "stock.taste", ["lick $x"]),
  harmless("listen", "stock.listen"),
  { ...harmless("listen to $x", "stock.listen", ["hear|listen $x"]), distant: true },
  harmless("smell", "stock.smell", ["sniff"]),
  harmless("smell $x", "stock.smell", ["sniff $x"]),
];

export const messages = {
  "cant.eat": "You can't eat {the x}.",
  "cant.drink": "{the x} {if x.plural}offer{else}offers{end} nothing that you would care to drink.",
  "stock.taste": "You taste nothing unexpected.",
  "stock.listen": "You hear nothing unexpected.",
  "stock.smell": "You smell nothing unexpected.",
};
