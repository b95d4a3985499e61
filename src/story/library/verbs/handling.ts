import type { Action } from "../action.ts";
import { does } from "../rules/writing.ts";
import { harmless, refused } from "./stock.ts";

const ways: Action[] = [
  harmless("push $x", "stock.handle", ["press|move|shove $x"], ["slide|roll|nudge $x"]),
  harmless("pull $x", "stock.handle", ["drag|tug $x"]),
  harmless("turn $x", "stock.handle", ["rotate|twist $x"]),
  harmless("touch $x", "stock.touch", ["feel $x"], ["squeeze|poke|prod|tap $x"]),
  harmless("rub $x", "stock.handle", ["polish|clean|wipe $x"]),
  harmless("wave $x", "stock.handle", [], ["shake|swing $x"]),
  harmless("knock on $x", "stock.knock", ["knock $x", "knock at $x"]),
];

export const actions: Action[] = [
  ...ways.map((action): Action => ({ ...action, obeyed: "other.handle" })),
  refused("tie $x to $y", "cant.tie", ["attach|fasten $x to $y"]),
];

export const messages = {
  "stock.handle": "Nothing happens.",
  "other.handle": `{the x} ${does("obeys")}, and nothing happens.`,
  "stock.touch": "You feel nothing unexpected.",
  "stock.knock": "Nobody answers.",
  "cant.tie": "You would gain nothing by tying {the x} to that.",
};
