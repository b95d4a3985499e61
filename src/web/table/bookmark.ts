import type { Game } from "../../core/game.ts";
import { readSaveFile, type SaveFile, writeSaveFile } from "../../play/save-file.ts";
import { AUTOSAVE, addSlot, isSaveOf, listSlots, type SaveStore, savesOf } from "../../play/slots.ts";
import type { Notebook } from "./notebook.ts";

/** One exchange in the transcript. */
export interface Entry {
  /** Counts up, so that an entry stays itself when older ones are dropped. */
  id: number;
  /** The opening has none, nor has the answer to a button. */
  command?: string;
  text: string;
  /** The text with its marks, if it has any. */
  styled?: string;
  /** The page's own remark, as opposed to the game's. */
  note?: string;
  /** Its lines that name a room. */
  headings: string[];
  /** The commands that a hint in it names. */
  hinted?: string[];
}

/** A game as it was when its page closed. Stored, it is a save file with two more fields. */
export interface Bookmark {
  save: SaveFile;
  ended: boolean;
  entries: Entry[];
}

const KEPT_ENTRIES = 40;

export function writeBookmark(saveFile: string, ended: boolean, entries: Entry[]): string {
  const kept = entries.slice(-KEPT_ENTRIES).map(({ note: _, ...entry }) => entry);
  return JSON.stringify({ ...JSON.parse(saveFile), ended, entries: kept });
}

/** Since the bookmark is about to be written over, what it holds is first put among the saves. */
export function takeBookmark(text: string, game: Game, store: SaveStore, notebook: Notebook): Bookmark | undefined {
  let stored: SaveFile & { ended?: unknown; entries?: unknown; saved?: unknown };
  try {
    stored = readSaveFile(text);
  } catch {
    if (!store.ids().some((id) => store.read(id) === text)) store.add(text, AUTOSAVE);
    return undefined;
  }
  const { ended, entries, saved, ...save } = stored;
  const isSameMoment = ({ run }: SaveFile) => run.id === save.run.id && `${run.commands}` === `${save.run.commands}`;
  const isWorthKeeping = ended !== true && saved !== true && save.turns > 0 && !notebook.wasDeleted(save);
  const needsSave = isWorthKeeping && !listSlots(store).slots.some((slot) => isSameMoment(slot.save));
  if (!isSaveOf(game, save)) {
    if (needsSave) store.add(writeSaveFile(save), save.name);
    return undefined;
  }
  if (needsSave) addSlot(savesOf(game, store), save);
  return { save, ended: ended === true, entries: Array.isArray(entries) ? entries.filter(isEntry) : [] };
}

function isEntry(entry: Partial<Entry> | null): entry is Entry {
  return (
    typeof entry?.text === "string" &&
    typeof (entry.styled ?? "") === "string" &&
    Number.isInteger(entry.id) &&
    Array.isArray(entry.headings)
  );
}
