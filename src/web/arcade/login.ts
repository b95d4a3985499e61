import { Client } from "../../api/client.ts";
import type { GameEntry, Grant, User } from "../../api/protocol.ts";
import { causeOf } from "../../play/wording.ts";
import { keyOf } from "../local-storage.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";
import { Courier, RETRY_MS } from "./courier.ts";
import { followFormerKeys } from "./former-keys.ts";

/** The last log-in or log-out in any tab. A page cannot remove the cookie, so `leaving` lasts until the server has. */
interface Note {
  user: User;
  state: "in" | "leaving" | "out";
}

const NOTE_KEY = keyOf("login");
/** The longest that Log out waits for a silent server. */
const LOG_OUT_PATIENCE_MS = 4000;

function readNote(): Note | undefined {
  const note = unlessDenied(() => JSON.parse(localStorage[NOTE_KEY]));
  return note?.version === 1 ? note : undefined;
}

const writeNote = (note: Note): boolean =>
  isAllowed(() => localStorage.setItem(NOTE_KEY, JSON.stringify({ version: 1, ...note })));

/** Who is at this browser. All its tabs share one cookie, so they agree. */
export class Login {
  /** A guest has none. */
  courier: Courier | undefined;
  /** The server no longer knows the log-in. The user plays on, and what they do waits for the next. */
  hasEnded = false;
  /** What a log-out has left undone. */
  farewell = "";
  onChange = (): void => {};

  readonly #client = new Client({ server: "", cookie: true });
  #queue: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly games: GameEntry[]) {
    followFormerKeys(games, null);
  }

  get user(): User | null {
    return this.courier?.user ?? null;
  }

  /** Follows the other tabs and the server from now on. */
  watch(): Promise<void> {
    addEventListener("storage", ({ key }) => key === NOTE_KEY && this.#follow());
    addEventListener("focus", () => this.#follow());
    addEventListener("online", () => this.#follow());
    document.addEventListener("visibilitychange", () => document.hidden || this.#follow());
    return this.#inTurn(() => this.#check());
  }

  enter(name: string, password: string, isNew: boolean): Promise<User> {
    return this.#grant(async () => {
      await this.#finishLeaving();
      return isNew ? this.#client.signUp(name, password) : this.#client.logIn(name, password);
    });
  }

  changePassword({ client }: Courier, old: string, password: string): Promise<User> {
    return this.#grant(() => client.changePassword(old, password));
  }

  /** Works with the server away too. */
  async logOut({ user, client }: Courier): Promise<void> {
    if (!writeNote({ user, state: "leaving" })) {
      await this.courier?.send();
      await client.logOut();
    }
    const patience = new Promise((resolve) => setTimeout(resolve, LOG_OUT_PATIENCE_MS));
    await Promise.race([this.#inTurn(() => this.#finishLeaving()), patience]);
    const waiting = this.courier?.outbox.entries().length;
    this.#become(null);
    this.farewell = waiting
      ? "You are logged out. What the server has not yet taken of your play waits in this browser."
      : "";
    this.onChange();
  }

  #grant(ask: () => Promise<Grant>): Promise<User> {
    return this.#inTurn(async () => {
      const { user } = await ask();
      writeNote({ user, state: "in" });
      this.#become(user);
      return user;
    });
  }

  #follow(): void {
    // At once, since the server may be slow to answer.
    const note = readNote();
    if (note && this.user && (note.state !== "in" || note.user.id !== this.user.id)) this.#become(null);
    this.#inTurn(() => this.#check()).catch(causeOf);
  }

  async #check(): Promise<void> {
    await this.#finishLeaving();
    const before = JSON.stringify(readNote());
    if (readNote()?.state === "leaving") return;
    const user = await this.#client.user();
    if (JSON.stringify(readNote()) !== before) return;
    if (user) {
      if (readNote()?.state !== "in" || readNote()?.user.id !== user.id) writeNote({ user, state: "in" });
      this.#become(user);
    } else if (this.user) {
      this.hasEnded = true;
      this.onChange();
    }
  }

  /** The outbox goes first, since it needs the log-in. */
  async #finishLeaving(): Promise<void> {
    clearTimeout(this.#retry);
    const note = readNote();
    if (note?.state !== "leaving") return;
    const courier = this.courier?.user.id === note.user.id ? this.courier : new Courier(note.user, this.games);
    courier.stop();
    await courier.send();
    try {
      await courier.client.logOut();
      if (readNote()?.state === "leaving") writeNote({ ...note, state: "out" });
      if (courier.outbox.entries().length === 0) this.farewell = "";
      this.onChange();
    } catch {
      this.#retry = setTimeout(() => this.#follow(), RETRY_MS);
    }
  }

  #become(user: User | null): void {
    if (user?.id !== this.user?.id) {
      this.courier?.stop();
      if (user) followFormerKeys(this.games, user);
      const listeners = { onChange: () => this.onChange(), onLoggedOut: () => this.hasEnded || this.#follow() };
      this.courier = user ? new Courier(user, this.games, listeners) : undefined;
      this.farewell = "";
    }
    this.hasEnded = false;
    this.courier?.sendSoon();
    this.onChange();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
