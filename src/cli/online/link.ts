import { autosaveOf, headOf, Sitting, standingIn, withStanding } from "../../api/bookmark.ts";
import { ApiError, type Client } from "../../api/client.ts";
import type { Label } from "../../api/parcel.ts";
import { type GameEntry, submissionOf } from "../../api/protocol.ts";
import type { GameIdentity, Reply } from "../../core/game.ts";
import type { Run, Start } from "../../play/run.ts";
import { writeSaveFile } from "../../play/save-file.ts";
import type { SaveStore } from "../../play/slots.ts";
import { sha256 } from "../../server/secrets.ts";
import { FileError } from "../../storage/text-file.ts";
import { warn } from "../output.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { ProfileLogin } from "./login-file.ts";
import { DiskOutbox, isOffered } from "./outbox.ts";
import { clientFor, inWords } from "./remote.ts";

/** After finding the server silent, new games begin without it for this long. */
const RETRY_AFTER_MS = 30_000;
const NAMESAKE =
  "The server has a story of this title, but this file is not a copy of it. Its saves and scores stay on this computer.";

const ON_SERVER = "on the server: ";

/** One game's tie to a server. The game never depends on it: whatever goes wrong here is only news. */
export class Link {
  readonly #client: Client;
  readonly #outbox: DiskOutbox;
  /** The server's saves, by id. */
  readonly #fetched = new Map<string, string>();
  readonly #sitting = new Sitting();
  readonly #issued = new Set<number>();
  #offered?: GameEntry[];
  #news: string[] = [];
  #trouble = "";
  #silentAt = Number.NEGATIVE_INFINITY;
  #sending = Promise.resolve();
  #rounds = 0;

  private constructor(
    login: ProfileLogin,
    private readonly game: string,
    private readonly fingerprint: string | undefined,
  ) {
    this.#client = clientFor(login);
    this.#outbox = new DiskOutbox(login);
  }

  /** Undefined for a game that the server does not have, and so is told nothing about. */
  static async open(login: ProfileLogin, game: string, draft?: string): Promise<Link | undefined> {
    const link = new Link(login, game, draft && (await fingerprintOf(draft)));
    try {
      if (!(await link.#isOffered())) {
        if ((await link.#games()).some(({ key }) => key === game)) warn(NAMESAKE);
        return undefined;
      }
      await link.#sendOutbox();
      link.#news.push(...link.#outbox.damage());
      await link.#fetchSaves();
    } catch (error) {
      link.#failed(error);
    }
    return link;
  }

  get isBusy(): boolean {
    return this.#rounds > 0;
  }

  /** Undefined if the game must draw its own, and so cannot be ranked on the server. */
  async issueSeed({ difficulty = "" }: GameIdentity): Promise<Start | undefined> {
    if (difficulty === "custom") return undefined;
    const ticket = this.#wasSilent ? undefined : await this.#askForSeed(difficulty);
    if (!ticket) this.#news.push("This run will be scored on this computer only.");
    return ticket;
  }

  async #askForSeed(difficulty: string): Promise<Start | undefined> {
    try {
      await this.#sending;
      if (!(await this.#isOffered())) return undefined;
      const ticket = await this.#client.startRun({ game: this.game, difficulty });
      this.#issued.add(ticket.seed);
      return ticket;
    } catch (error) {
      if (error instanceof ApiError && !error.isTemporary) this.#news.push(error.message);
      else this.#failed(error);
      return undefined;
    }
  }

  report(identity: GameIdentity, ending: Reply, run: Run, saveFile: string): void {
    this.#post((label) => this.#addBookmark(label, withStanding(saveFile, { ended: true })), !this.#wasSilent);
    // A restored run may have been issued at another sitting. Only the server knows.
    const mayBeIssued = this.#issued.has(run.seed) || run.resumedAt.length > 0;
    if (!mayBeIssued || identity.difficulty === "custom") return;
    this.#post((label) => this.#outbox.add({ ...label, run: submissionOf(identity, ending, run) }));
  }

  /** This computer's saves together with the server's. A new one goes to both. */
  shared(local: SaveStore): SaveStore {
    const read = (id: string) => this.#fetched.get(id.slice(ON_SERVER.length)) ?? local.read(id);
    const textsOf = (id: string) => {
      try {
        return [read(id)];
      } catch {
        return [];
      }
    };
    return {
      read,
      ids: () => {
        const ids = local.ids();
        const held = new Set(ids.flatMap(textsOf).map(sha256));
        return [...ids, ...[...this.#fetched.keys()].filter((id) => !held.has(id)).map((id) => ON_SERVER + id)];
      },
      add: (text, name) => {
        local.add(text, name);
        this.#post((label) => {
          this.#outbox.add({ ...label, save: text });
          this.#addBookmark(label, withStanding(text, { saved: true }));
        });
      },
      remove: (id) => {
        const texts = textsOf(id);
        if (!id.startsWith(ON_SERVER)) local.remove(id);
        for (const text of texts) {
          const removeSave = sha256(text);
          this.#fetched.delete(removeSave);
          this.#post((label) => this.#outbox.addRemoval({ ...label, removeSave }, text));
        }
      },
    };
  }

  takeNews(): string[] {
    return [...new Set([...this.#news.splice(0), ...this.#outbox.tell()])];
  }

  /** Waits for what is being sent, and returns the news. */
  async settle(): Promise<string[]> {
    await this.#sending;
    for (const entry of this.#outbox.entries()) {
      if (this.#outbox.isAtRisk(entry.id) && !this.#outbox.isRefused(entry.id))
        this.#outbox.refuse(entry, "It can be neither sent nor written to the outbox.");
    }
    return this.takeNews();
  }

  /** A game left in the arcade is offered here as the newest autosave. */
  async #fetchSaves(): Promise<void> {
    const [saves, bookmark] = await Promise.all([this.#client.saves(this.game), this.#client.bookmark(this.game)]);
    for (const { id, text } of saves) this.#fetched.set(id, text);
    if (!bookmark) return;
    this.#outbox.known.set(this.game, headOf(bookmark));
    const texts = saves.map(({ text }) => text);
    const left = autosaveOf(bookmark.text, texts);
    if (!left) return;
    const times = texts.map((each) => Date.parse(standingIn(each)?.date ?? left.date) + 1);
    const text = writeSaveFile({ ...left, date: new Date(Math.max(Date.parse(left.date), ...times)).toISOString() });
    this.#fetched.set(sha256(text), text);
  }

  #addBookmark(label: Label, text: string): void {
    this.#outbox.addBookmark({ ...label, bookmark: this.#sitting.move(text), knew: this.#outbox.known.get(this.game) });
  }

  /** `add` puts parcels into the outbox. */
  #post(add: (label: Label) => void, sendsNow = true): void {
    try {
      add({ game: this.game, fingerprint: this.fingerprint });
    } catch (error) {
      this.#failed(error);
    }
    // A round that has yet to begin will take this parcel too.
    if (!sendsNow || this.#rounds > 1) return;
    this.#rounds += 1;
    this.#sending = this.#sending.then(async () => {
      await this.#sendOutbox().catch((error) => this.#failed(error));
      this.#rounds -= 1;
    });
  }

  get #wasSilent(): boolean {
    return performance.now() - this.#silentAt < RETRY_AFTER_MS;
  }

  async #sendOutbox(): Promise<void> {
    await this.#outbox.sendFor(await this.#games());
    this.#trouble = "";
  }

  async #games(): Promise<GameEntry[]> {
    this.#offered ??= await this.#client.games();
    return this.#offered;
  }

  async #isOffered(): Promise<boolean> {
    return isOffered({ game: this.game, fingerprint: this.fingerprint }, await this.#games());
  }

  /** Says so once, not at every try. */
  #failed(error: unknown): void {
    if (error instanceof ApiError && error.status === 0) this.#silentAt = performance.now();
    const trouble = error instanceof FileError ? error.message : inWords(error);
    if (trouble !== this.#trouble) this.#news.push(`${trouble} For now, saves and scores stay on this computer.`);
    this.#trouble = trouble;
  }
}
