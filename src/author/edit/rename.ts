import type { Room, Thing } from "../../story/form.ts";
import { freshName, nameKey } from "./ids.ts";
import { type Edit, EditError, edit, type Manuscript, ORDER } from "./manuscript.ts";
import { readProse, writeProse } from "./prose.ts";
import { addSynonym } from "./two-words.ts";
import { setVariableName } from "./variables.ts";

/** Gives a room, thing or variable a new name. Its id stays, since that is what players' saves know it by. */
export function rename(text: string, id: string, typed: string): Edit {
  return edit(text, (manuscript) => {
    const section = manuscript.sectionOf(id);
    const entity = manuscript.entity(id);
    if (entity) setName(manuscript, entity, freshName(manuscript, entity.kind, typed, entity.id));
    else if (section === "vars") setVariableName(manuscript, id, freshName(manuscript, "variable", typed, id));
    else throw new EditError("A secret or a timer has no name but its id, by which saved games know it.");
  });
}

function setName(manuscript: Manuscript, entity: Room | Thing, name: string): void {
  if (name === entity.name) return;
  const fields = manuscript.fieldsOf(entity);
  const renamed = (phrase: string | undefined, to: string) => replaceWords(phrase ?? "", entity.name, to);
  fields.set("name", nameKey(entity.id, name), ORDER[`${entity.kind}s`]);

  if (entity.kind === "thing" && manuscript.story.twoWords) addSynonym(manuscript, entity, name);

  const heading = readProse(fields.text("heading") ?? "");
  const newHeading = typeof heading === "string" ? renamed(heading, name) : undefined;
  if (newHeading !== undefined) fields.set("heading", writeProse(newHeading));
  else if (heading !== "") manuscript.notes.push("Its heading, which is what players read, stays as it was written.");

  for (const key of ["a", "the"]) {
    // "some matches" and "una llave" keep their first word. English articles are better chosen afresh.
    const isEnglish = /^an? …$/i.test(renamed(fields.text(key), "…") ?? "");
    fields.set(key, isEnglish ? undefined : renamed(fields.text(key), name));
  }
}

/** Undefined unless the phrase has the `old` words whole, in any case. */
function replaceWords(phrase: string, old: string, fresh: string): string | undefined {
  const words = old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`, "iu");
  return pattern.test(phrase) ? phrase.replace(pattern, () => fresh) : undefined;
}
