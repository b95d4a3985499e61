import { randomBytes } from "node:crypto";
import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { ApiError, type Client } from "../../api/client.ts";
import { type GameEntry, type Submission, verdictInWords } from "../../api/protocol.ts";
import { MAX_SAVE_BYTES } from "../../play/save-file.ts";
import { folderFor, jsonFilesIn } from "../../storage/files.ts";
import { readTextFile } from "../../storage/text-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import type { ProfileLogin } from "./login-file.ts";
import { clientFor, inWords } from "./remote.ts";

/** Which game something is for. */
interface Label {
  game: string;
  fingerprint?: string;
}

export type Contents = { save: string } | { removeSave: string } | { run: Submission };

type Parcel = Label & Contents;

/** Version 1 had no fingerprint. */
const VERSION = 2;

export const isOffered = ({ game, fingerprint }: Label, games: GameEntry[]): boolean =>
  games.some((entry) => entry.key === game && entry.fingerprint === fingerprint);

/** A server may be without a story for a while, as when its author has broken it. */
const AWAIT_GAME_MS = 30 * 24 * 60 * 60_000;

const ageOf = (file: string): number => Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);

/** What one account has yet to send. It waits on disk, so it outlasts a closed window and a server that is down. */
export class Outbox {
  readonly #folder: string;
  readonly #client: Client;
  #added = 0;

  constructor(
    login: ProfileLogin,
    private readonly tell: (news: string) => void,
  ) {
    this.#folder = join(login.profile.folder, "outbox", folderFor(`${login.server} ${login.userId}`));
    this.#client = clientFor(login);
  }

  add(parcel: Parcel): void {
    const name = `${Date.now()}-${String(this.#added++).padStart(6, "0")}-${randomBytes(4).toString("hex")}.json`;
    writeWhole(join(this.#folder, name), JSON.stringify({ clew: "parcel", version: VERSION, ...parcel }));
  }

  /** Oldest first, and nothing about a game that is not `offered`. Throws an `ApiError` where the rest must wait. */
  async send(offered: GameEntry[]): Promise<void> {
    for (const file of jsonFilesIn(this.#folder)) {
      const parcel = this.#read(file, offered);
      if (!parcel) continue;
      const isSettled = isOffered(parcel, offered) && (await this.#deliver(parcel));
      if (isSettled || ageOf(file) > AWAIT_GAME_MS) rmSync(file, { force: true });
    }
  }

  /** False if the server has lost its game. Two games may deliver one parcel: the server takes it once. */
  async #deliver(parcel: Parcel): Promise<boolean> {
    try {
      if ("run" in parcel) this.tell(verdictInWords(await this.#client.submit(parcel.run)));
      else if ("save" in parcel) await this.#client.addSave(parcel.save);
      else await this.#client.removeSave(parcel.removeSave);
    } catch (error) {
      if (error instanceof ApiError && error.isTemporary) throw error;
      if (error instanceof ApiError && error.code === "unknown_game") {
        this.tell(`${error.message} What was to be sent waits on this computer.`);
        return false;
      }
      if ("run" in parcel) this.tell(`The server did not count the run. ${inWords(error)}`);
      if ("save" in parcel) this.tell(`The save is on this computer only. ${inWords(error)}`);
    }
    return true;
  }

  #read(file: string, offered: GameEntry[]): Parcel | undefined {
    try {
      const { clew, version, ...parcel } = JSON.parse(readTextFile(file, 2 * MAX_SAVE_BYTES));
      if (clew === "parcel" && version === VERSION) return parcel;
      if (clew === "parcel" && version === 1) {
        return { ...parcel, fingerprint: offered.find(({ key }) => key === parcel.game)?.fingerprint };
      }
    } catch {}
    if (existsSync(file)) this.tell(`This file cannot be sent to the server, and has been kept: ${file}`);
    return undefined;
  }
}
