/** Adds rooms, things and all else that has an id. */

import { bareName, fitArticles } from "./articles.ts";
import { freshId, freshName, nameKey } from "./ids.ts";
import { Manuscript, type Naming, ORDER, type Section, type Source } from "./manuscript.ts";
import { setCarriable } from "./two-words.ts";
import { type Data, type Table, tableOf } from "./yaml/data.ts";

export const isEnglish = ({ story }: Manuscript): boolean => /^en\b/i.test(story.language);

/** `fill` gives the new entry its other keys, and may answer with a shorter way to write it. */
export function declare(
  manuscript: Manuscript,
  section: Section,
  typed: string,
  fill: (fields: Table, id: string) => Data | undefined = () => undefined,
): string {
  const kind = section === "rooms" ? "room" : section === "things" ? "thing" : "variable";
  const hasArticles = kind === "thing" && isEnglish(manuscript);
  const name = freshName(manuscript, kind, hasArticles ? bareName(typed) : typed);
  const id = freshId(manuscript, kind, name);
  const fields = tableOf({ name: kind === "variable" ? undefined : nameKey(id, name) }, section === "vars");
  manuscript.data.open(section, ORDER.story).set(id, fields);
  manuscript.ids.push(id);
  const written = fill(fields, id);
  if (written !== undefined) manuscript.data.at(section).set(id, written);
  if (hasArticles) fitArticles(fields, typed.replace(/\s+/g, " "));
  return id;
}

export const isFixed = (fields: Table): boolean => ["fixed", "scenery", "person"].some((key) => fields.isTrue(key));

function adding(section: "rooms" | "things") {
  return (source: Source, typed: string, keys: Record<string, Data | undefined> = {}): Naming => {
    const manuscript = new Manuscript(source);
    const id = declare(manuscript, section, typed, (fields) => {
      for (const [key, value] of Object.entries(keys)) fields.set(key, value, ORDER[section]);
      return undefined;
    });
    const isCarriable = section === "things" && !isFixed(manuscript.data.at(section).at(id));
    if (isCarriable && manuscript.story.twoWords) setCarriable(manuscript, id, true);
    return { ...manuscript.finish(), id };
  };
}

export const addRoom = adding("rooms");
export const addThing = adding("things");
