/** Library rules made to fit one story. They are tried before the rest of the library. */

import type { Expr, Rule, Story } from "../../form.ts";
import { ownedRules } from "../../walk.ts";
import { dependsOn, rulesOf } from "../action.ts";
import { GRAMMAR } from "../grammar.ts";
import { ACTIONS } from "../verbs/index.ts";
import { commandsOf, shapeOf } from "./patterns.ts";
import { handOver, rule, x, y } from "./writing.ts";

export function adaptedRules(story: Story): Rule[] {
  const fitted = ACTIONS.flatMap((action) => (dependsOn(action, story) ? rulesOf(action, story) : []));
  if (story.parser === "literal") return fitted;
  const rules = [...ownedRules(story)].flatMap(({ rule }) => (rule.provided ? [] : rule));
  return [...synonymRules(story, rules), ...ACTIONS.flatMap(({ adapt }) => adapt?.(story, rules) ?? []), ...fitted];
}

/** With `words: { light: [burn] }`, BURN LAMP lights it, though the library has a BURN of its own. */
function synonymRules(story: Story, rules: Rule[]): Rule[] {
  if (story.words.length === 0) return [];
  const known = new Set([
    ...Object.keys(GRAMMAR).map((command) => command.replace("$y", "$x")),
    ...rules.flatMap(commandsOf).map((tokens) => shapeOf(tokens).join(" ")),
  ]);
  const stockRules = ACTIONS.flatMap((action) => (action.stock ? rulesOf(action) : []));
  return stockRules.flatMap(commandsOf).flatMap((tokens) => {
    const shape = shapeOf(tokens);
    const first = shape.indexOf("$x");
    if (first < 0 || shape.includes("$w*")) return [];
    const [verb, rest] = [shape.slice(0, first).join(" "), shape.slice(first)];
    const meant = story.words.find(
      ({ word, synonyms }) => synonyms.includes(verb) && known.has([word, ...rest].join(" ")),
    );
    if (!meant) return [];
    const parts = rest.map((part, at): string | Expr => (part !== "$x" ? part : at === 0 ? x : y));
    return [{ ...rule([], handOver(...meant.word.split(" "), ...parts)), patterns: [{ kind: "command", tokens }] }];
  });
}
