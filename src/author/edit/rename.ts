import type { Room, Thing } from "../../story/form.ts";
import { bareName, fitArticles } from "./articles.ts";
import { isEnglish } from "./declare.ts";
import { freshId, freshName, nameKey } from "./ids.ts";
import { Manuscript, type Naming, ORDER, type Source } from "./manuscript.ts";
import { readProse, writeProse } from "./prose.ts";
import { addSynonym } from "./two-words.ts";
import { referencesTo } from "./uses.ts";

/** Gives a room or thing a new name. Its id stays, since that is what players' saves know it by. */
export function rename(manuscript: Manuscript, entity: Room | Thing, typed: string): void {
  const hasArticles = entity.kind === "thing" && isEnglish(manuscript);
  const name = freshName(manuscript, entity.kind, hasArticles ? bareName(typed) : typed, entity.id);
  if (name === entity.name) return;
  const fields = manuscript.fieldsOf(entity);
  const renamed = (phrase: string | undefined, to: string) => replaceWords(phrase ?? "", entity.name, to);
  fields.set("name", fields.get("kind") ? name : nameKey(entity.id, name), ORDER[`${entity.kind}s`]);

  if (entity.kind === "thing" && manuscript.story.twoWords) addSynonym(manuscript, entity, name);

  const heading = readProse(fields.text("heading") ?? "");
  const newHeading = typeof heading === "string" ? renamed(heading, name) : undefined;
  if (newHeading !== undefined) fields.set("heading", writeProse(newHeading));
  else if (heading !== "") manuscript.notes.push("Its heading, which is what players read, stays as it was written.");

  const written = { a: fields.text("a"), the: fields.text("the") };
  if (hasArticles) fitArticles(fields, typed, entity.name);
  for (const key of (["a", "the"] as const).filter((each) => fields.text(each) === written[each])) {
    // "some matches" and "una llave" keep their first word. English articles are better chosen afresh.
    const isPlain = /^an? …$/i.test(renamed(fields.text(key), "…") ?? "");
    fields.set(key, isPlain ? undefined : renamed(fields.text(key), name));
  }
}

/** Renames what has no name but its id, wherever the story refers to it. */
export function changeId(source: Source, old: string, typed: string): Naming {
  const manuscript = new Manuscript(source);
  const id = freshId(manuscript, "variable", freshName(manuscript, "variable", typed), old);
  const done = manuscript.finishWith((sheet) => sheet.respelled(referencesTo(manuscript, sheet, old), id));
  return { ...done, id };
}

/** Undefined unless the phrase has the `old` words whole, in any case. */
function replaceWords(phrase: string, old: string, fresh: string): string | undefined {
  const words = old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`, "iu");
  return pattern.test(phrase) ? phrase.replace(pattern, () => fresh) : undefined;
}
