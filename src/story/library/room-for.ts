/** The limits of `hands` and `capacity`, and the holdall that gets round the first. */

import { placesOfKind, thingAt, thingsWith } from "../entities.ts";
import { and, anyOf, atLeast, type Case, FALSE, firstOf, not, same, value, when } from "../expressions.ts";
import type { Effect, Expr, Place, Story } from "../form.ts";
import { closed, held, isIn, move, prevent, type Step, state, y } from "./rules/writing.ts";

const portablesOf = (story: Story): Place[] =>
  placesOfKind(story, "thing").filter((thing) => !thingAt(story, thing).traits.fixed);

function isInHand(story: Story, thing: Place): Expr {
  const isHeld = held(value(thing));
  return thingAt(story, thing).traits.wearable ? and(isHeld, not(state(value(thing), "worn"))) : isHeld;
}

function isFull(story: Story, holder: Place): Expr {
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

/** For taking something. */
export function needsAHand(story: Story): Step[] {
  if (story.hands === undefined) return [];
  const portables = portablesOf(story);
  const areFull = atLeast(
    story.hands,
    portables.map((thing) => isInHand(story, thing)),
  );
  const stowable = portables.filter((thing) => {
    const { droppable, holdall } = thingAt(story, thing).traits;
    return droppable && !holdall;
  });
  const stowIn = (bag: Expr): Effect[] =>
    firstOf(
      stowable.map((thing): Case => {
        const tell: Effect = { do: "message", key: "first.stow", x: value(thing), y: bag, aside: true };
        return [isInHand(story, thing), [tell, move(value(thing), bag)]];
      }),
    );
  const bags = thingsWith(story, "holdall").map(
    (bag): Case => [and(held(value(bag)), not(closed(value(bag))), not(isFull(story, bag))), stowIn(value(bag))],
  );
  return [...(bags.length > 0 ? [when(areFull, firstOf(bags))] : []), prevent(areFull, "cant.hands")];
}
