import { stateSlot, thingAt } from "../../story/entities.ts";
import { PLAYER, type Place, type Slot } from "../../story/form.ts";
import { storyEffects } from "../../story/walk.ts";
import type { Draft } from "./draft.ts";
import { isShelf } from "./whereabouts.ts";

/** Shelves that stay in a room, and from which a thing, once put there, can be had back if OPEN is left alone. */
export function plainShelves({ story, whereabouts, starts }: Draft): Place[] {
  const raised = new Set<Slot | undefined>();
  for (const effect of storyEffects(story)) {
    if (!("value" in effect) || (effect.value.op === "value" && effect.value.value === 0)) continue;
    if (effect.do === "set") raised.add(effect.slot);
    else for (const thing of whereabouts.things) raised.add(stateSlot(story, thing, effect.name));
  }
  const isPlain = (shelf: Place): boolean => {
    const { key, traits } = thingAt(story, shelf);
    const [open, locked] = ["open", "locked"].map((name) => stateSlot(story, shelf, name));
    const canJam =
      open !== undefined &&
      locked !== undefined &&
      (raised.has(open) || raised.has(locked) || starts.some((start) => start[open] && start[locked]));
    const standsInRoom = story.entities[whereabouts.onlyPlace(shelf) ?? PLAYER].kind === "room";
    return standsInRoom && key === null && !traits.person && !canJam;
  };
  return whereabouts.things.filter((thing) => isShelf(story, thing) && isPlain(thing));
}
