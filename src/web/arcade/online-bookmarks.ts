import { follows, momentOf, Sitting, standingIn, withStanding } from "../../api/bookmark.ts";
import type { Bookmark } from "../../api/protocol.ts";
import type { Bookmarks } from "../host.ts";
import { keyOf } from "../local-storage.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";
import type { Courier } from "./courier.ts";

/** Where a user has left one game, on whichever device. This browser has a copy, for while the server is away. */
export class OnlineBookmarks implements Bookmarks {
  /** As this tab last read or wrote it. */
  #current: Bookmark | undefined;
  #moment = "";
  #sitting = new Sitting();
  readonly #key: string;

  constructor(
    private readonly courier: Courier,
    private readonly game: string,
  ) {
    this.#key = keyOf("place", courier.user.id, game);
  }

  async read(): Promise<string | null> {
    await this.#upgrade();
    const [held, copy] = [await this.#fetch(), this.#copy() ?? this.#current];
    const bookmark = held && !(copy && follows(copy, held)) ? held : copy;
    const text = bookmark?.text ?? (await this.#saves())?.[0] ?? null;
    if (bookmark) this.#keep(bookmark);
    this.#sitting = new Sitting(bookmark?.trail);
    this.#moment = momentOf(text ?? "");
    const wasSaved = text && held && standingIn(held.text)?.saved && this.holds(held.text);
    return wasSaved ? withStanding(text, { saved: true }) : text;
  }

  /** Only play moves the bookmark, so opening a game or asking for help in an older tab takes nobody back. */
  async write(_game: string, text: string): Promise<void> {
    const { courier, game } = this;
    const moment = momentOf(text);
    if (moment === this.#moment) {
      const [current, copy] = [this.#current, this.#copy()];
      if (current && copy && follows(current, copy)) this.#keep({ ...current, text });
      return;
    }
    const bookmark = this.#sitting.move(text);
    const id = courier.outbox.addBookmark({ game, bookmark, knew: courier.outbox.known.get(game) });
    this.#moment = moment;
    this.#keep(bookmark);
    courier.sendAtLeisure();
    if (courier.outbox.isAtRisk(id) && courier.trouble) throw new Error(courier.trouble);
  }

  /** Whether a save is of the very moment that the bookmark is. */
  holds(saveText: string): boolean {
    return momentOf(saveText) === this.#moment;
  }

  /** Whether the game has gone on in another tab or on another device. */
  async isOvertaken(): Promise<boolean> {
    const held = await this.#fetch();
    return Boolean(held && !(this.#current && follows(this.#current, held)) && !this.holds(held.text));
  }

  async #fetch(): Promise<Bookmark | null | undefined> {
    const { courier, game } = this;
    await courier.send();
    return courier.trouble ? undefined : courier.ask(() => courier.client.bookmark(game));
  }

  /** Newest first, as the server took them. */
  async #saves(): Promise<string[] | undefined> {
    const { courier, game } = this;
    const saves = await courier.ask(() => courier.client.saves(game));
    return saves?.map(({ text }) => text);
  }

  #copy(): Bookmark | undefined {
    const { version, text, trail } = unlessDenied(() => JSON.parse(localStorage[this.#key])) ?? {};
    return version === 1 ? { text, trail } : undefined;
  }

  #keep(bookmark: Bookmark): void {
    this.#current = bookmark;
    isAllowed(() => localStorage.setItem(this.#key, JSON.stringify({ version: 1, ...bookmark })));
  }

  /** Clew 1.0 kept a user's bookmark in the browser alone. It stands unless a later save has gone on from it. */
  async #upgrade(): Promise<void> {
    const { courier, game } = this;
    const key = keyOf("bookmark", `${courier.user.id}/${game}`);
    const text = unlessDenied(() => localStorage.getItem(key));
    if (!text || !standingIn(text)) return;
    const moment = momentOf(text);
    const isPassed = moment === "" || ((await this.#saves())?.map(momentOf).indexOf(moment) ?? 0) > 0;
    if (!isPassed) {
      const bookmark = new Sitting().move(text);
      if (courier.outbox.isAtRisk(courier.outbox.addBookmark({ game, bookmark }))) return;
      this.#keep(bookmark);
    }
    localStorage.removeItem(key);
  }
}
