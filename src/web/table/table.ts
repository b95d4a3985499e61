import type { Game, Reply, View } from "../../core/game.ts";
import { unstyled } from "../../core/styled.ts";
import { lines } from "../../core/words.ts";
import { writeSaveFile } from "../../play/save-file.ts";
import type { Attempt } from "../../play/saves.ts";
import { type Aids, Session } from "../../play/session.ts";
import { AUTOSAVE, listSlots, type Slots } from "../../play/slots.ts";
import { causeOf } from "../../play/wording.ts";
import type { Host, Progress } from "../host.ts";
import { english, type Words } from "../words.ts";
import { type Bookmark, type Entry, takeBookmark, writeBookmark } from "./bookmark.ts";
import type { Log } from "./log.ts";
import { Notebook } from "./notebook.ts";
import { SaveMirror } from "./save-mirror.ts";

const SHOWN_ENTRIES = 300;

export interface TableOptions {
  aids?: Aids;
  words?: Words;
  /** Picks the parts of a reply that are set off. */
  markUp?: (text: string) => Pick<Entry, "headings" | "hinted">;
  log?: Log;
}

/** A session, its host and all that a player draws. Whatever is asked of it is done in order, one thing at a time. */
export class Table<V extends View = View> {
  session: Session;
  readonly words: Words;
  readonly notebook: Notebook;
  entries: Entry[] = [];
  /** How the game stands. Undefined until one is begun, and after `leave`. */
  shown: { reply: Reply; view: V; at: number } | undefined;
  /** The line that is waiting for its answer. */
  pending: string | undefined;
  bookmark: Bookmark | undefined;
  /** Whether the host has failed to keep a save or the bookmark. */
  unkept = false;
  /** What the host made of the ending, once it has answered. */
  verdict: { text?: string } | undefined;
  /** Called after every change. */
  onChange = (): void => {};

  readonly #saves: SaveMirror;
  #queue: Promise<unknown> = Promise.resolve();
  #ending: Progress | undefined;
  /** The earlier game in the host's bookmark could not be read, or not be put among the saves. */
  #bookmarkIsOnlyCopy = false;
  /** The session's revision when it was last the same game as the bookmark. */
  #bookmarked: number | undefined;

  constructor(
    public game: Game<V>,
    readonly host: Host,
    private readonly options: TableOptions = {},
  ) {
    this.words = options.words ?? english;
    this.#saves = new SaveMirror(game.identity.key, host.saves);
    this.notebook = new Notebook(game.identity.key, host.notes);
    this.session = this.#newSession();
  }

  get slots(): Slots {
    return listSlots(this.session.saves.store);
  }

  get isOver(): boolean {
    return this.session.hasQuit || this.shown?.reply.status !== "playing";
  }

  /** Fetches the saves and the bookmark. */
  load(): Promise<void> {
    return this.#inTurn(() => this.#load());
  }

  /** Goes on from the bookmark or, failing that, begins, and plays the host's replay. */
  open(): Promise<void> {
    void this.load();
    return this.#inTurn(async () => {
      const { replay, seed } = this.host;
      const left = this.bookmark?.save.run;
      const wanted = !replay && left?.commands.length && (typeof seed !== "number" || seed === left.seed);
      const resumed = wanted ? this.#resume() : undefined;
      if (!resumed?.done) await this.#begin(resumed?.text ?? (this.session.saves.strayReminder() || undefined));
      for (const line of replay ?? []) await this.#answer(line);
      this.#ending = undefined;
      await this.#settle();
    });
  }

  /** Begins afresh, with another game of the same key if one is given. An unfinished game is kept. */
  begin(game: Game<V> = this.game): Promise<void> {
    return this.#inTurn(async () => {
      const { text } = this.session.saves.keep();
      this.game = game;
      this.session = this.#newSession();
      this.#bookmarked = undefined;
      await this.#begin(text);
      await this.#settle();
    });
  }

  /** Goes on from the bookmark, which another tab may have moved. */
  resume(): Promise<Attempt> {
    void this.load();
    return this.#inTurn(async () => {
      const attempt = this.#resume() ?? { done: false, text: "" };
      if (attempt.done) await this.#settle();
      return attempt;
    });
  }

  send(line: string): Promise<void> {
    return this.#inTurn(async () => {
      this.pending = line;
      this.onChange();
      await this.#answer(line);
      this.pending = undefined;
      await this.#settle();
    });
  }

  save(name: string): Promise<Attempt> {
    return this.#inTurn(async () => {
      const { done, text } = this.session.saves.save(name);
      const kept = await this.#saves.flush();
      this.unkept ||= !kept;
      return { done, text: lines(text, kept ? "" : this.words("page.unkept")) };
    });
  }

  restore(from: { label: string } | { file: string }): Promise<Attempt> {
    return this.#inTurn(async () => {
      const { saves } = this.session;
      const attempt = "label" in from ? saves.restore(from.label) : saves.restoreFile(from.file);
      if (!attempt.done) return attempt;
      this.session.reopen();
      this.#add({ text: attempt.text });
      await this.#settle();
      return attempt;
    });
  }

  /** Deletes a save, and tells whether it is gone. */
  remove(id: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const text = this.#saves.read(id);
      const slot = this.slots.slots.find((each) => each.id === id);
      if (slot?.save.name === AUTOSAVE) this.notebook.noteDeleted(slot.save);
      this.#saves.remove(id);
      await this.#saves.refresh();
      return !this.#saves.ids().some((other) => this.#saves.read(other) === text);
    });
  }

  /** Brings the bookmark up to now, since a clock runs on between moves. Out of turn, for a page that is closing. */
  markTime(): void {
    if (this.shown && this.#bookmarked === this.session.revision) void this.#writeBookmark();
  }

  /** Out of turn, so that a slow shelf does not hold up a timed game. */
  async refreshSaves(): Promise<void> {
    await this.#saves.refresh();
    this.onChange();
  }

  /** Puts the game away, for a menu. */
  leave(): Promise<void> {
    void this.#inTurn(async () => {
      this.session.saves.keep();
      await this.#writeBookmark();
      this.shown = undefined;
    });
    return this.load();
  }

  async #load(): Promise<void> {
    this.unkept = !(await this.#saves.refresh());
    this.notebook.catchUp();
    try {
      const text = await this.host.bookmarks?.read(this.game.identity.key);
      this.bookmark = text ? takeBookmark(text, this.game, this.#saves, this.notebook) : undefined;
      this.#bookmarkIsOnlyCopy = !(await this.#saves.flush());
    } catch {
      this.#bookmarkIsOnlyCopy = true;
    }
    this.unkept ||= this.#bookmarkIsOnlyCopy;
  }

  #newSession(): Session {
    const { seed } = this.host;
    return new Session(this.game, {
      seed: typeof seed === "number" ? seed : undefined,
      saves: this.#saves,
      unranked: this.notebook.unranked,
      aids: this.options.aids,
      onEnd: (reply, run) => {
        this.#ending = { game: this.game.identity, reply, run };
      },
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work).finally(() => this.onChange());
    this.#queue = result.catch(() => {});
    return result;
  }

  async #begin(note?: string): Promise<void> {
    this.entries = [];
    this.#add({ text: await this.#start(), note });
  }

  /** A host that cannot issue a seed does not stop the game. It will not know the run at its end, and can say so. */
  async #start(): Promise<string> {
    const { seed } = this.host;
    const issue = async () => (typeof seed === "function" ? seed(this.game.identity) : seed);
    return this.session.open(await issue().catch(() => undefined));
  }

  async #answer(line: string): Promise<void> {
    const before = this.session.run.id;
    try {
      if (this.session.hasQuit && asksForAnotherGame(this.game, line)) this.session.reopen();
      const reply = await this.session.command(line);
      let text = reply.styled ?? reply.text;
      const { id, resumedAt } = this.session.run;
      // RESTART cannot wait for a seed, so the game that it began gives way to one with the host's.
      if (id !== before && resumedAt.length === 0 && typeof this.host.seed === "function") text = await this.#start();
      this.#add({ command: line, text });
    } catch (error) {
      this.#add({ command: line, text: "", note: lines(this.words("page.failed"), causeOf(error)) });
    }
  }

  #resume(): Attempt | undefined {
    if (!this.bookmark) return undefined;
    const attempt = this.session.saves.restoreFile(writeSaveFile(this.bookmark.save));
    if (!attempt.done) return attempt;
    this.#bookmarked = this.session.revision;
    this.entries = [...this.bookmark.entries];
    this.options.log?.catchUp(this.entries);
    this.#add({
      text: this.game.describe(performance.now()),
      note: lines(this.words("page.resumed"), attempt.caveat ?? ""),
    });
    return attempt;
  }

  #add(entry: Omit<Entry, "id" | "headings">): void {
    const id = (this.entries.at(-1)?.id ?? -1) + 1;
    const text = unstyled(entry.text);
    const styled = text !== entry.text && { styled: entry.text };
    const added = { ...entry, text, ...styled, id, headings: [], ...this.options.markUp?.(text) };
    this.entries = [...this.entries.slice(1 - SHOWN_ENTRIES), added];
    this.options.log?.add(added);
  }

  /** After the game has changed: shows it, keeps it and tells the host. */
  async #settle(): Promise<void> {
    // This tab is about to write over the place that another has reached.
    if (this.notebook.isOvertaken && this.#bookmarked !== this.session.revision) await this.#load();
    const last = this.entries[this.entries.length - 1];
    if (!(await this.#saves.flush())) {
      this.unkept = true;
      this.entries = this.entries.with(-1, { ...last, note: lines(last.note ?? "", this.words("page.unkept")) });
    }
    const at = performance.now();
    const reply = this.session.reply(last.text);
    this.shown = { reply, view: this.game.view(at), at };
    if (this.#ending || reply.status === "playing") this.verdict = undefined;
    else this.verdict ??= {};
    void this.#writeBookmark();
    this.host.onChange?.({ game: this.game.identity, reply, run: this.session.run });
    if (this.#ending) void this.#report(this.#ending);
    this.#ending = undefined;
  }

  async #writeBookmark(): Promise<void> {
    const { bookmarks } = this.host;
    if (!bookmarks || this.#bookmarkIsOnlyCopy || this.notebook.isOvertaken) return;
    if (this.#bookmarked !== this.session.revision) this.notebook.takeLead();
    this.#bookmarked = this.session.revision;
    const ended = this.shown?.reply.status !== "playing";
    try {
      await bookmarks.write(
        this.game.identity.key,
        writeBookmark(this.session.saveFile(AUTOSAVE), ended, this.entries),
      );
    } catch {
      this.unkept = true;
      this.onChange();
    }
  }

  async #report(ending: Progress): Promise<void> {
    const text = await (async () => this.host.onFinish?.(ending))().catch(causeOf);
    if (this.session.run.id !== ending.run.id) return;
    this.verdict = { text };
    this.onChange();
  }
}

/** Whether a line is RESTART or RESTORE, in the game's own words. The game is left as it was. */
function asksForAnotherGame(game: Game, line: string): boolean {
  const rewind = game.checkpoint?.();
  if (!rewind) return false;
  const { meta, changed } = game.command(line, performance.now());
  rewind();
  return !changed && (meta?.name === "restart" || meta?.name === "restore");
}
