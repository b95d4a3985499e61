import { existsSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Outbox, type Tray } from "../../api/outbox.ts";
import type { Label } from "../../api/parcel.ts";
import type { GameEntry } from "../../api/protocol.ts";
import { MAX_SAVE_BYTES } from "../../play/save-file.ts";
import { folderFor, jsonFilesIn } from "../../storage/files.ts";
import { readTextFile } from "../../storage/text-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import type { ProfileLogin } from "./login-file.ts";
import { clientFor } from "./remote.ts";

export const isOffered = ({ game, fingerprint }: Label, games: GameEntry[]): boolean =>
  games.some((entry) => entry.key === game && (fingerprint === null || entry.fingerprint === fingerprint));

/** A server may be without a story for a while, as when its author has broken it. */
const AWAIT_GAME_DAYS = 30;

const daysOld = (file: string): number =>
  (Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())) / (24 * 60 * 60_000);

function trayIn(folder: string): Tray {
  return {
    ids: () => jsonFilesIn(folder).map((file) => basename(file, ".json")),
    read(id) {
      try {
        return readTextFile(fileOf(folder, id), 2 * MAX_SAVE_BYTES);
      } catch {
        return existsSync(fileOf(folder, id)) ? "" : undefined;
      }
    },
    write: (id, text) => void writeWhole(fileOf(folder, id), text),
    remove: (id) => rmSync(fileOf(folder, id), { force: true }),
  };
}

const fileOf = (folder: string, id: string): string => join(folder, `${id}.json`);

/** A profile's outbox, in files. */
export class DiskOutbox extends Outbox {
  readonly #folder: string;

  constructor(login: ProfileLogin) {
    const folder = join(login.profile.folder, "outbox", folderFor(`${login.server} ${login.userId}`));
    super(trayIn(folder), clientFor(login));
    this.#folder = folder;
  }

  /** The server hears nothing about a game that it does not offer. */
  async sendFor(offered: GameEntry[]): Promise<void> {
    await this.send(({ parcel }) => isOffered(parcel, offered));
    for (const entry of this.entries()) {
      if (this.isRefused(entry.id) || daysOld(fileOf(this.#folder, entry.id)) <= AWAIT_GAME_DAYS) continue;
      this.refuse(entry, `Its story has not been on the server for ${AWAIT_GAME_DAYS} days.`);
    }
  }

  /** For showing at once. A terminal has its own copy of every save and score, so a refused one may now go. */
  tell(): string[] {
    const news = this.takeNews();
    for (const { id, waits } of news) if (!waits) this.remove(id);
    return news.map(({ text }) => text);
  }

  damage(): string[] {
    const files = this.unreadable().map((id) => fileOf(this.#folder, id));
    return files.map((file) => `This file cannot be sent to the server, and has been kept: ${file}`);
  }
}

/** For a command that is not a game. Throws an `ApiError` where something must wait. */
export async function sendWaiting(
  login: ProfileLogin,
  offered: GameEntry[],
  show: (news: string) => void,
): Promise<void> {
  const outbox = new DiskOutbox(login);
  try {
    await outbox.sendFor(offered);
  } finally {
    for (const news of [...outbox.damage(), ...outbox.tell()]) show(news);
  }
}
