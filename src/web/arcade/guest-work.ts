/** What a guest has in this browser, and its move into an account. */

import { headOf, momentOf, Sitting } from "../../api/bookmark.ts";
import type { Parcel } from "../../api/parcel.ts";
import type { GameEntry } from "../../api/protocol.ts";
import { counted, list } from "../../core/words.ts";
import { LOCAL_HOST } from "../local-host.ts";
import { entriesUnder, keyOf } from "../local-storage.ts";
import { moveTranscript } from "../local-transcripts.ts";
import { unlessDenied } from "../parts/denied.ts";
import type { Courier } from "./courier.ts";
import { tableOf } from "./uncounted.ts";

function workIn(game: string) {
  const left = LOCAL_HOST.bookmarks.read(game);
  // A score's id is its difficulty, then its run. Daily boards are past listing by name.
  const difficulties = new Set(entriesUnder("score", game).map(({ id }) => id.split("/")[0]));
  return {
    place: left && momentOf(left) !== "" ? left : undefined,
    saves: LOCAL_HOST.saves.list(game),
    scores: [...difficulties].flatMap((difficulty) => {
      const board = { game, difficulty };
      return tableOf(null, board)
        .rows()
        .map((row) => ({ board, row }));
    }),
  };
}

/** One line for each game that a guest has played here. */
export function guestWork(games: GameEntry[]): { game: GameEntry; what: string }[] {
  return games.flatMap((game) => {
    const { place, saves = [], scores = [] } = unlessDenied(() => workIn(game.key)) ?? {};
    const parts = [
      place ? ["the place reached"] : [],
      saves.length > 0 ? [counted(saves.length, "save")] : [],
      scores.length > 0 ? [counted(scores.length, "score")] : [],
    ].flat();
    return parts.length > 0 ? [{ game, what: list(parts, "and") }] : [];
  });
}

/** Each thing stops being the guest's only once it is safely the user's. */
export async function bringAlong(courier: Courier): Promise<void> {
  const { user, outbox, client, games } = courier;
  const move = async (parcel: Parcel, forget: () => void) => {
    const id = outbox.add(parcel);
    if (outbox.isAtRisk(id)) await courier.send();
    if (outbox.isAtRisk(id)) throw new Error("This browser has no room to move the rest, so it stays with the guest.");
    forget();
  };
  for (const { key: game } of games) {
    const { place, saves, scores } = workIn(game);
    for (const { id, text } of saves) await move({ game, save: text }, () => LOCAL_HOST.saves.remove(game, id));
    if (place) {
      const held = await courier.ask(() => client.bookmark(game));
      const parcel = { game, bookmark: new Sitting().move(place), knew: held ? headOf(held) : undefined };
      await move(parcel, () => localStorage.removeItem(keyOf("bookmark", game)));
    }
    // Where IndexedDB is denied there is no transcript to move.
    await moveTranscript(keyOf("", game), keyOf(user.id, game)).catch(() => {});
    for (const { board, row } of scores) {
      tableOf(user, board).add(row);
      tableOf(null, board).remove(row.run);
    }
  }
  await courier.send();
}
