import { ApiError, Client } from "../../api/client.ts";
import { type News, Outbox, type Tray } from "../../api/outbox.ts";
import { hasGameOf } from "../../api/parcel.ts";
import type { GameEntry, User } from "../../api/protocol.ts";
import { causeOf } from "../../play/wording.ts";
import { keyOf } from "../local-storage.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";
import { forgetResult, keptInWords } from "./uncounted.ts";

export const RETRY_MS = 3000;
/** A maze is played at several moves a second, by a whole class. */
const BOOKMARK_EVERY_MS = 1000;
const PATIENCE_MS = 10_000;

export interface Listeners {
  onChange?(): void;
  onLoggedOut?(): void;
}

function trayOf(user: User): Tray {
  const prefix = `${keyOf("unsent", user.id)}/`;
  const keys = () => unlessDenied(() => Object.keys(localStorage)) ?? [];
  return {
    ids: () => keys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
    read: (id) => localStorage.getItem(prefix + id) ?? undefined,
    write: (id, text) => localStorage.setItem(prefix + id, text),
    remove: (id) => isAllowed(() => localStorage.removeItem(prefix + id)),
  };
}

/** Decides when a user's outbox in this browser is sent, and holds its news until the page has shown it. */
export class Courier {
  /** Its requests fail once the cookie has become another user's. */
  readonly client: Client;
  readonly outbox: Outbox;
  /** Why the server cannot be reached, or empty. */
  trouble = "";
  news: News[] = [];
  isClosing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sentAt = Number.NEGATIVE_INFINITY;
  readonly #life = new AbortController();
  /** Runs that are on their first try. */
  readonly #prompt = new Set<string>();

  constructor(
    readonly user: User,
    readonly games: GameEntry[],
    private readonly listeners: Listeners = {},
  ) {
    const { onLoggedOut } = listeners;
    const headers = { "clew-user": user.id };
    this.client = new Client({ server: "", cookie: true, headers, timeoutMs: PATIENCE_MS, onLoggedOut });
    this.outbox = new Outbox(trayOf(user), this.client);

    const { signal } = this.#life;
    const noteClosing = ({ type }: Event) => {
      this.isClosing = type === "pagehide";
      this.#rushIfLeft();
    };
    for (const type of ["pagehide", "pageshow"]) addEventListener(type, noteClosing, { signal });
    document.addEventListener("visibilitychange", () => this.#rushIfLeft(), { signal });
  }

  /** Never fails: what cannot go is tried again. */
  async send(): Promise<void> {
    this.#sendIn(undefined);
    this.#sentAt = performance.now();
    await this.ask(async () => {
      if (this.trouble) await this.client.games();
      await this.outbox.send(({ parcel }) => hasGameOf(parcel, this.games));
    });
    const standing = this.news.filter(
      ({ id, parcel, waits }) => ("run" in parcel && !waits) || this.outbox.isRefused(id),
    );
    this.news = [...standing, ...this.outbox.takeNews().map((news) => this.#withResult(news))];
    this.listeners.onChange?.();
  }

  /** The news of a run that has just ended, or undefined if it has to wait. */
  async sendRun(id: string): Promise<News | undefined> {
    this.#prompt.add(id);
    await this.send();
    this.#prompt.delete(id);
    return this.news.find((news) => news.id === id);
  }

  sendSoon(): void {
    this.#sendIn(0);
  }

  /** For a new bookmark, which the next move will replace. */
  sendAtLeisure(): void {
    this.#rushIfLeft();
    if (this.#timer === undefined) this.#sendIn(this.#sentAt + BOOKMARK_EVERY_MS - performance.now());
  }

  /** Undefined, and trouble, if the request fails. */
  async ask<T>(request: () => Promise<T>): Promise<T | undefined> {
    try {
      const answer = await request();
      this.trouble = "";
      return answer;
    } catch (error) {
      this.trouble = causeOf(error);
      if (!(error instanceof ApiError && error.status === 401)) this.#sendIn(RETRY_MS);
      this.listeners.onChange?.();
      return undefined;
    }
  }

  /** The player has seen it. A refused save stays all the same, since a page has no other copy. */
  told({ id, parcel, waits }: News): void {
    if ("run" in parcel && !waits) this.outbox.remove(id);
  }

  dismiss(news: News): void {
    this.told(news);
    this.news = this.news.filter((each) => each !== news);
    this.listeners.onChange?.();
  }

  stop(): void {
    this.#life.abort();
    this.#sendIn(undefined);
  }

  /** A timed run that had to wait scores less on the server, so then the player's own result stays. */
  #withResult(news: News): News {
    const { parcel, verdict } = news;
    if (!("run" in parcel)) return news;
    const { run } = parcel;
    const wasPrompt = this.#prompt.has(news.id);
    const isCounted = verdict?.ranked && (verdict.score >= (run.score ?? 0) || (wasPrompt && !verdict.repeated));
    if (isCounted) {
      forgetResult(this.user, run);
      this.outbox.remove(news.id);
    }
    return { ...news, text: `${news.text} ${keptInWords(this.user, run)}`.trim() };
  }

  /** A page that is out of sight may end with no further word. The parcels stay, so no answer is needed. */
  #rushIfLeft(): void {
    if (!document.hidden && !this.isClosing) return;
    for (const { parcel } of this.outbox.entries()) {
      if ("bookmark" in parcel) this.client.putBookmark(parcel.bookmark).catch(() => {});
    }
  }

  #sendIn(ms: number | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = ms === undefined || this.#life.signal.aborted ? undefined : setTimeout(() => this.send(), ms);
  }
}
