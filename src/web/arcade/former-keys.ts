/** What this browser holds of a story follows it to the key that its new ifid has given it. */

import type { GameEntry, User } from "../../api/protocol.ts";
import { keyOf } from "../local-storage.ts";
import { moveTranscript } from "../local-transcripts.ts";
import { isAllowed } from "../parts/denied.ts";

/** The guest's and the user's. Another user's follow when they log in. */
export function followFormerKeys(games: GameEntry[], user: User | null): void {
  const pathsOf = (game: string): string[] => [
    ...["save", "bookmark", "score"].map((kind) => keyOf(kind, game)),
    keyOf("note", "", game),
    ...(user
      ? [
          ...["bookmark", "score"].map((kind) => keyOf(kind, `${user.id}/${game}`)),
          ...["place", "note"].map((kind) => keyOf(kind, user.id, game)),
        ]
      : []),
  ];
  for (const { key, formerKeys = [] } of games) {
    for (const formerKey of formerKeys) {
      const paths = pathsOf(key);
      for (const [index, from] of pathsOf(formerKey).entries()) isAllowed(() => move(from, paths[index]));
      // Where IndexedDB is denied there is no transcript to move.
      for (const player of user ? ["", user.id] : [""]) {
        moveTranscript(keyOf(player, formerKey), keyOf(player, key)).catch(() => {});
      }
    }
  }
}

function move(from: string, to: string): void {
  for (const name of Object.keys(localStorage).filter((each) => `${each}/`.startsWith(`${from}/`))) {
    const newName = to + name.slice(from.length);
    if (localStorage.getItem(newName) !== null) continue;
    localStorage.setItem(newName, localStorage.getItem(name) ?? "");
    localStorage.removeItem(name);
  }
}
