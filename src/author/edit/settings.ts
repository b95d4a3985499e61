import { freshId, freshName, nameKey } from "./ids.ts";
import { type Edit, EditError, edit, Manuscript, type Naming, ORDER, type Source } from "./manuscript.ts";
import { writePhrase } from "./prose.ts";
import { scalar } from "./yaml/write.ts";

export interface Beginning {
  title: string;
  /** A UUID. */
  ifid: string;
  /** The name of the first room. */
  room?: string;
}

const FIRST_ROOM = "First Room";

/** The text of a story with one room. */
export function newStory({ title, ifid, room = "" }: Beginning): string {
  const lines = [
    "clew: 1",
    `title: ${scalar(titleFrom(title), false)}`,
    `ifid: ${scalar(ifid.toUpperCase(), false)}`,
    "markdown: true",
    "show_exits: true",
  ];
  return nameFirstRoom(`${lines.join("\n")}\n\nrooms:\n  first:\n`, room).text;
}

/** Only for a story just begun. Nobody has a save of it, so here the id may follow the name. */
export function nameFirstRoom(source: Source, typed: string): Naming {
  const manuscript = new Manuscript(source);
  const rooms = manuscript.data.at("rooms");
  const [first] = rooms.entries;
  const name = freshName(manuscript, "room", typed.trim() || FIRST_ROOM, first[0]);
  const id = freshId(manuscript, "room", name, first[0]);
  rooms.entries[0] = [id, first[1]];
  rooms.open(id).set("name", nameKey(id, name), ORDER.rooms);
  return { ...manuscript.finish(), id };
}

export function setTitle({ story, data, notes }: Manuscript, typed: string): void {
  const title = titleFrom(typed);
  if (title !== story.title && data.get("ifid") === undefined) {
    data.set("ifid", story.title, ORDER.story);
    notes.push("The old title is now the story's ifid, by which saved games and scores still know it.");
  }
  data.set("title", title, ORDER.story);
}

/** Makes a copy a work of its own, whose saves and scores are apart from the original's. */
export function setIfid(source: Source, ifid: string): Edit {
  return edit(source, ({ data }) => data.set("ifid", ifid.toUpperCase(), ORDER.story));
}

function titleFrom(typed: string): string {
  const title = writePhrase(typed);
  if (title === "") throw new EditError("A story needs a title.");
  return title;
}
