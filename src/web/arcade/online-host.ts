import type { Client } from "../../api/client.ts";
import { submissionOf, type User, verdictInWords } from "../../api/protocol.ts";
import { lines } from "../../core/words.ts";
import { readSaveFile, type SaveFile } from "../../play/save-file.ts";
import { causeOf } from "../../play/wording.ts";
import type { Bookmarks, Host } from "../host.ts";
import { LOCAL_HOST, localRecords } from "../local-host.ts";
import { keepResult } from "./uncounted.ts";
import { clientOf, sendRun } from "./unsent.ts";

const NOT_ISSUED = "This run began without the server, so it cannot go on the leaderboard.";

let sending: Promise<unknown> = Promise.resolve();

/** Resolves once every save made so far has reached the server, or failed to. */
export const savesSent = (): Promise<unknown> => sending;

/** Gives a player the server's seeds, saves and boards. `warn` hears what the server cannot do, or "" if all is well. */
export function onlineHost(user: User, warn: (message: string) => void): Host {
  const client = clientOf(user);
  let whyUnranked = "";
  const issued = new Set<number>();
  /** From the server's id for a run to the player's own. */
  const ownIds = new Map<string, string>();

  return {
    ...localRecords(user.id),
    async seed({ key, difficulty = "" }) {
      try {
        const { seed } = await client.startRun({ game: key, difficulty });
        whyUnranked = "";
        issued.add(seed);
        return seed;
      } catch (error) {
        whyUnranked = `${causeOf(error)} This run will be scored in this browser only.`;
        throw error;
      } finally {
        warn(whyUnranked);
      }
    },
    saves: {
      list: (game) => client.saves(game),
      add(_game, text) {
        const added = client.addSave(text);
        const told = added.then(
          () => warn(whyUnranked),
          (error) => warn(`The save is not on the server. ${causeOf(error)}`),
        );
        sending = Promise.all([sending, told]);
        return added;
      },
      remove: async (_game, id) => void (await client.removeSave(id)),
    },
    bookmarks: bookmarksOf(user, client),
    async scores({ key, difficulty = "" }) {
      const { rows } = await client.board({ game: key, difficulty });
      return rows.map((row) => ({ ...row, run: ownIds.get(row.run) ?? row.run, player: row.user }));
    },
    async onFinish(ending) {
      const { game, reply, run } = ending;
      const submission = submissionOf(game, reply, run);
      const kept =
        keepResult(user, submission, ending) &&
        `Its score of ${reply.score} is kept in this browser, and listed under the leaderboard.`;
      // A restored run may have been issued at another sitting. Only the server knows.
      if (!issued.has(run.seed) && run.resumedAt.length === 0) return lines(NOT_ISSUED, kept);
      try {
        const verdict = await sendRun(user, submission);
        if (!verdict.repeated) ownIds.set(verdict.run, run.id);
        return verdictInWords(verdict);
      } catch (error) {
        return lines(causeOf(error), kept);
      }
    },
  };
}

/** A game opens where it was last left: in this browser, or in a newer save from anywhere else. */
function bookmarksOf(user: User, client: Client): Bookmarks {
  const { read, write } = LOCAL_HOST.bookmarks;
  const keyOf = (game: string) => `${user.id}/${game}`;
  return {
    write: (game, text) => write(keyOf(game), text),
    async read(game) {
      const local = read(keyOf(game));
      const saves = (await client.saves(game).catch(() => [])).flatMap(({ text }) => opened(text));
      const [newest] = saves.sort((one, other) => other.time - one.time);
      const [left] = opened(local ?? "");
      if (!newest || (left && (left.time >= newest.time || left.moment === newest.moment))) return local;
      const isUnkept = left && left.save.turns > 0 && !left.save.ended;
      if (isUnkept && !saves.some(({ moment }) => moment === left.moment)) await client.addSave(left.text);
      return newest.text;
    },
  };
}

function opened(text: string): { text: string; save: SaveFile & { ended?: boolean }; time: number; moment: string }[] {
  try {
    const save = readSaveFile(text);
    return [{ text, save, time: Date.parse(save.date), moment: JSON.stringify([save.run.id, save.run.commands]) }];
  } catch {
    return [];
  }
}
