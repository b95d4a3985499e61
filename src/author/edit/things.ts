import { freshId, freshName, nameKey } from "./ids.ts";
import { type Edit, EditError, edit, Manuscript, type Naming, ORDER } from "./manuscript.ts";
import { type Prose, writePhrase, writeProse } from "./prose.ts";
import { setCarriable } from "./two-words.ts";
import { type Table, tableOf } from "./yaml/data.ts";

/** Each is a key of the same name, which is left out while false. */
export const QUALITIES = ["scenery", "person", "container", "supporter", "wearable", "light", "plural"] as const;
export type Quality = (typeof QUALITIES)[number];

/** `none`: it can't be opened or closed. */
export type Lid = "none" | "open" | "closed" | "locked";

export interface ThingDetails extends Record<Quality, boolean> {
  description: Prose;
  /** The id of a room or thing, `player` or `nowhere`. */
  place: string;
  aliases: string[];
  pickable: boolean;
  droppable: boolean;
  lid: Lid;
  /** The thing that locks and unlocks it. */
  key: string | null;
  /** Points for first taking it. */
  score: number;
}

export function addThing(text: string, typed: string, details: Partial<ThingDetails> = {}): Naming {
  const manuscript = new Manuscript(text);
  const id = declareThing(manuscript, typed, details);
  if (manuscript.story.twoWords && !isFixed(manuscript.data.at("things").at(id))) setCarriable(manuscript, id, true);
  return { ...manuscript.finish(), id };
}

export function declareThing(manuscript: Manuscript, typed: string, details: Partial<ThingDetails>): string {
  const name = freshName(manuscript, "thing", typed);
  const id = freshId(manuscript, "thing", name);
  const fields = tableOf({ name: nameKey(id, name) });
  setDetails(fields, details);
  manuscript.data.open("things", ORDER.story).set(id, fields);
  noteUnusable(manuscript, details);
  return id;
}

export function changeThing(text: string, id: string, details: Partial<ThingDetails>): Edit {
  return edit(text, (manuscript) => {
    const thing = manuscript.thing(id);
    if (thing.traits.door && (details.place !== undefined || details.pickable)) {
      throw new EditError(`“${thing.name}” is a door, so it stays between its rooms.`);
    }
    const fields = manuscript.fieldsOf(thing);
    setDetails(fields, details);
    noteUnusable(manuscript, details);
    const isMovable = !thing.traits.door && !isFixed(fields);
    if (manuscript.story.twoWords && isMovable === thing.traits.fixed) setCarriable(manuscript, thing.id, isMovable);
  });
}

const isFixed = (fields: Table): boolean => ["fixed", "scenery", "person"].some((key) => fields.isTrue(key));

function noteUnusable({ story, notes }: Manuscript, details: Partial<ThingDetails>): void {
  const { description, container, supporter, wearable, lid = "none" } = details;
  if (story.twoWords && (description || container || supporter || wearable || lid !== "none")) {
    notes.push("In a two-word story, the player can examine, open, fill or wear it only by an action that you add.");
  }
}

function setDetails(fields: Table, details: Partial<ThingDetails>): void {
  const { description, place, aliases, pickable, droppable, lid, key, score } = details;
  const set = (name: string, value: string | string[] | false) => fields.set(name, value || undefined, ORDER.things);
  if (description !== undefined) set("description", writeProse(description));
  if (aliases !== undefined) {
    const names = aliases.map(writePhrase).filter(Boolean);
    set("aliases", names.length > 0 && names);
  }
  if (place !== undefined) set("in", place);
  if ((place !== undefined && place !== "player") || details.wearable === false) {
    if (fields.isTrue("worn")) set("wearable", "true");
    fields.delete("worn");
  }
  if (pickable) fields.delete("fixed", "scenery", "person");
  for (const quality of QUALITIES) if (details[quality] !== undefined) set(quality, details[quality] && "true");
  if (pickable === false && !fields.isTrue("scenery") && !fields.isTrue("person")) set("fixed", "true");
  if (droppable !== undefined) set("droppable", !droppable && "false");
  if (key !== undefined) set("key", key ?? false);
  if (lid === "none") fields.delete("open", "locked", "key");
  else if (lid !== undefined) {
    // Once stated, `locked` stays, since actions may lock and unlock the thing.
    if (lid === "locked" || fields.get("locked") !== undefined) set("locked", String(lid === "locked"));
    set("open", lid !== "locked" && String(lid === "open"));
  }
  if (score !== undefined) set("score", score !== 0 && String(score));
}
