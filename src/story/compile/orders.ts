/** A person's `orders` and `obeys`, and the story's rules that ask who the `actor` is. */

import { thingAt } from "../entities.ts";
import { actor, FALSE, TRUE } from "../expressions.ts";
import type { Expr, Pattern, Place, Rule, Story } from "../form.ts";
import { leadingRules } from "../library/provided/leading.ts";
import { asOrder, obeyingRules, ordersOf, withActor } from "../library/provided/obeying.ts";
import type { Node } from "../source/tree.ts";
import { reviseRules, rewritten } from "../walk.ts";
import { compileCondition } from "./conditions.ts";
import type { LiquidRules } from "./liquids.ts";
import type { Patterns } from "./patterns.ts";
import { compileRules, onlyWhile } from "./rules.ts";
import { selfOf, type Written } from "./things.ts";

/** `provided` has the player's rules for the verbs that keys bring, which a person who obeys carries out too. */
export function provideOrders(
  story: Story,
  things: Written<"a thing">[],
  patterns: Patterns,
  provided: LiquidRules,
): Rule[] {
  const { draft } = patterns;
  const obedient = things.flatMap((written): { person: Place; isWilling: Expr; at: Node }[] => {
    const { obeys } = written.fields;
    const isWilling = compileCondition(obeys, { draft, self: selfOf(written) });
    return obeys && isWilling ? [{ person: written.place, isWilling, at: obeys }] : [];
  });
  if (obedient.length > 0) {
    reviseRules(story, (rule) => {
      if (!asksWhoActs(rule)) return [rule];
      const { start } = obedient[0].at;
      draft.repeat({ start, end: start + JSON.stringify(rule).length / COMPILED_SIZE }, obedient.length);
      const copies = obedient.flatMap(({ person, isWilling }) =>
        onlyWhile(isWilling, { ...withActor(rule, person, provided.guards), patterns: ordersOf(rule, person) }),
      );
      return [rule, ...copies.filter((copy) => copy.patterns.length > 0)];
    });
  }
  for (const written of things) {
    const thing = thingAt(story, written.place);
    if (!written.fields.orders && !written.fields.obeys && !thing.leadable) continue;
    thing.takesOrders = true;
    thing.obeys = obedient.find(({ person }) => person === written.place)?.isWilling;
    thing.rules = [...compileOrders(written, thing.word, patterns), ...thing.rules];
  }
  // A rule that never answers is there only to offer a command to the player.
  const answering = provided.rules.filter(({ when }) => when !== FALSE);
  const leading = things
    .filter(({ place }) => thingAt(story, place).leadable)
    .flatMap((written) => {
      const isWilling = thingAt(story, written.place).obeys ?? TRUE;
      const follows = compileCondition(written.fields.follows, { draft, self: selfOf(written) }) ?? FALSE;
      return leadingRules(story, written.place, isWilling, follows);
    });
  return [
    ...leading,
    ...obedient.flatMap(({ person, isWilling }) => obeyingRules(story, person, isWilling, answering)),
  ];
}

/** Roughly how many times longer a rule is once compiled. */
const COMPILED_SIZE = 5;

export function asksWhoActs(rule: Rule): boolean {
  let asks = false;
  rewritten(rule, (part) => {
    asks ||= part === actor;
    return undefined;
  });
  return asks;
}

function compileOrders(written: Written<"a thing">, word: string, patterns: Patterns): Rule[] {
  const { place, fields } = written;
  const ordered = (pattern: Pattern): Pattern[] => {
    if (pattern.kind === "command") return [asOrder(place, pattern.tokens)];
    if (pattern.kind === "unparsed") return [asOrder(place, [{ match: "anyWords", capture: pattern.capture }])];
    patterns.draft.report.error(
      fields.orders ?? written.key,
      `An order is a command, so "${pattern.kind}" has no place here.`,
      'For any order at all, write "$w*".',
    );
    return [];
  };
  return compileRules(fields.orders, { kind: "group", word: `${word}:orders`, self: selfOf(written) }, patterns).map(
    (rule) => ({ ...withActor(rule, place), patterns: rule.patterns.flatMap(ordered) }),
  );
}
