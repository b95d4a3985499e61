import { ApiError, type Client } from "../../api/client.ts";
import { type GameEntry, submissionOf } from "../../api/protocol.ts";
import type { GameIdentity, Reply } from "../../core/game.ts";
import type { Run } from "../../play/run.ts";
import type { SaveStore } from "../../play/slots.ts";
import { sha256 } from "../../server/secrets.ts";
import { FileError } from "../../storage/text-file.ts";
import { warn } from "../output.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { ProfileLogin } from "./login-file.ts";
import { type Contents, isOffered, Outbox } from "./outbox.ts";
import { clientFor, inWords } from "./remote.ts";

/** After finding the server silent, new games begin without it for this long. */
const RETRY_AFTER_MS = 30_000;
const NAMESAKE =
  "The server has a story of this title, but this file is not a copy of it. Its saves and scores stay on this computer.";

const ON_SERVER = "on the server: ";

/** One game's tie to a server. The game never depends on it: whatever goes wrong here is only news. */
export class Link {
  readonly #client: Client;
  readonly #outbox: Outbox;
  /** The server's saves, by id. */
  readonly #fetched = new Map<string, string>();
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
    this.#outbox = new Outbox(login, (news) => this.#news.push(news));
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
      for (const { id, text } of await link.#client.saves(game)) link.#fetched.set(id, text);
    } catch (error) {
      link.#failed(error);
    }
    return link;
  }

  get isBusy(): boolean {
    return this.#rounds > 0;
  }

  /** Undefined if the game must draw its own, and so cannot be ranked on the server. */
  async issueSeed({ difficulty = "" }: GameIdentity): Promise<number | undefined> {
    if (difficulty === "custom" || performance.now() - this.#silentAt < RETRY_AFTER_MS) return undefined;
    try {
      await this.#sending;
      if (!(await this.#isOffered())) return undefined;
      const { seed } = await this.#client.startRun({ game: this.game, difficulty });
      this.#issued.add(seed);
      return seed;
    } catch (error) {
      if (error instanceof ApiError && !error.isTemporary) this.#news.push(error.message);
      else this.#failed(error);
      return undefined;
    }
  }

  report(identity: GameIdentity, ending: Reply, run: Run): void {
    // A restored run may have been issued at another sitting. Only the server knows.
    const mayBeIssued = this.#issued.has(run.seed) || run.resumedAt.length > 0;
    if (!mayBeIssued || identity.difficulty === "custom") return;
    this.#post({ run: submissionOf(identity, ending, run) });
  }

  /** This computer's saves together with the server's. A new one goes to both. */
  shared(local: SaveStore): SaveStore {
    const read = (id: string) => this.#fetched.get(id.slice(ON_SERVER.length)) ?? local.read(id);
    const serverIdsOf = (id: string) => {
      try {
        return [sha256(read(id))];
      } catch {
        return [];
      }
    };
    return {
      read,
      ids: () => {
        const ids = local.ids();
        const held = new Set(ids.flatMap(serverIdsOf));
        return [...ids, ...[...this.#fetched.keys()].filter((id) => !held.has(id)).map((id) => ON_SERVER + id)];
      },
      add: (text, name) => {
        local.add(text, name);
        this.#post({ save: text });
      },
      remove: (id) => {
        const serverIds = serverIdsOf(id);
        if (!id.startsWith(ON_SERVER)) local.remove(id);
        for (const removeSave of serverIds) {
          this.#fetched.delete(removeSave);
          this.#post({ removeSave });
        }
      },
    };
  }

  takeNews(): string[] {
    return [...new Set(this.#news.splice(0))];
  }

  /** Waits for what is being sent, and returns the news. */
  async settle(): Promise<string[]> {
    await this.#sending;
    return this.takeNews();
  }

  #post(contents: Contents): void {
    try {
      this.#outbox.add({ game: this.game, fingerprint: this.fingerprint, ...contents });
    } catch (error) {
      this.#failed(error);
    }
    // A round that has yet to begin will take this parcel too.
    if (this.#rounds > 1) return;
    this.#rounds += 1;
    this.#sending = this.#sending.then(async () => {
      await this.#sendOutbox().catch((error) => this.#failed(error));
      this.#rounds -= 1;
    });
  }

  async #sendOutbox(): Promise<void> {
    await this.#outbox.send(await this.#games());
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
