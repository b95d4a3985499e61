import { freshId, freshName, nameKey } from "./ids.ts";
import { checked, type Edit, EditError, edit, Manuscript, type Naming, ORDER } from "./manuscript.ts";
import { type Prose, writePhrase, writeProse } from "./prose.ts";
import { scalar } from "./yaml/write.ts";

export interface Settings {
  title: string;
  author: string;
  intro: Prose;
  /** The room where play starts. */
  start: string;
}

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
  return nameFirstRoom(checked(`${lines.join("\n")}\n\nrooms:\n  first:\n`), room).text;
}

/** Only for a story just begun. Nobody has a save of it, so here the id may follow the name. */
export function nameFirstRoom(text: string, typed: string): Naming {
  const manuscript = new Manuscript(text);
  const rooms = manuscript.data.at("rooms");
  const [first] = rooms.entries;
  const name = freshName(manuscript, "room", typed.trim() || FIRST_ROOM, first[0]);
  const id = freshId(manuscript, "room", name, first[0]);
  rooms.entries[0] = [id, first[1]];
  rooms.open(id).set("name", nameKey(id, name), ORDER.rooms);
  return { ...manuscript.finish(), id };
}

export function changeSettings(text: string, { title, author, intro, start }: Partial<Settings>): Edit {
  return edit(text, (manuscript) => {
    const set = (key: string, value: string) => manuscript.data.set(key, value || undefined, ORDER.story);
    if (title !== undefined) {
      const isNew = titleFrom(title) !== manuscript.story.title;
      if (isNew && manuscript.story.ifid === undefined) {
        set("ifid", manuscript.story.title);
        manuscript.notes.push("The old title is now the story's ifid, by which saved games and scores still know it.");
      }
      set("title", titleFrom(title));
    }
    if (author !== undefined) set("author", writePhrase(author));
    if (intro !== undefined) set("intro", writeProse(intro));
    if (start !== undefined) set("start", manuscript.room(start).id);
  });
}

/** Makes a copy a work of its own, whose saves and scores are apart from the original's. */
export function setIfid(text: string, ifid: string): Edit {
  return edit(text, ({ data }) => data.set("ifid", ifid.toUpperCase(), ORDER.story));
}

function titleFrom(typed: string): string {
  const title = writePhrase(typed);
  if (title === "") throw new EditError("A story needs a title.");
  return title;
}
