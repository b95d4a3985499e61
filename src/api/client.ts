import type { Story } from "../story/form.ts";
import type {
  BoardName,
  Bookmark,
  Failure,
  GameEntry,
  Grant,
  Leaderboard,
  SaveSummary,
  StoredSave,
  Submission,
  Ticket,
  User,
  Verdict,
} from "./protocol.ts";

export class ApiError extends Error {
  override name = "ApiError";

  /** The status is 0 where no Clew server answered. */
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request might succeed later. */
  get isTemporary(): boolean {
    return [0, 401, 421, 429].includes(this.status) || this.status >= 500;
  }
}

export interface ClientOptions {
  /** Empty for the page's own. */
  server: string;
  headers?: Record<string, string>;
  /** Asks for a log-in as a cookie rather than as a token. */
  cookie?: boolean;
  timeoutMs?: number;
  /** Hears that the server has refused the log-in. */
  onLoggedOut?(): void;
}

/** Browsers refuse to send more than 64 kB from a page that is closing. */
const KEEPALIVE_BYTES = 60_000;

const TOO_LARGE: Failure = { error: { code: "too_large", message: "That is too large for this server." } };

/** The API of docs/api.md, for the arcade and the terminal alike. */
export class Client {
  constructor(private readonly options: ClientOptions) {}

  signUp(name: string, password: string): Promise<Grant> {
    return this.#call("POST", "users", { name, password, cookie: this.options.cookie });
  }

  logIn(name: string, password: string): Promise<Grant> {
    return this.#call("POST", "session", { name, password, cookie: this.options.cookie });
  }

  changePassword(old: string, password: string): Promise<Grant> {
    return this.#call("PUT", "password", { old, password, cookie: this.options.cookie });
  }

  logOut(): Promise<unknown> {
    return this.#call("DELETE", "session");
  }

  async user(): Promise<User | null> {
    return (await this.#call<{ user: User | null }>("GET", "session")).user;
  }

  games(): Promise<GameEntry[]> {
    return this.#list("games");
  }

  story(name: string): Promise<Story> {
    return this.#call("GET", `stories/${encodeURIComponent(name)}`);
  }

  startRun(board: BoardName): Promise<Ticket> {
    return this.#call("POST", "runs", board);
  }

  submit(submission: Submission): Promise<Verdict> {
    return this.#call("POST", "scores", submission);
  }

  board(board: BoardName, { limit = 10, today = false } = {}): Promise<Leaderboard> {
    const query = new URLSearchParams({ ...board, limit: String(limit), ...(today && { day: "today" }) });
    return this.#call("GET", `scores?${query}`);
  }

  saves(game: string): Promise<StoredSave[]> {
    return this.#list("saves", `?${new URLSearchParams({ game })}`);
  }

  saveSummaries(): Promise<SaveSummary[]> {
    return this.#list("saves", "/summaries");
  }

  async addSave(text: string): Promise<string> {
    return (await this.#call<{ id: string }>("POST", "saves", text)).id;
  }

  removeSave(id: string): Promise<unknown> {
    return this.#call("DELETE", `saves/${id}`);
  }

  async bookmark(game: string): Promise<Bookmark | null> {
    return (await this.#call<{ bookmark: Bookmark | null }>("GET", `bookmark?${new URLSearchParams({ game })}`))
      .bookmark;
  }

  /** Null if it was kept, and otherwise the server's own. */
  async putBookmark(bookmark: Bookmark): Promise<Bookmark | null> {
    return (await this.#call<{ rival: Bookmark | null }>("PUT", "bookmark", bookmark)).rival;
  }

  async #list<T>(name: string, rest = ""): Promise<T[]> {
    const list = (await this.#call<Record<string, unknown>>("GET", name + rest))[name];
    if (!Array.isArray(list)) throw this.#silence();
    return list;
  }

  async #call<T>(method: string, path: string, content?: object | string): Promise<T> {
    const { server, headers, timeoutMs = 30_000 } = this.options;
    const body = typeof content === "object" ? JSON.stringify(content) : content;
    let response: Response;
    let answer: (T & Partial<Failure>) | null;
    try {
      response = await fetch(`${server}/api/${path}`, {
        method,
        body,
        headers: { ...headers, ...(body && { "content-type": "application/json" }) },
        // A password or a token goes to this server and no other.
        redirect: "error",
        keepalive: body !== undefined && new Blob([body]).size < KEEPALIVE_BYTES,
        signal: AbortSignal.timeout(timeoutMs),
      });
      // A proxy with a lower limit of its own says so in HTML, and would say the same at every try.
      answer = await (response.status === 413 ? response.json().catch(() => TOO_LARGE) : response.json());
    } catch (error) {
      const { cause } = error as { cause?: Error & { code?: string } };
      const isPlain = cause?.code?.startsWith("ERR_SSL_");
      throw this.#silence(isPlain ? "if it does not use HTTPS, begin its address with http://" : cause?.message);
    }
    if (response.ok && answer) return answer;
    if (!answer?.error?.code) throw this.#silence();
    if (answer.error.code === "not_logged_in") this.options.onLoggedOut?.();
    throw new ApiError(response.status, answer.error.code, answer.error.message);
  }

  #silence(cause?: string): ApiError {
    const { server } = this.options;
    const who = server === "" ? "The server does not answer" : `No Clew server answers at ${server}`;
    return new ApiError(0, "unreachable", `${who}${cause ? ` (${cause})` : ""}.`);
  }
}
