/** What the library asks of a story's own rules, in order to adapt to them. */

import type { Place, Rule, Token } from "../../form.ts";
import { testsOf } from "../../walk.ts";

/** The things that these rules ask the player to have. */
export function toolsOf(rules: readonly Rule[]): Place[] {
  return rules.flatMap(testsOf).flatMap((part) => (part.op === "has" && part.of.op === "value" ? [part.of.value] : []));
}

export const commandsOf = (rule: Rule): Token[][] =>
  rule.patterns.flatMap((pattern) => (pattern.kind === "command" ? [pattern.tokens] : []));

export const shapeOf = (tokens: readonly Token[]): string[] =>
  tokens.map((token) => (token.match === "word" ? token.word : token.match === "anyWords" ? "$w*" : "$x"));
