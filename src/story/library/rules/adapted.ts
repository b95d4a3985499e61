/** Library rules made to fit one story. They are tried before the rest of the library. */

import { placesOfKind, thingAt } from "../../entities.ts";
import { not, value } from "../../expressions.ts";
import type { Expr, Place, Rule, Story, Token } from "../../form.ts";
import { ownedRules, testsOf } from "../../walk.ts";
import { GRAMMAR } from "../grammar.ts";
import { partingRules } from "./carrying.ts";
import { STOCK } from "./stock.ts";
import { action, handOver, has, refuse, x, y } from "./writing.ts";

export function adaptedRules(story: Story): Rule[] {
  const kept = placesOfKind(story, "thing").filter((thing) => !thingAt(story, thing).traits.droppable);
  const parting = kept.length > 0 ? partingRules(kept) : [];
  if (story.parser === "literal") return parting;
  const rules = [...ownedRules(story)].map(({ rule }) => rule);
  return [...synonymRules(story, rules), ...lampRules(story, rules), ...weaponRules(rules), ...parting];
}

/** The things that these rules ask the player to have. */
export function toolsOf(rules: readonly Rule[]): Place[] {
  return rules.flatMap(testsOf).flatMap((part) => (part.op === "has" && part.of.op === "value" ? [part.of.value] : []));
}

const commandsOf = (rule: Rule): Token[][] =>
  rule.patterns.flatMap((pattern) => (pattern.kind === "command" ? [pattern.tokens] : []));
const shapeOf = (tokens: readonly Token[]): string[] =>
  tokens.map((token) => (token.match === "word" ? token.word : token.match === "anyWords" ? "$w*" : "$x"));

/** With `words: { light: [burn] }`, BURN LAMP lights it, though the library has a BURN of its own. */
function synonymRules(story: Story, rules: Rule[]): Rule[] {
  if (story.words.length === 0) return [];
  const known = new Set([
    ...Object.keys(GRAMMAR).map((command) => command.replace("$y", "$x")),
    ...rules.flatMap(commandsOf).map((tokens) => shapeOf(tokens).join(" ")),
  ]);
  return STOCK.flatMap(commandsOf).flatMap((tokens) => {
    const shape = shapeOf(tokens);
    const first = shape.indexOf("$x");
    if (first < 0 || shape.includes("$w*")) return [];
    const [verb, rest] = [shape.slice(0, first).join(" "), shape.slice(first)];
    const meant = story.words.find(
      ({ word, synonyms }) => synonyms.includes(verb) && known.has([word, ...rest].join(" ")),
    );
    if (!meant) return [];
    const parts = rest.map((part, at): string | Expr => (part !== "$x" ? part : at === 0 ? x : y));
    return [{ ...action([], handOver(...meant.word.split(" "), ...parts)), patterns: [{ kind: "command", tokens }] }];
  });
}

/** LIGHT and SWITCH ON are the same to a thing that gives light, unless the story has rules on both. */
function lampRules(story: Story, rules: Rule[]): Rule[] {
  const verbsByLamp = new Map<Place, Set<string>>();
  for (const tokens of rules.filter(({ trigger }) => trigger === "on").flatMap(commandsOf)) {
    const lamp = tokens[tokens.length - 1];
    const verb = shapeOf(tokens.slice(0, -1)).join(" ");
    if (lamp.match !== "thing" || (verb !== "light" && verb !== "switch on")) continue;
    const { light } = thingAt(story, lamp.thing);
    if (light.op !== "value") verbsByLamp.set(lamp.thing, new Set(verbsByLamp.get(lamp.thing)).add(verb));
  }
  return [...verbsByLamp].flatMap(([lamp, [verb, second]]) => {
    const other = verb === "light" ? "switch on" : "light";
    return second ? [] : [action(`${other} ${thingAt(story, lamp).word}`, handOver(...verb.split(" "), value(lamp)))];
  });
}

/** A rule on ATTACK TROLL also hears of ATTACK TROLL WITH the weapon that it asks for, or with any if it asks for none. */
function weaponRules(rules: Rule[]): Rule[] {
  const word = (text: string): Token => ({ match: "word", word: text });
  return rules.flatMap((rule) =>
    commandsOf(rule).flatMap((tokens) => {
      if (rule.trigger !== "on" || shapeOf(tokens).join(" ") !== "attack $x") return [];
      const [, target] = tokens;
      const victim: Token =
        target.match === "thing" ? { ...target, anywhere: false } : { match: "anyThing", capture: 0 };
      const attack = handOver("attack", target.match === "thing" ? value(target.thing) : x);
      const armed = (weapon: Token, made: Rule): Rule => ({
        ...made,
        patterns: [{ kind: "command", tokens: [word("attack"), victim, word("with"), weapon] }],
      });
      const tools = toolsOf([rule]);
      if (tools.length > 0)
        return tools.map((thing) => armed({ match: "thing", thing, anywhere: false }, action([], attack)));
      return [armed({ match: "anyThing", capture: 1 }, action([], refuse(not(has(y)), "cant.drop_unheld", y), attack))];
    }),
  );
}
