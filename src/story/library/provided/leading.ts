/** FOLLOW ME and WAIT, as orders. */

import { thingAt } from "../../entities.ts";
import { and, not, TRUE, value } from "../../expressions.ts";
import { type Expr, FOLLOWING, type Place, type Rule, type Story } from "../../form.ts";
import { handOver, make, message, refuse, state, succeed } from "../rules/writing.ts";
import { ordersOf } from "./obeying.ts";
import { provided } from "./providing.ts";

const COME = ["follow me", "follow", "come", "come with me", "come along"];
const STAY = ["wait", "wait here", "stay", "stay here", "stop", "stop following", "stop following me"];

/** While `follows` holds, the person comes whatever they are told. */
export function leadingRules(story: Story, person: Place, isWilling: Expr, follows: Expr): Rule[] {
  const { at, word } = thingAt(story, person);
  const who = value(person);
  const isLed = state(who, FOLLOWING);
  // Only the first wording is offered, and the others hand over to it.
  const order = ([command, ...others]: string[], comes: boolean, when: Expr): Rule[] => [
    provided(
      command,
      { at, when, offered: and(not(follows), comes ? not(isLed) : isLed) },
      refuse(not(isWilling), "other.unwilling", who),
      make(who, FOLLOWING, comes),
      succeed(message(comes ? "other.come" : "other.wait", who)),
    ),
    provided(others, { at, when }, handOver("order", word, "to", ...command.split(" "))),
  ];
  const rules = [...order(COME, true, TRUE), ...order(STAY, false, not(follows))];
  return rules.map((rule) => ({ ...rule, patterns: ordersOf(rule, person) }));
}
