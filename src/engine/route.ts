import { roomAt, stateSlot } from "../story/entities.ts";
import { type Exit, NOWHERE, type Place } from "../story/form.ts";
import { evaluate } from "./machine/evaluate.ts";
import { NO_SCOPE } from "./machine/scope.ts";
import type { World } from "./machine/world.ts";

export interface Leg {
  exit: Exit;
  to: Place;
}

export function destination(world: World, exit: Exit): Place | undefined {
  const to = exit.to === null ? NOWHERE : evaluate(world, exit.to, NO_SCOPE);
  return world.story.entities[to].kind === "room" ? to : undefined;
}

/** The room that an exit leads to, if the player has been there. */
export function knownDestination(world: World, exit: Exit): Place | undefined {
  const to = destination(world, exit);
  return to !== undefined && world.values[roomAt(world.story, to).visited] ? to : undefined;
}

/**
 * The shortest way through visited rooms, or the one step to a new room. A way that is barred is taken only for want
 * of another, to show the bar.
 */
export function routeTo(world: World, goal: Place): Leg[] | undefined {
  const holds = (exit: Exit) => evaluate(world, exit.when, NO_SCOPE) !== 0;
  const isClear = (exit: Exit) => holds(exit) && (exit.door === null || !isLocked(world, exit.door));
  return search(world, goal, isClear) ?? search(world, goal, (exit) => exit.otherwise !== null || holds(exit));
}

function isLocked({ story, values }: World, door: Place): boolean {
  const slot = stateSlot(story, door, "locked");
  return slot !== undefined && values[slot] !== 0;
}

function search(world: World, goal: Place, usable: (exit: Exit) => boolean): Leg[] | undefined {
  const reached = new Map<Place, { from: Place; exit: Exit } | null>([[world.here, null]]);
  for (const from of reached.keys()) {
    if (from === goal) break;
    for (const exit of roomAt(world.story, from).exits) {
      const to = from === world.here && destination(world, exit) === goal ? goal : knownDestination(world, exit);
      if (to !== undefined && !reached.has(to) && usable(exit)) reached.set(to, { from, exit });
    }
  }
  if (!reached.has(goal)) return undefined;
  const legs: Leg[] = [];
  for (let to = goal, step = reached.get(to); step; to = step.from, step = reached.get(to)) {
    legs.push({ exit: step.exit, to });
  }
  return legs.reverse();
}
