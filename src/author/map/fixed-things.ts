import { perStory, placesOfKind, thingAt } from "../../story/entities.ts";
import { NOWHERE, type Place, type Story } from "../../story/form.ts";
import { storyEffects } from "../../story/walk.ts";

const movesOf = perStory((story) => [...storyEffects(story)].filter((effect) => effect.do === "move"));
const thingsBySlot = perStory(
  (story) => new Map(placesOfKind(story, "thing").map((thing) => [thingAt(story, thing).place, thing])),
);

/** The rooms where a fixed thing can ever stand, or null if that is none or can't be told. */
export function roomsOfFixture(story: Story, fixture: Place): Place[] | null {
  const places = new Set<Place>();
  // It, and the things whose place it can take.
  const things = new Set([fixture]);
  for (const thing of things) {
    if (story.entities[thing].kind !== "thing" || !thingAt(story, thing).traits.fixed) return null;
    for (const room of thingAt(story, thing).vehicle?.rooms ?? []) places.add(room);
    places.add(story.variables[thingAt(story, thing).place].start);
    for (const { what, to } of movesOf(story)) {
      if (what.op !== "value" || what.value !== thing) continue;
      const other = to.op === "slot" ? thingsBySlot(story).get(to.slot) : undefined;
      if (other !== undefined) things.add(other);
      else if (to.op === "value") places.add(to.value);
      else return null;
    }
  }
  places.delete(NOWHERE);
  return places.size > 0 && [...places].every((place) => story.entities[place].kind === "room") ? [...places] : null;
}
