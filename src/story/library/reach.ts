/** What something closed keeps from the player's hands, and from their eyes while they are shut inside it. */

import { append } from "../../core/collections.ts";
import { perStory, placesOfKind, thingAt, thingsWith } from "../entities.ts";
import { and, anyOf, not, same, slot, value } from "../expressions.ts";
import type { Expr, Place, Slot, Story, Thing } from "../form.ts";
import { closed, has, type Refusal, refuse, within } from "./rules/writing.ts";

/** For each thing that can stand between, the test that it keeps the player from a given thing. */
export type Barriers = ((thing: Expr) => Expr)[];

export function barriersAmong(
  things: ReadonlyMap<Place, Thing>,
  { variables, seat }: Pick<Story, "variables" | "seat">,
): Barriers {
  const parts = new Map<Place, Expr[]>();
  for (const [part, { traits, place }] of things) if (traits.part) append(parts, variables[place].start, value(part));
  return [...things].flatMap(([place, { traits }]): Barriers => {
    if (!traits.openable || !(traits.transparent || traits.enterable)) return [];
    const box = value(place);
    const outside = parts.get(place) ?? [];
    const isShutIn = (thing: Expr): Expr =>
      and(
        closed(box),
        within(thing, box),
        not(anyOf([same(thing, box), ...outside.map((part) => within(thing, part))])),
      );
    if (!traits.enterable || seat === undefined) return [isShutIn];
    const isInside = same(slot(seat), box);
    return [
      (thing) => and(not(isInside), isShutIn(thing)),
      (thing) => and(isInside, closed(box), not(within(thing, box)), not(has(thing))),
    ];
  });
}

export const isShutAway = (barriers: Barriers, thing: Expr): Expr => anyOf(barriers.map((keeps) => keeps(thing)));

const barriersOf = perStory((story) =>
  barriersAmong(new Map(placesOfKind(story, "thing").map((thing) => [thing, thingAt(story, thing)])), story),
);

export const reaches = (story: Story, thing: Expr): Expr =>
  and({ op: "sees", of: thing }, ...mustReach(story, thing).map(({ test }) => not(test)));

export function mustReach(story: Story, thing: Expr): Refusal[] {
  const barriers = barriersOf(story);
  return barriers.length === 0 ? [] : [refuse(isShutAway(barriers, thing), "cant.reach", thing)];
}

export const isShutInside = (story: Story, seat: Place): Expr =>
  and(same(slot(story.seat as Slot), value(seat)), closed(value(seat)));

/** The things that hide the room from a player who is shut inside. A vehicle is taken to have windows. */
export const hideoutsOf = perStory((story) =>
  thingsWith(story, "enterable").filter((seat) => {
    const { container, openable, transparent, vehicle } = thingAt(story, seat).traits;
    return container && openable && !transparent && !vehicle;
  }),
);

/** The thing is outside the hideout that the player is shut in. `World.sees` says the same. */
export const isShutOut = (story: Story, thing: Expr): Expr =>
  anyOf(
    hideoutsOf(story).map((seat) => and(isShutInside(story, seat), not(within(thing, value(seat))), not(has(thing)))),
  );
