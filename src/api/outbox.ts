import { freshSeed } from "../core/chance.ts";
import { writeSaveFile } from "../play/save-file.ts";
import { autosaveOf, follows, hasPassed, headOf, isFurther, overtaking } from "./bookmark.ts";
import { ApiError, type Client } from "./client.ts";
import { type BookmarkContents, failureOf, type Label, type Parcel, readParcel, writeParcel } from "./parcel.ts";
import { type Mark, UNRANKED_IN_WORDS, type Verdict, verdictInWords } from "./protocol.ts";

/** Where parcels lie: files for a terminal, local storage for a page. Other processes and tabs use it too. */
export interface Tray {
  ids(): string[];
  /** Undefined if it has gone. */
  read(id: string): string | undefined;
  /** May throw. */
  write(id: string, text: string): void;
  remove(id: string): void;
}

export interface Entry {
  id: string;
  parcel: Parcel;
}

/** What the player should hear about a parcel. */
export interface News extends Entry {
  text: string;
  verdict?: Verdict;
  /** The server may yet take it, so it stays even after the player has been told. */
  waits?: boolean;
}

/** Refusals that end when the player makes room, or the host mends a story. */
const MENDABLE = ["saves_full", "unknown_game"];

/** Refusals of a run's record. A run may be unranked for that very reason, which its player has been told. */
const UNREPLAYED = ["unfinished", "wrong_score", "story_changed", "replay_too_long"];

/**
 * What one account has yet to send, for the page and the terminal alike. A parcel leaves only when the server has kept
 * it, or the player has been told why not. Any may be sent twice, since the server takes each once.
 */
export class Outbox {
  /** The server's bookmark of each game, as it was last heard of. */
  readonly known = new Map<string, Mark>();
  /** Parcels for which the tray had no room. */
  readonly #unstored = new Map<string, string>();
  /** Parcels that the server has answered. They are not sent again by this outbox, but are by the next. */
  readonly #answered = new Map<string, News>();
  #news: News[] = [];
  #round: Promise<unknown> = Promise.resolve();
  #nextRound: Promise<void> | undefined;
  #lastNumber = 0;

  constructor(
    private readonly tray: Tray,
    private readonly client: Client,
  ) {}

  /** Returns its id. Where the tray fails, the parcel is still sent for as long as this outbox lasts. */
  add(parcel: Parcel): string {
    const numbers = this.#ids().map((id) => Number.parseInt(id, 10) || 0);
    this.#lastNumber = Math.max(this.#lastNumber, ...numbers) + 1;
    const id = `${String(this.#lastNumber).padStart(13, "0")}-${freshSeed()}`;
    try {
      this.tray.write(id, writeParcel(parcel));
    } catch {
      this.#unstored.set(id, writeParcel(parcel));
    }
    return id;
  }

  /** Whether a parcel would be lost if the program ended now. */
  isAtRisk(id: string): boolean {
    return this.#unstored.has(id);
  }

  /** A bookmark takes the place of its sitting's earlier one, which is then not sent. */
  addBookmark(parcel: Label & BookmarkContents): string {
    const { sitting } = headOf(parcel.bookmark);
    const earlier = this.entries().filter(
      (entry) => "bookmark" in entry.parcel && headOf(entry.parcel.bookmark).sitting === sitting,
    );
    const id = this.add(parcel);
    for (const entry of earlier) if (!this.isAtRisk(id) || this.isAtRisk(entry.id)) this.remove(entry.id);
    return id;
  }

  /** A save that is deleted before it has gone never goes. It may be on its way, so the server is told all the same. */
  addRemoval(parcel: Parcel, saveText: string): void {
    for (const entry of this.entries())
      if ("save" in entry.parcel && entry.parcel.save === saveText) this.remove(entry.id);
    this.add(parcel);
  }

  /** Oldest first. What cannot be read stays, and holds up no other. */
  entries(): Entry[] {
    return this.#ids().flatMap((id) => {
      const parcel = readParcel(this.#read(id) ?? "");
      return parcel ? [{ id, parcel }] : [];
    });
  }

  unreadable(): string[] {
    return this.#ids().filter((id) => !readParcel(this.#read(id) ?? "") && this.#read(id) !== undefined);
  }

  remove(id: string): void {
    if (!this.#unstored.delete(id)) this.tray.remove(id);
    this.#answered.delete(id);
    this.#news = this.#news.filter((news) => news.id !== id);
  }

  /** Whether the server has answered a parcel without keeping it. */
  isRefused(id: string): boolean {
    return this.#answered.has(id);
  }

  /** Sends all that `mayGo`, in order. Throws an `ApiError` where the rest must wait. */
  send(mayGo: (entry: Entry) => boolean): Promise<void> {
    // A round that has yet to begin will take whatever has been added by then.
    this.#nextRound ??= this.#round.then(async () => {
      this.#nextRound = undefined;
      const next = () => this.entries().find((entry) => !this.#answered.has(entry.id) && mayGo(entry));
      for (let entry = next(); entry; entry = next()) await this.#deliver(entry);
    });
    this.#round = this.#nextRound.catch(() => {});
    return this.#nextRound;
  }

  /** Stops trying to send a parcel, which stays until the player has heard `why`. */
  refuse(entry: Entry, why: string, waits = false): void {
    this.#hold({ ...entry, text: `${failureOf(entry.parcel)} ${why}`, waits });
  }

  /** Each piece is given once. Whoever has shown it to the player then calls `remove`, unless it waits. */
  takeNews(): News[] {
    return this.#news.splice(0);
  }

  async #deliver(entry: Entry): Promise<void> {
    const { id, parcel } = entry;
    try {
      if ("run" in parcel) {
        const verdict = await this.client.submit(parcel.run);
        return this.#hold({ ...entry, verdict, text: verdictInWords(verdict, parcel.run) });
      }
      if ("save" in parcel) await this.client.addSave(parcel.save);
      else if ("bookmark" in parcel) await this.#deliverBookmark(parcel);
      else await this.#deliverRemoval(parcel);
      this.remove(id);
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTemporary) throw error;
      if (error.code === "not_found") this.remove(id);
      else if ("run" in parcel && !parcel.run.ranked && UNREPLAYED.includes(error.code)) {
        this.#hold({ ...entry, text: UNRANKED_IN_WORDS });
      } else this.refuse(entry, error.message, MENDABLE.includes(error.code));
    }
  }

  async #deliverRemoval(parcel: Parcel): Promise<void> {
    if ("removeSave" in parcel) await this.client.removeSave(parcel.removeSave);
    if ("removeText" in parcel) {
      const held = (await this.client.saves(parcel.game)).find(({ text }) => text === parcel.removeText);
      if (held) await this.client.removeSave(held.id);
    }
    this.retryWaiting();
  }

  /** For when room has been made on the server. */
  retryWaiting(): void {
    for (const [id, { waits }] of this.#answered) if (waits) this.#answered.delete(id);
    this.#news = this.#news.filter(({ waits }) => !waits);
  }

  /** Where two devices have each played on, one game becomes the bookmark and the other an autosave. */
  async #deliverBookmark({ game, fingerprint, bookmark, knew }: Label & BookmarkContents): Promise<void> {
    for (let rival = await this.client.putBookmark(bookmark); rival; ) {
      this.known.set(game, headOf(rival));
      if (follows(rival, bookmark)) return;
      const wins = hasPassed(knew ? [knew] : [], headOf(rival)) || isFurther(bookmark.text, rival.text);
      const saves = (await this.client.saves(game)).map(({ text }) => text);
      const waiting = this.entries().flatMap(({ parcel }) => ("save" in parcel ? [parcel.save] : []));
      const [winner, loser] = wins ? [bookmark, rival] : [rival, bookmark];
      const autosave = autosaveOf(loser.text, [...saves, ...waiting, winner.text]);
      if (autosave) this.add({ game, fingerprint, save: writeSaveFile(autosave) });
      if (!wins) return;
      rival = await this.client.putBookmark(overtaking(bookmark, rival));
    }
  }

  #hold(news: News): void {
    this.#answered.set(news.id, news);
    this.#news.push(news);
  }

  #ids(): string[] {
    return [...this.tray.ids(), ...this.#unstored.keys()].sort();
  }

  #read(id: string): string | undefined {
    return this.#unstored.get(id) ?? this.tray.read(id);
  }
}
