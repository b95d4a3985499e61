import { ApiError } from "../../api/client.ts";
import { submissionOf } from "../../api/protocol.ts";
import { lines } from "../../core/words.ts";
import { causeOf } from "../../play/wording.ts";
import type { Host } from "../host.ts";
import { localRecords } from "../local-host.ts";
import type { Courier } from "./courier.ts";
import type { OnlineBookmarks } from "./online-bookmarks.ts";
import { onlineShelf } from "./online-shelf.ts";
import { keepResult } from "./uncounted.ts";

export interface Screen {
  /** Hears why the run that has just begun cannot be ranked, or "" if it can. */
  warn(message: string): void;
  isOpen(): boolean;
}

/** Gives a player the server's seeds, saves and boards. */
export function onlineHost(courier: Courier, bookmarks: OnlineBookmarks, screen: Screen): Host {
  const { client, outbox, user } = courier;
  /** Why the server did not begin the latest run. */
  let refusal = "";
  let shownRun = "";
  /** From the server's id for a run to the player's own. */
  const ownIds = new Map<string, string>();

  return {
    ...localRecords(user.id),
    async seed({ key, difficulty = "" }) {
      refusal = "";
      try {
        return await client.startRun({ game: key, difficulty });
      } catch (error) {
        const wasSilent = error instanceof ApiError && error.status === 0;
        refusal = wasSilent ? "The server did not answer as this run began." : causeOf(error);
        throw error;
      } finally {
        screen.warn(refusal && `${refusal} This run will be scored in this browser only.`);
      }
    },
    saves: onlineShelf(courier, bookmarks),
    bookmarks,
    async scores({ key, difficulty = "" }) {
      const { rows } = await client.board({ game: key, difficulty });
      return rows.map((row) => ({ ...row, run: ownIds.get(row.run) ?? row.run, player: row.user }));
    },
    onChange({ run }) {
      shownRun = run.id;
      if (run.resumedAt.length > 0) screen.warn("");
    },
    async onFinish(ending) {
      const { game, reply, run } = ending;
      const kept = keepResult(user, ending);
      // A restored run may have been issued at another sitting. Only the server knows.
      if (refusal && run.resumedAt.length === 0) {
        return lines(`${refusal} So this run cannot go on the leaderboard.`, kept);
      }
      const id = outbox.add({ game: game.key, run: submissionOf(game, reply, run) });
      const news = await courier.sendRun(id);
      if (!news) {
        const where = outbox.isAtRisk(id) ? "while this page is open" : "in this browser";
        return lines(`${courier.trouble} The run waits ${where}, and will be sent later.`, kept);
      }
      if (news.verdict?.repeated === false) ownIds.set(news.verdict.run, run.id);
      // Otherwise it is left for the notices.
      if (screen.isOpen() && shownRun === run.id) courier.dismiss(news);
      return news.text;
    },
  };
}
