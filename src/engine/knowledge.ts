/**
 * What the player must have seen. Play keeps no record of it, so it is worked out from the state, and where that
 * leaves a doubt the player is taken not to know.
 */

import { perStory, placesOfKind, roomAt, stateSlot, thingAt } from "../story/entities.ts";
import { isHere } from "../story/expressions.ts";
import { type Expr, ITS_ROOMS, type Place } from "../story/form.ts";
import { storyEffects } from "../story/walk.ts";
import type { World } from "./machine/world.ts";

/** What the story's rules may do behind the player's back. */
const offstageOf = perStory((story) => {
  const effects = [...storyEffects(story)];
  const isAtHand = (place: Expr) => place.op === "capture" || isHere(place);
  return {
    moves: effects.flatMap((effect) => (effect.do === "move" && !isAtHand(effect.to) ? [effect] : [])),
    slots: new Set(effects.flatMap((effect) => (effect.do === "set" ? [effect.slot] : []))),
  };
});

const mayBe = (expr: Expr, place: Place): boolean => expr.op !== "value" || expr.value === place;

export function visitedRooms({ story, values }: World): Place[] {
  return placesOfKind(story, "room").filter((room) => values[roomAt(story, room).visited]);
}

/** The room that a thing is in, if the player has seen it there. */
export function knownRoomOf(world: World, thing: Place): Place | undefined {
  if (world.sees(thing)) return world.here;
  const { story } = world;
  const place = world.placeOf(thing);
  if (offstageOf(story).moves.some(({ what, to }) => mayBe(what, thing) && mayBe(to, place))) return undefined;
  const wasLeftThere = place !== story.variables[thingAt(story, thing).place].start;
  if (world.isThing(place)) return wasLeftThere || wasSeenInto(world, place) ? knownRoomOf(world, place) : undefined;
  return (place === ITS_ROOMS ? thingAt(story, thing).rooms : [place]).find((each) => {
    const room = story.entities[each];
    if (room.kind !== "room" || !world.values[room.visited]) return false;
    return wasLeftThere || (room.dark.op === "value" && room.dark.value === 0);
  });
}

function wasSeenInto(world: World, holder: Place): boolean {
  const open = stateSlot(world.story, holder, "open");
  if (thingAt(world.story, holder).traits.transparent) return true;
  return open === undefined || (!world.isClosed(holder) && !offstageOf(world.story).slots.has(open));
}
