/** An order is the command `order PERSON to …`. The rules for it are the player's own, rewritten for another actor. */

import { DIRECTIONS } from "../../directions.ts";
import { placesOfKind, roomAt, thingAt } from "../../entities.ts";
import {
  actor,
  and,
  anyOf,
  type Case,
  FALSE,
  firstOf,
  here,
  isAmong,
  not,
  or,
  same,
  TRUE,
  value,
  when,
} from "../../expressions.ts";
import type { Effect, Expr, Pattern, Place, Rule, Story, Token } from "../../form.ts";
import { rewritten } from "../../walk.ts";
import { offerTestOf, rulesOf } from "../action.ts";
import type { MessageKey } from "../messages/index.ts";
import { has, isIn, make, message, move, succeed, within, x } from "../rules/writing.ts";
import { ACTIONS } from "../verbs/index.ts";
import { isUnlocked, leaving, type Way, waysFrom } from "./movement.ts";
import { provided } from "./providing.ts";
import { switchingRules } from "./switches.ts";

export function asOrder(person: Place, tokens: Token[]): Pattern {
  const word = (text: string): Token => ({ match: "word", word: text });
  return {
    kind: "command",
    tokens: [word("order"), { match: "thing", thing: person, anywhere: false }, word("to"), ...tokens],
  };
}

export const withActor = (rule: Rule, person: Place): Rule =>
  rewritten(rule, (part) => (part === actor ? value(person) : undefined));

/** The rule's commands, as orders to the person. */
export const ordersOf = ({ patterns }: Rule, person: Place): Pattern[] =>
  patterns.flatMap((pattern) => (pattern.kind === "command" ? asOrder(person, pattern.tokens) : []));

export function obeyingRules(story: Story, person: Place, isWilling: Expr): Rule[] {
  // Hands and seats are the player's.
  const theirs: Story = { ...story, hands: undefined, seat: undefined };
  const { at } = thingAt(story, person);
  const actions = ACTIONS.flatMap((action): [Rule, MessageKey][] => {
    const { obeyed } = action;
    const offered = { when: offerTestOf(action, theirs) ?? FALSE };
    return obeyed ? rulesOf(action, theirs).map((rule) => [{ ...rule, offered }, obeyed]) : [];
  });
  const rules = [
    ...[...actions, ...switchingRules(theirs)].map(([rule, report]) => doneBy(story, person, rule, report)),
    ...DIRECTIONS.map((direction) => going(story, person, direction)),
  ];
  return rules.map((rule) => ({
    ...rule,
    patterns: ordersOf(rule, person),
    when: TRUE,
    effects: [when(isWilling, rule.effects, [message("other.unwilling", value(person))])],
    provided: true,
    offered: { when: and(isWilling, rule.offered?.when ?? FALSE) },
    at,
  }));
}

function doneBy(story: Story, person: Place, rule: Rule, report: MessageKey): Rule {
  const who = value(person);
  const again = <Part>(part: Part): Part => rewritten(part, replace);
  const replace = (part: object): object | undefined => {
    if (part === actor) return who;
    if ("op" in part) {
      const test = part as Expr;
      if (test.op === "fits") return TRUE;
      if (test.op === "has") return and(within(again(test.of), who), not(same(again(test.of), who)));
      return test.op === "owned" ? or(has(test.of), and(test, not(within(test.of, who)))) : undefined;
    }
    if (!("do" in part)) return undefined;
    const effect = part as Effect;
    if (effect.do === "succeed") return succeed(message(report, who, x));
    if (effect.do === "message") return effect.aside ? effect : message("other.unable", who);
    if (effect.do !== "run" && effect.do !== "handOver") return undefined;
    return { ...effect, parts: ["order", thingAt(story, person).word, "to", ...again(effect.parts)] };
  };
  return again(rule);
}

/** An exit's condition binds the person too, but its effects are for the player. */
function going(story: Story, person: Place, direction: string): Rule {
  const who = value(person);
  const dryLand = placesOfKind(story, "room").filter((room) => !roomAt(story, room).onlyBy);
  const isPassable = (way: Way): Expr => {
    const leadsOn = way.to.op === "value" ? value(+dryLand.includes(way.to.value)) : isAmong(way.to, dryLand);
    return and(same(here, value(way.from)), isIn(who, here), way.when, isUnlocked(way), leadsOn);
  };
  const walks = waysFrom(story)
    .filter((way) => way.direction === direction)
    .map((way): Case => {
      const opening = way.door === null ? [] : [make(value(way.door), "open", true)];
      return [isPassable(way), [...opening, move(who, way.to), succeed(leaving(story, person, way))]];
    });
  const provision = { at: thingAt(story, person).at, offered: anyOf(walks.map(([test]) => test)) };
  return provided(`go ${direction}`, provision, ...firstOf(walks, [message("other.unable", who)]));
}
