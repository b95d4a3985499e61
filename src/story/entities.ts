import { remembered } from "../core/collections.ts";
import type { Place, Room, Slot, Story, Thing, Trait } from "./form.ts";

export function roomAt(story: Story, place: Place): Room {
  return story.entities[place] as Room;
}

export function thingAt(story: Story, place: Place): Thing {
  return story.entities[place] as Thing;
}

export function placesOfKind(story: Story, kind: "room" | "thing"): Place[] {
  return [...story.entities.keys()].filter((place) => story.entities[place].kind === kind);
}

export function thingsWith(story: Story, trait: Trait): Place[] {
  return placesOfKind(story, "thing").filter((thing) => thingAt(story, thing).traits[trait]);
}

export const startOf = (story: Story, thing: Place): Place => story.variables[thingAt(story, thing).place].start;

/** A part that neither holds anything nor gives light, so that it is in sight exactly when its whole is. */
export function isMerePart(story: Story, place: Place): boolean {
  const thing = story.entities[place];
  if (thing.kind !== "thing" || !thing.traits.part) return false;
  const { container, supporter, person } = thing.traits;
  return !container && !supporter && !person && thing.light.op === "value" && thing.light.value === 0;
}

/** The slot of a thing's `open`, `locked`, `worn` or own variable, if it has one. */
export function stateSlot(story: Story, place: Place, name: string): Slot | undefined {
  const entity = story.entities[place];
  if (entity.kind !== "thing") return undefined;
  for (const state of entity.state) if (state.name === name) return state.slot;
  return undefined;
}

/** Works something out once for each story, since a compiled story never changes. */
export const perStory = <T>(derive: (story: Story) => T): ((story: Story) => T) => remembered(derive);

/** Whether the player can be taken to know GO and the directions. */
export const walksByExits = ({ parser, twoWords }: Story): boolean => parser !== "literal" || twoWords !== undefined;

export const hasProperName = ({ name, the }: Thing): boolean => the === name;
