/** The limits of `hands` and `capacity`, and the holdall that gets round the first. */

import { perStory, placesOfKind, thingAt, thingsWith } from "../entities.ts";
import {
  and,
  anyOf,
  atLeast,
  type Case,
  FALSE,
  firstOf,
  isAmong,
  isHere,
  not,
  or,
  same,
  value,
  when,
} from "../expressions.ts";
import { type Effect, type Expr, PLAYER, type Place, type Rule, type Story, type Token } from "../form.ts";
import { ownedRules, partsOf, storyEffects, storyExpressions } from "../walk.ts";
import { provided } from "./provided/providing.ts";
import { commandsOf } from "./rules/patterns.ts";
import {
  closed,
  handOver,
  held,
  is,
  isIn,
  message,
  move,
  prevent,
  refuse,
  type Step,
  state,
  succeed,
  within,
  x,
  y,
} from "./rules/writing.ts";

const portablesOf = (story: Story): Place[] =>
  placesOfKind(story, "thing").filter((thing) => !thingAt(story, thing).traits.fixed);

function isInHand(story: Story, thing: Place): Expr {
  const isHeld = held(value(thing));
  return thingAt(story, thing).traits.wearable ? and(isHeld, not(state(value(thing), "worn"))) : isHeld;
}

/** Each story has one such test, which the prover knows again. */
export const handsOf = perStory((story) => {
  const filledBy = new Map(portablesOf(story).map((thing) => [thing, isInHand(story, thing)]));
  return { filledBy, areFull: atLeast(story.hands ?? 0, [...filledBy.values()]) };
});

export function isFull(story: Story, holder: Place): Expr {
  const { capacity } = thingAt(story, holder);
  if (capacity === undefined) return FALSE;
  return atLeast(
    capacity,
    portablesOf(story).map((thing) => isIn(value(thing), value(holder))),
  );
}

/** For putting something in or on `y`. */
export function needsRoom(story: Story): Step[] {
  const limited = placesOfKind(story, "thing").filter((thing) => thingAt(story, thing).capacity !== undefined);
  const tests = limited.map((holder) => and(same(y, value(holder)), isFull(story, holder)));
  return tests.length > 0 ? [prevent(anyOf(tests), "cant.put_full")] : [];
}

/** The patterns of the story's own rules that begin with a verb. */
const patternsOf = perStory((story) =>
  [...ownedRules(story)]
    .flatMap(({ rule }) => (rule.provided ? [] : commandsOf(rule)))
    .filter(([verb]) => verb.match === "word"),
);

/** Whether some rule of the story could hear of the command. */
function isHeard(story: Story, ...command: (string | Place)[]): boolean {
  const fits = ([token, ...rest]: Token[], at: number): boolean => {
    if (token === undefined || token.match === "anyWords") return token !== undefined || at === command.length;
    const part = command[at];
    if (token.match === "word") {
      return token.word === (typeof part === "number" ? thingAt(story, part).word : part) && fits(rest, at + 1);
    }
    const among = token.match === "thing" ? [token.thing] : token.among;
    return typeof part === "number" && (among?.includes(part) ?? true) && fits(rest, at + 1);
  };
  return patternsOf(story).some((tokens) => fits(tokens, 0));
}

const stowablesOf = perStory((story) =>
  portablesOf(story).filter((thing) => thingAt(story, thing).traits.droppable && !thingAt(story, thing).traits.holdall),
);

/** Whether the author asks if a thing is in a holdall or in the very hand, where `has` would hold for both. */
export function isStowingTested(story: Story): boolean {
  const bags = thingsWith(story, "holdall");
  const mayBe = (expr: Expr, places: Place[]): boolean => expr.op !== "value" || places.includes(expr.value);
  const places = stowablesOf(story).map((thing) => thingAt(story, thing).place);
  const isPlace = (expr: Expr): boolean => expr.op === "slot" && places.includes(expr.slot);
  const tellsApart = (test: Expr): boolean => {
    if (test.op === "==" || test.op === "!=") {
      const sides = [test.left, test.right];
      return sides.some(isPlace) && sides.every((side) => !isHere(side) && mayBe(side, [PLAYER, ...bags]));
    }
    return (
      (test.op === "in" || test.op === "within") &&
      mayBe(test.what, stowablesOf(story)) &&
      !isHere(test.where) &&
      mayBe(test.where, test.op === "in" ? [PLAYER, ...bags] : bags)
    );
  };
  const written = { ...story, rules: story.rules.filter(({ provided }) => !provided) };
  return bags.length > 0 && [...storyExpressions(written)].some((expr) => [...partsOf(expr)].some(tellsApart));
}

const hasRoom = (story: Story, bag: Place): Expr =>
  and(held(value(bag)), not(closed(value(bag))), not(isFull(story, bag)));

/** With full hands, a thing that is to be let go comes straight out of the holdall, or another would go in for it. */
export function slipsFromHoldall(story: Story): Step[] {
  const bags = story.hands === undefined ? [] : thingsWith(story, "holdall").map(value);
  if (bags.length === 0) return [];
  const unheard = portablesOf(story).filter((thing) => !isHeard(story, "take", thing));
  const isInOpenBag = anyOf(bags.map((bag) => and(isIn(x, bag), held(bag), not(closed(bag)))));
  return [when(handsOf(story).areFull, [when(and(isAmong(x, unheard), isInOpenBag), [move(x, value(PLAYER))])])];
}

/** Nothing that the player must hold on to is inside it. */
function mayGo(story: Story, thing: Expr): Expr[] {
  const kept = portablesOf(story).filter((each) => !thingAt(story, each).traits.droppable);
  return kept.map((each) => not(within(value(each), thing)));
}

/** Each is written out, so there has to be an end to them. If the hands are still full, all that can goes in. */
const STOWED_SINGLY = 5;

/** How many things one TAKE may have to stow: one, and one more for each that can get into the hands without TAKE. */
function mostStowed(story: Story, hands: number): number {
  const gifts = [...storyEffects(story)]
    .flatMap((effect) => (effect.do === "move" ? [effect] : effect.do === "swap" ? effect.moves : []))
    .filter(({ to }) => !isHere(to) && (to.op !== "value" || to.value === PLAYER));
  const portables = portablesOf(story);
  const slipsIn = (thing: Place): boolean =>
    thingAt(story, thing).traits.wearable || gifts.some(({ what }) => what.op !== "value" || what.value === thing);
  const atStart = portables.filter((thing) => story.variables[thingAt(story, thing).place].start === PLAYER);
  const over = portables.filter(slipsIn).length + Math.max(0, atStart.length - hands);
  return Math.max(1, Math.min(1 + over, portables.length - hands + 1));
}

/** Whether to stow up to `most` things would free a hand. */
function canFreeAHand(story: Story, hands: number, most: number, isSpare: (thing: Place) => Expr): Expr {
  const [portables, stowables, bags] = [portablesOf(story), new Set(stowablesOf(story)), thingsWith(story, "holdall")];
  const inHand = portables.map((thing) => isInHand(story, thing));
  const kept = portables.map((thing, at) => (stowables.has(thing) ? and(inHand[at], not(isSpare(thing))) : inHand[at]));
  const isEnough = and(not(atLeast(hands, kept)), not(atLeast(hands + most, inHand)));
  if (bags.every((bag) => thingAt(story, bag).capacity === undefined)) return isEnough;
  // Each bag has `most` places to offer, and each that it lacks counts as one more thing in the hands.
  const lacking = bags.flatMap((bag) => {
    const { capacity } = thingAt(story, bag);
    const inside = portables.map((thing) => isIn(value(thing), value(bag)));
    return Array.from({ length: most }, (_, used) =>
      or(not(hasRoom(story, bag)), capacity === undefined ? FALSE : atLeast(capacity - used, inside)),
    );
  });
  return and(isEnough, not(atLeast(hands + lacking.length, [...inHand, ...lacking])));
}

/** For taking something. What no rule hears of is stowed first, and then each of the rest is tried until one goes in. */
export function needsAHand(story: Story): Step[] {
  if (story.hands === undefined) return [];
  const { areFull } = handsOf(story);
  const isSpare = (thing: Place): Expr => {
    const { container, supporter } = thingAt(story, thing).traits;
    return and(isInHand(story, thing), ...(container || supporter ? mayGo(story, value(thing)) : []));
  };
  const tell = (thing: Place, bag: Place): Effect =>
    message("first.stow", value(thing), value(bag), { aside: true, severalKey: "first.stow_alike" });
  const bags = thingsWith(story, "holdall");
  const unheard = bags.map((bag) => ({
    isRoomy: hasRoom(story, bag),
    cases: stowablesOf(story)
      .filter((thing) => !isHeard(story, "put", thing, "in", bag))
      .map((thing): Case => [isSpare(thing), [tell(thing, bag), move(value(thing), value(bag))]]),
  }));
  const quietly = unheard.flatMap(({ isRoomy, cases }): Case[] =>
    cases.length > 0 ? [[isRoomy, firstOf(cases)]] : [],
  );
  const byTheRules = bags.flatMap((bag) =>
    stowablesOf(story)
      .filter((thing) => isHeard(story, "put", thing, "in", bag))
      .map((thing) => {
        const parts = ["stow", value(thing), "in", value(bag)];
        const stow: Effect = { do: "run", parts, implicit: true, at: thingAt(story, bag).at };
        return when(and(isSpare(thing), hasRoom(story, bag), areFull), [tell(thing, bag), stow]);
      }),
  );
  const most = mostStowed(story, story.hands);
  const again = firstOf(quietly.map(([test, stow]): Case => [and(areFull, test), stow]));
  const singly = [
    ...firstOf(quietly),
    ...Array.from({ length: Math.min(most, STOWED_SINGLY) - 1 }, () => again).flat(),
  ];
  const theRest = unheard.flatMap(({ isRoomy, cases }) => cases.map(([test, stow]) => when(and(test, isRoomy), stow)));
  const atOnce = most > STOWED_SINGLY && theRest.length > 0 ? [when(areFull, theRest)] : [];
  const inTurn = [...singly, ...atOnce, ...byTheRules];
  const stowing =
    most > 1 && inTurn.length > 0 ? [when(canFreeAHand(story, story.hands, most, isSpare), inTurn)] : inTurn;
  return [...(stowing.length > 0 ? [when(areFull, stowing)] : []), prevent(areFull, "cant.hands")];
}

/**
 * STOW is PUT for a thing that is in the hand already. The library's PUT may first take the thing, and so stow another,
 * and the prover would have to write out every order in which that could go on.
 *
 * The first rule for a bag passes a plain PUT on to the library, over the second. It hands STOW over to PUT, for the
 * story's rules to hear, and since no rule runs twice in one action, the second then answers.
 */
export function stowingRules(story: Story): Rule[] {
  const stowables = story.hands === undefined ? [] : stowablesOf(story);
  return thingsWith(story, "holdall").flatMap((bag) => {
    const heard = stowables.filter((thing) => isHeard(story, "put", thing, "in", bag));
    if (heard.length === 0) return [];
    const provision = { at: thingAt(story, bag).at, it: bag, x: heard, y: [bag] };
    const isReady = and(held(x), not(state(x, "worn")), ...mayGo(story, x), hasRoom(story, bag));
    const stowing = when(is(y, "holdall"), [when(isReady, [handOver("put", x, "in", y)], [message("cant.do")])]);
    return [
      { ...provided(["stow $x in $y", "put $x in $it"], provision, stowing), continues: true },
      provided(
        "put $x in $y",
        provision,
        refuse(not(held(x)), "cant.drop_unheld"),
        move(x, y),
        succeed(message("done.put_in")),
      ),
    ];
  });
}
