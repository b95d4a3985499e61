import { not, value } from "../../expressions.ts";
import type { Rule, Token } from "../../form.ts";
import type { Action } from "../action.ts";
import { commandsOf, shapeOf, toolsOf } from "../rules/patterns.ts";
import { handOver, has, refuse, rule, x, y } from "../rules/writing.ts";
import { refused } from "./stock.ts";

export const actions: Action[] = [
  refused("cut $x", "cant.cut", [], ["chop|slice $x"]),
  refused(
    "attack $x",
    "cant.attack",
    ["hit|break|smash|kill|kick|fight $x"],
    ["punch|strike|thump|destroy|wreck|crack|murder|stab|force $x", "break|kick|knock down $x", "break|force open $x"],
  ),
  {
    ...refused(
      "attack $x with $y",
      "cant.attack",
      ["hit|break|smash|kill $x with $y"],
      ["fight|strike|destroy|wreck|crack|murder|stab|force $x with $y"],
    ),
    likely: { y: [has(y)] },
    adapt: (_, rules) => weaponRules(rules),
  },
  { ...refused("throw $x at $y", "cant.throw"), likely: { x: [has(x)] } },
];

/** A rule on ATTACK TROLL also hears of ATTACK TROLL WITH the weapon that it asks for, or with any if it asks for none. */
function weaponRules(rules: Rule[]): Rule[] {
  const word = (text: string): Token => ({ match: "word", word: text });
  return rules.flatMap((own) =>
    commandsOf(own).flatMap((tokens) => {
      if (own.trigger !== "on" || shapeOf(tokens).join(" ") !== "attack $x") return [];
      const [, target] = tokens;
      const victim: Token =
        target.match === "thing" ? { ...target, anywhere: false } : { match: "anyThing", capture: 0 };
      const attack = handOver("attack", target.match === "thing" ? value(target.thing) : x);
      const armed = (weapon: Token, made: Rule): Rule => ({
        ...made,
        patterns: [{ kind: "command", tokens: [word("attack"), victim, word("with"), weapon] }],
      });
      const tools = toolsOf([own]);
      if (tools.length > 0)
        return tools.map((thing) => armed({ match: "thing", thing, anywhere: false }, rule([], attack)));
      return [armed({ match: "anyThing", capture: 1 }, rule([], refuse(not(has(y)), "cant.drop_unheld", y), attack))];
    }),
  );
}

export const messages = {
  "cant.cut": "Cutting {the x} would not help.",
  "cant.attack": "Force won't help here.",
  "cant.throw": "You think better of throwing {the x}.",
};
