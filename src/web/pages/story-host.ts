import { autosaveOf } from "../../api/bookmark.ts";
import type { Game } from "../../core/game.ts";
import { readSaveFile, writeSaveFile } from "../../play/save-file.ts";
import { isSaveOf, isStrayOf } from "../../play/slots.ts";
import type { Host } from "../host.ts";
import { LOCAL_HOST } from "../local-host.ts";
import { entriesUnder } from "../local-storage.ts";
import { unlessDenied } from "../parts/denied.ts";

/** This browser's storage, in which a story may have had other keys, and other stories may have its title. */
export function storyHost(game: Game): Host {
  const { saves, bookmarks, transcripts } = LOCAL_HOST;
  const keys = [game.identity.key, ...(game.lineage?.formerKeys ?? [])];
  const places = keys.map((key) => placeUnder(key, game));
  const straysAmong = (kind: string) => entriesUnder(kind).filter(({ text }) => isStrayOf(game, text));
  return {
    ...LOCAL_HOST,
    saves: {
      list() {
        const own = keys.flatMap((key) => saves.list(key));
        const held = [...own, ...straysAmong("save").filter(({ text }) => !own.some((each) => each.text === text))];
        const texts = held.map(({ text }) => text);
        // Another story's bookmark may be this one's from before a rewrite, and the only copy of that game.
        const left = straysAmong("bookmark").flatMap(({ id, text }) => {
          const save = autosaveOf(text, texts);
          return save ? [{ id: `bookmark ${id}`, text: writeSaveFile(save) }] : [];
        });
        return [...held, ...left];
      },
      add: saves.add,
      remove(_, id) {
        for (const key of keys) saves.remove(key, id);
      },
    },
    bookmarks: {
      read: () => places.map(bookmarks.read).find((text) => text !== null) ?? null,
      write: (_, text) => bookmarks.write(places[0], text),
    },
    transcripts: {
      read: async () => (await Promise.all(places.map(transcripts.read))).reverse().join(""),
      append: (_, text) => transcripts.append(places[0], text),
    },
  };
}

/** The first of KEY, KEY~1, KEY~2… that does not hold another story's bookmark. */
function placeUnder(key: string, game: Game): string {
  for (let count = 0; ; count++) {
    const place = count === 0 ? key : `${key}~${count}`;
    const bookmark = unlessDenied(() => readSaveFile(LOCAL_HOST.bookmarks.read(place) ?? ""));
    if (!bookmark || isSaveOf(game, bookmark)) return place;
  }
}
