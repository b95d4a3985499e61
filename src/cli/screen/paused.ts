/** The saves that a full screen makes. Each stands only until its round is saved again or finished. */

import { type Game, RestoreError } from "../../core/game.ts";
import type { Session } from "../../play/session.ts";
import { listSlots, type SaveStore } from "../../play/slots.ts";
import { causeOf } from "../../play/wording.ts";

const SLOT = "paused";

/** Returns what went wrong, if anything did. */
export function pause(store: SaveStore, session: Session): string | undefined {
  const { done, text } = session.saves.save(SLOT);
  if (!done) return text;
  dropPaused(store, session, 1);
  return undefined;
}

/** So that the menu never offers a round that is finished, or an earlier moment of one. */
export function dropPaused(store: SaveStore, { run }: Session, keeping = 0): void {
  try {
    const own = listSlots(store).slots.filter(({ save }) => save.name === SLOT && save.run.id === run.id);
    for (const { id } of own.slice(keeping)) store.remove(id);
  } catch {
    // A save left behind harms nothing, and the menu reports a folder that cannot be read.
  }
}

/** The newest save that opens and is unfinished. Adds a notice for each that is damaged. */
export function newestPaused<G extends Game>(
  store: SaveStore,
  blankGame: () => G,
  notices: string[],
): { label: string; game: G } | undefined {
  try {
    const { slots, unreadable } = listSlots(store);
    notices.push(...unreadable.map((id) => `This save cannot be read, and has been left as it is: ${id}`));
    for (const { save, label, id } of slots) {
      const game = blankGame();
      try {
        game.restore(save.state, 0);
      } catch (error) {
        if (!(error instanceof RestoreError)) throw error;
        notices.push(`${error.message} It has been left as it is: ${id}`);
        continue;
      }
      if (game.reply("").status === "playing") return { label, game };
    }
  } catch (error) {
    notices.push(causeOf(error));
  }
  return undefined;
}
