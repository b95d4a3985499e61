/** Ids are made from names, so that an author never has to think of one. */

import { fold } from "../../core/fold.ts";
import { ID, RESERVED_WORDS } from "../../story/compile/draft.ts";
import { defaultName } from "../../story/compile/things.ts";
import { DIRECTIONS } from "../../story/directions.ts";
import { ORDERS } from "../../story/syntax/text.ts";
import { EditError, type Manuscript } from "./manuscript.ts";
import { writePhrase } from "./prose.ts";

type Kind = "room" | "thing" | "variable";

const LONGEST_ID = 40;
/** Besides those of conditions: words with a meaning in patterns, and in the braces of a text. */
export const KEYWORDS = [...RESERVED_WORDS, ...DIRECTIONS, "if", "else", "end", "endif", "the", "a", "an", "x", "y"];

/** A name tidied, once it is certain that it can be typed and told from the others. `own` is the id being renamed. */
export function freshName(manuscript: Manuscript, kind: Kind, typed: string, own?: string): string {
  const { story, data } = manuscript;
  const name = writePhrase(typed);
  if (!/[\p{L}\p{N}]/u.test(name)) throw new EditError("A name needs at least one letter or digit.");
  const others =
    kind === "variable"
      ? data.at("vars").entries.map(([id]) => ({ id, name: manuscript.nameOf(id) }))
      : story.entities.flatMap((entity) => (entity.kind === kind ? [entity] : []));
  const twin = others.find((other) => other.id !== own && fold(other.name) === fold(name));
  if (twin) throw new EditError(`The name “${twin.name}” is taken. Choose another, so that the two can be told apart.`);
  // A typed id always means its own thing, whatever that is called by now.
  const holder = kind === "thing" ? manuscript.entity(name) : undefined;
  if (holder?.kind === "thing" && holder.id !== own) {
    throw new EditError(`“${holder.name}” answers to “${name}”, which is its id. Choose another name, or add a word.`);
  }
  return name;
}

/** The id that a name comes to. `kind` starts one that would have no letter. */
export function idFrom(name: string, kind: string): string {
  const letters = [
    ...name
      .normalize()
      .toLowerCase()
      .replace(/^(?:the|an?) (?=.)/, "")
      .replace(/['’]/g, ""),
  ];
  const spelt = letters.map((letter) => (ID.test(letter) && ID.test(fold(letter) || "_") ? letter : "_"));
  const word = spelt.slice(0, LONGEST_ID).join("").replace(/_+/g, "_").replace(/^_|_$/g, "");
  return /^\d*$/.test(fold(word)) ? `${kind}_${word}`.replace(/_$/, "") : word;
}

/** The names that a story's patterns give to what the player types: the `x` of `$x`. */
export const capturesIn = (source: string): string[] => source.match(/(?<=\$)[\p{L}\p{M}\p{N}_]+/gu) ?? [];

/** An id for this name that means nothing else in the story. */
export function freshId({ ids, source, data }: Manuscript, kind: Kind, name: string, own?: string): string {
  const stem = idFrom(name, kind);
  const declared = ids.filter((id) => id !== own);
  const synonyms = data.at("words").keys;
  const taken = new Set([...KEYWORDS, ...ORDERS, ...declared, ...capturesIn(source), ...synonyms].map(fold));
  let id = stem;
  for (let count = 1; taken.has(fold(id)); count++) id = `${stem}_${count === 1 ? kind : count}`;
  return id;
}

/** The `name` key, which is left out where the id says as much. */
export const nameKey = (id: string, name: string): string | undefined => (defaultName(id) === name ? undefined : name);
