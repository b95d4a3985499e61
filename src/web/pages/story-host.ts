import { autosaveOf } from "../../api/bookmark.ts";
import type { Game } from "../../core/game.ts";
import { readSaveFile, writeSaveFile } from "../../play/save-file.ts";
import { isSaveOf } from "../../play/slots.ts";
import type { Host } from "../host.ts";
import { LOCAL_HOST } from "../local-host.ts";
import { unlessDenied } from "../parts/denied.ts";

/** This browser's storage, in which a story may have had other keys, and other stories may have its title. */
export function storyHost(game: Game): Host {
  const { saves, bookmarks, transcripts } = LOCAL_HOST;
  const keys = [game.identity.key, ...(game.lineage?.formerKeys ?? [])];
  const tried = keys.map((key) => placesUnder(key, game));
  const places = tried.map((each) => each[each.length - 1]);
  const othersPlaces = tried.flatMap((each) => each.slice(0, -1));
  return {
    ...LOCAL_HOST,
    saves: {
      list() {
        const held = keys.flatMap((key) => saves.list(key));
        const texts = held.map(({ text }) => text);
        // Another story's bookmark may be this one's from before a rewrite, and the only copy of that game.
        const left = othersPlaces.flatMap((place) => {
          const save = autosaveOf(bookmarks.read(place) ?? "", texts);
          return save ? [{ id: `bookmark ${place}`, text: writeSaveFile(save) }] : [];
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

/** KEY, KEY~1, KEY~2… as far as the first that does not hold another story's bookmark. */
function placesUnder(key: string, game: Game): string[] {
  const places: string[] = [];
  for (;;) {
    const place = places.length === 0 ? key : `${key}~${places.length}`;
    places.push(place);
    const bookmark = unlessDenied(() => readSaveFile(LOCAL_HOST.bookmarks.read(place) ?? ""));
    if (!bookmark || isSaveOf(game, bookmark)) return places;
  }
}
