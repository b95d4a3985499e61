/** An order is the command `order PERSON to …`. The rules for it are the player's own, rewritten for another actor. */

import { DIRECTIONS } from "../../directions.ts";
import { placesOfKind, roomAt, thingAt, thingsWith } from "../../entities.ts";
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
import {
  type Effect,
  type Expr,
  FOLLOWING,
  type Pattern,
  type Place,
  type Rule,
  type Story,
  type Token,
  WORN_BY_PERSON,
} from "../../form.ts";
import { rewritten } from "../../walk.ts";
import { offerTestOf, rulesOf } from "../action.ts";
import type { MessageKey } from "../messages/index.ts";
import { mustReach } from "../reach.ts";
import { commandsOf, shapeOf } from "../rules/patterns.ts";
import {
  closed,
  first,
  handOver,
  has,
  held,
  is,
  isIn,
  make,
  message,
  move,
  refuse,
  state,
  succeed,
  within,
  x,
  y,
} from "../rules/writing.ts";
import { ACTIONS } from "../verbs/index.ts";
import { isUnlocked, leaving, type Way, waysFrom } from "./movement.ts";
import { provided } from "./providing.ts";

export function asOrder(person: Place, tokens: Token[]): Pattern {
  const word = (text: string): Token => ({ match: "word", word: text });
  return {
    kind: "command",
    tokens: [word("order"), { match: "thing", thing: person, anywhere: false }, word("to"), ...tokens],
  };
}

/** A story's own rule, for the person. Only in the library's `guards` does `has` speak of them. */
export const withActor = (rule: Rule, person: Place, guards?: ReadonlySet<object>): Rule =>
  rewritten(rule, (part) => (part === actor || guards?.has(part) ? askedOf(person, part as Expr) : undefined));

/** The rule's commands, as orders to the person. */
export const ordersOf = ({ patterns }: Rule, person: Place): Pattern[] =>
  patterns.flatMap((pattern) => (pattern.kind === "command" ? asOrder(person, pattern.tokens) : []));

/** By the message that the player would get: the one that tells of another's deed, and the thing that it names. */
const REPORTS: Partial<Record<string, [MessageKey, Expr]>> = {
  "done.switch_on": ["other.switch_on", x],
  "done.switch_off": ["other.switch_off", x],
  "done.eat": ["other.eat", x],
  "done.drink": ["other.drink", x],
  "done.fill": ["other.fill", x],
  "done.pour": ["other.pour", x],
  "done.pour_on": ["other.pour_on", y],
  "done.pour_in": ["other.pour_in", y],
};

/** Refusals that speak only of the things, in every language, and so are true whoever acts. */
const REASONS: ReadonlySet<string> = new Set<MessageKey>([
  "cant.take",
  "cant.take_person",
  "cant.take_part",
  "cant.take_from",
  "cant.put_closed",
  "cant.put_again",
  "cant.put_full",
  "cant.open_again",
  "cant.open_locked",
  "cant.close_again",
  "cant.lock_again",
  "cant.unlock_again",
  "cant.fit",
  "cant.pass",
  "cant.give_thing",
  "cant.switch_on_again",
  "cant.switch_off_again",
  "cant.switch_spent",
  "cant.fill_again",
  "cant.pour_empty",
]);

/** A story's own wording of a reason may speak to the player, and its own `other.unable` is meant to be seen. */
const givesReason = ({ messages }: Story, key: string): boolean =>
  REASONS.has(key) && !messages[key].replaced && !messages["other.unable"].replaced;

/** Nobody else can do these for the player. */
const SENSES = new Set<unknown>(["examine", "taste", "smell", "touch"]);

/** `keyed` are the player's rules for the verbs that the story's keys bring. */
export function obeyingRules(story: Story, person: Place, isWilling: Expr, keyed: Rule[]): Rule[] {
  // Hands and the seat variable are the player's.
  const theirs: Story = { ...story, hands: undefined, seat: undefined };
  const who = value(person);
  const { at } = thingAt(story, person);
  const actions = ACTIONS.flatMap((action) => {
    const offered = { when: offerTestOf(action, theirs) ?? FALSE };
    const rules = action.obeyed ? rulesOf(action, theirs) : [];
    return rules.map((rule) => doneBy(story, person, { ...rule, offered }, action.obeyed));
  });
  const deeds = keyed.filter((rule) => commandsOf(rule).every((tokens) => !SENSES.has(shapeOf(tokens)[0])));
  const inVain = provided(["search $x", "look under $x"], { at }, succeed(message("other.handle", who)));
  const rules = [
    ...deeds.map((rule) => doneBy(story, person, rule)),
    ...actions,
    ...(deeds.some(isSearch) ? [inVain] : []),
    ...handingOver(story, person),
    ...sitting(theirs, person),
    ...DIRECTIONS.map((direction) => going(story, person, direction)),
  ];
  const unwilling = (rule: Rule): Effect[] => (rule.trigger === "on" ? [message("other.unwilling", who)] : []);
  return rules.map((rule) => ({
    ...rule,
    patterns: ordersOf(rule, person),
    effects: [when(isWilling, rule.effects, unwilling(rule))],
    provided: true,
    offered: { when: and(isWilling, rule.offered?.when ?? FALSE) },
    at,
  }));
}

const isSearch = (rule: Rule): boolean => commandsOf(rule).some((tokens) => shapeOf(tokens)[0] === "search");

/** One of the library's tests, with the person in the player's place. */
export function askedOf(person: Place, expr: Expr): Expr {
  const who = value(person);
  return rewritten(expr, (part) => {
    const test = part as Expr;
    if (test === actor) return who;
    if (test.op === "fits") return TRUE;
    if (test.op === "has") return and(within(test.of, who), not(same(test.of, who)));
    if (test.op === "owned") return or(has(test.of), and(test, not(within(test.of, who))));
    if (test.op !== "state" || test.name !== "worn") return undefined;
    return and(isIn(test.of, who), { ...test, name: WORN_BY_PERSON });
  });
}

/** One of the library's rules, likewise. `report` tells of its success, unless `REPORTS` does. */
function doneBy(story: Story, person: Place, rule: Rule, report?: MessageKey): Rule {
  const who = value(person);
  const told = (effect: Effect): Effect[] => {
    const [key, about] = (effect.do === "message" && REPORTS[effect.key]) || [];
    return key ? [{ ...effect, key, x: who, y: about } as Effect] : [];
  };
  const replace = (part: object): object | undefined => {
    if ("op" in part) return askedOf(person, part as Expr);
    const effect = part as Effect;
    switch (effect.do) {
      case "if": {
        // "(first taking the hat)" would tell of the player.
        const otherwise = effect.otherwise.filter((each) => each.do !== "message" || !each.aside);
        return otherwise.length < effect.otherwise.length ? rewritten({ ...effect, otherwise }, replace) : undefined;
      }
      case "succeed":
        return report ? succeed(message(report, who, x)) : succeed(...effect.report.flatMap(told));
      case "message":
        if (givesReason(story, effect.key)) return effect;
        if (effect.key === "cant.take_owned" && effect.x && !story.messages["other.unable"].replaced) {
          return when(has(effect.x), [message("other.held", who, effect.x)], [message("other.unable", who)]);
        }
        // What is said of the one who is offered a gift is true whoever offers it.
        return effect.key.startsWith("cant.") && effect.key !== "cant.give" ? message("other.unable", who) : effect;
      case "setState":
        return effect.name === "worn" ? { ...effect, name: WORN_BY_PERSON } : undefined;
      case "run":
      case "handOver":
        return { ...effect, parts: ["order", thingAt(story, person).word, "to", ...rewritten(effect.parts, replace)] };
      default:
        return undefined;
    }
  };
  return rewritten(rule, replace);
}

/** The player takes what is held out, so the story's rules on TAKE and the limits on carrying have their say. */
function handingOver(story: Story, person: Place): Rule[] {
  const who = value(person);
  const { at, word } = thingAt(story, person);
  const taking: Effect = { do: "run", parts: ["take", x], implicit: true, at };
  const holdingOut = provided(
    "give $x to me",
    { at },
    first("take", x, held(x)),
    first("remove", x, not(state(x, "worn"))),
  );
  const theirs = doneBy(story, person, holdingOut);
  const isReady = askedOf(person, and(held(x), not(state(x, "worn"))));
  const passing = when(isReady, [
    move(x, here),
    taking,
    when(has(x), [succeed(message("other.give", who, x))], [when(isIn(x, here), [move(x, who)])]),
  ]);
  const offered = { when: isIn(x, who) };
  return [
    { ...theirs, effects: [when(has(x), [message("other.unable", who)], [...theirs.effects, passing])], offered },
    provided(
      ["give me $x", "hand me $x", "pass me $x", "hand $x to me", "pass $x to me"],
      { at },
      handOver("order", word, "to", "give", x, "to", "me"),
    ),
  ];
}

/** Unlike the player, a person is really inside the seat, and so rides along in a vehicle. */
function sitting(story: Story, person: Place): Rule[] {
  const seats = thingsWith(story, "enterable");
  if (seats.length === 0) return [];
  const who = value(person);
  const { at, word } = thingAt(story, person);
  const waters = placesOfKind(story, "room").filter((room) => roomAt(story, room).onlyBy);
  const entering = provided(
    ["enter $x", "sit on $x"],
    { at, x: seats, offered: is(x, "vehicle") },
    ...mustReach(story, x),
    refuse(or(not(isIn(x, here)), not(isIn(actor, here))), "cant.enter"),
    first("open", x, not(closed(x))),
    move(actor, x),
    succeed(),
  );
  const rising = provided(
    "exit $x",
    { at, x: seats, offered: TRUE },
    refuse(or(not(isIn(actor, x)), isAmong(here, waters)), "cant.exit_here"),
    first("open", x, not(closed(x))),
    move(actor, here),
    succeed(),
  );
  const exits = seats.map(
    (seat): Case => [isIn(who, value(seat)), [handOver("order", word, "to", "exit", value(seat))]],
  );
  const entries = seats.map(
    (seat): Case => [isIn(value(seat), here), [handOver("order", word, "to", "enter", value(seat))]],
  );
  const isSeated = anyOf(exits.map(([test]) => test));
  const hasWayIn = isAmong(
    here,
    waysFrom(story).flatMap(({ direction, from }) => (direction === "in" ? from : [])),
  );
  const unable = [message("other.unable", who)];
  return [
    doneBy(story, person, entering, "other.enter"),
    doneBy(story, person, rising, "other.exit"),
    provided("go in", { at, when: not(hasWayIn) }, ...firstOf(entries, unable)),
    provided(["sit", "sit down", "lie down"], { at }, ...firstOf(entries, unable)),
    provided("go out", { at, when: isSeated }, ...firstOf(exits)),
    provided(["stand", "disembark", "dismount", "get off"], { at }, ...firstOf(exits, unable)),
  ];
}

/** An exit's condition binds the person too, but its effects are for the player. */
function going(story: Story, person: Place, direction: string): Rule {
  const who = value(person);
  const dryLand = placesOfKind(story, "room").filter((room) => !roomAt(story, room).onlyBy);
  const isPassable = (way: Way): Expr => {
    const leadsOn = way.to.op === "value" ? value(+dryLand.includes(way.to.value)) : isAmong(way.to, dryLand);
    return and(same(here, value(way.from)), isIn(who, here), way.when, isUnlocked(way), leadsOn);
  };
  // Someone who went on following would come straight back.
  const parting = thingAt(story, person).leadable ? [make(who, FOLLOWING, false)] : [];
  const ways = waysFrom(story).filter((way) => way.direction === direction);
  const walks = ways.map((way): Case => {
    const opening = way.door === null ? [] : [make(value(way.door), "open", true)];
    return [isPassable(way), [...opening, ...parting, move(who, way.to), succeed(leaving(story, person, way))]];
  });
  const locks = ways.flatMap((way): Case[] => {
    if (way.door === null || !givesReason(story, "cant.pass")) return [];
    const isBarred = and(same(here, value(way.from)), way.when, not(isUnlocked(way)));
    return [[isBarred, [message("cant.pass", value(way.door))]]];
  });
  const provision = { at: thingAt(story, person).at, offered: anyOf(walks.map(([test]) => test)) };
  return provided(`go ${direction}`, provision, ...firstOf([...walks, ...locks], [message("other.unable", who)]));
}
