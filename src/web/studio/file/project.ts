import { editAmong } from "../../../author/edit/index.ts";
import type { ReadFile } from "../../../story/files.ts";
import { readStory, type StoryReading } from "../../../story/load.ts";
import type { Source } from "../source/source.ts";
import { Drafts } from "./drafts.ts";
import { type Answer, isMedia, MAIN, type Store } from "./protocol.ts";
import { Sync } from "./sync.ts";

/**
 * All the files of a story: each text in the editor and saved to the store, and a copy of each picture and sound.
 * The compiler can't wait, so the files that it asks for are fetched between readings.
 */
export class Project {
  /** Rises whenever the story may read differently. */
  revision = 0;
  /** Called when there is something new to show, and when there is something new to save. */
  onChange = (): void => {};
  onEdit = (): void => {};
  readonly #syncs = new Map<string, Sync>();
  readonly #media = new Map<string, Exclude<Answer, { state: "same" | "saved" }>>();
  /** What the story has asked for since it last read without errors. */
  #wanted = new Set<string>();
  #asked = new Set<string>();

  constructor(
    readonly source: Source,
    readonly store: Store,
  ) {
    source.onChange = (path) => {
      this.revision++;
      this.#syncs.get(path)?.noteChange();
      this.onEdit();
    };
    source.onShow = () => this.onChange();
  }

  get main(): Sync {
    return this.#syncs.get(MAIN) as Sync;
  }

  /** The text files to show, by path: the main one, the story's parts, and any other with work to lose. */
  get sheets(): [string, Sync][] {
    const matters = (path: string, sync: Sync) =>
      this.#wanted.has(path) || sync.hasChanges || path === this.source.shown;
    return [...this.#syncs].filter(([path, sync]) => path === MAIN || (sync.hasText && matters(path, sync)));
  }

  get texts(): Record<string, string> {
    return Object.fromEntries(this.sheets.map(([path]) => [path, this.source.textOf(path)]));
  }

  /** Whether some of the work is in the browser and in no file. */
  get needsDownload(): boolean {
    const { keeper } = this.store;
    return keeper !== undefined && (!keeper.isCopied() || this.sheets.some(([, sync]) => sync.hasChanges));
  }

  /** The files that the story names, whether or not they exist. */
  get named(): string[] {
    return [...this.#wanted];
  }

  /** Those, and any others that the store keeps with the story. */
  async paths(): Promise<string[]> {
    const kept = (await this.store.keeper?.paths()) ?? [];
    return [...new Set([...this.named, ...kept])].filter((path) => path !== MAIN);
  }

  /** Every file by its path, with what is unsaved. */
  async contents(): Promise<Record<string, string>> {
    const paths = await this.paths();
    await Promise.all(paths.filter((path) => !this.has(path)).map((path) => this.#visit(path)));
    const others = paths.filter((path) => this.has(path)).map((path) => [path, this.readFile(path, "utf8")]);
    return { ...Object.fromEntries(others), ...this.texts };
  }

  has(path: string): boolean {
    return this.#syncs.get(path)?.hasText ?? this.#media.get(path)?.state === "changed";
  }

  readonly readFile: ReadFile = (path) => {
    this.#asked.add(path);
    const [sync, copy] = [this.#syncs.get(path), this.#media.get(path)];
    if (sync?.hasText) return this.source.textOf(path);
    if (copy?.state === "changed") return copy.text;
    const trouble = sync?.trouble ?? copy;
    if (trouble?.state === "failed") throw new Error(trouble.message);
    if (trouble?.state === "missing") throw new Error(`There is no file called ${path}. Add it under Files.`);
    throw new Error(`The studio has not fetched ${path} yet.`);
  };

  read(): StoryReading {
    this.#asked = new Set();
    const reading = readStory(this.source.textOf(MAIN), this.readFile);
    // An error may stop the reading before it comes to files that the story still names.
    const kept = reading.story ? [] : this.named.filter((path) => this.has(path));
    this.#wanted = new Set([...kept, ...this.#asked]);
    editAmong(this.readFile);
    return reading;
  }

  /** Fetches the main file, all that it names, and all that those files name. */
  async open(): Promise<void> {
    await this.#visit(MAIN);
    for (;;) {
      this.read();
      const unseen = this.named.filter((path) => !this.#syncs.has(path) && !this.#media.has(path));
      if (unseen.length === 0) return;
      await Promise.all(unseen.map((path) => this.#visit(path)));
    }
  }

  /** Fetches the files that an edit has asked for in vain. True if there is news of any. */
  async fetchAsked(): Promise<boolean> {
    const before = this.revision;
    await Promise.all([...this.#asked].filter((path) => !this.has(path)).map((path) => this.#visit(path)));
    editAmong(this.readFile);
    return this.revision !== before;
  }

  /** Saves what is unsaved, and looks for changes to the rest. */
  async step(): Promise<void> {
    await this.#visit(MAIN);
    const paths = new Set([...this.sheets.map(([path]) => path), ...this.#wanted]);
    paths.delete(MAIN);
    await Promise.all([...paths].map((path) => this.#visit(path)));
  }

  /** Writes a deleted file again. With the main file go the pictures and sounds that were deleted with it. */
  async restore(path: string): Promise<void> {
    for (const [each, copy] of path === MAIN ? this.#media : []) {
      if (copy.state === "changed" && this.#wanted.has(each))
        await this.store.file(each).save({ text: copy.text, version: null });
    }
    await this.#syncs.get(path)?.create();
  }

  /** Brings a text file into the editor, making it with this text if there is none. Says why it could not. */
  async openText(path: string, text: string): Promise<Sync["trouble"]> {
    await this.#visit(path);
    const sync = this.#syncs.get(path) as Sync;
    if (sync.trouble?.state !== "missing") return sync.trouble;
    if (!sync.hasText) this.source.sheet(path).receive(text);
    await sync.create();
    return sync.trouble;
  }

  async remove(path: string): Promise<void> {
    await this.store.keeper?.remove(path);
    this.#syncs.get(path)?.forgetDraft();
    this.#syncs.delete(path);
    this.#media.delete(path);
    this.source.close(path);
    await this.step();
  }

  async #visit(path: string): Promise<void> {
    const before = this.#standingOf(path);
    await (isMedia(path) ? this.#fetch(path) : (this.#syncs.get(path)?.step() ?? this.#startSync(path)));
    if (this.#standingOf(path) === before) return;
    this.revision++;
    this.onChange();
  }

  /** All that the compiler can tell of a file, short of a text in the editor. */
  #standingOf(path: string): string {
    const [sync, copy] = [this.#syncs.get(path), this.#media.get(path)];
    if (sync?.hasText) return "open";
    return copy?.state === "changed" ? copy.version : JSON.stringify(sync?.trouble ?? copy ?? null);
  }

  #startSync(path: string): Promise<void> {
    const drafts = new Drafts(path === MAIN ? this.store.id : `${this.store.id}/${path}`, () => localStorage);
    const sync = new Sync(this.source.sheet(path), this.store.file(path), drafts);
    sync.onChange = () => this.onChange();
    this.#syncs.set(path, sync);
    return sync.open();
  }

  async #fetch(path: string): Promise<void> {
    const copy = this.#media.get(path);
    const answer = await this.store.file(path).look(copy?.state === "changed" ? copy.version : null);
    if (answer.state === "same" || answer.state === "saved") return;
    // A copy outlasts the store and the loss of the whole story, which can then still be exported and downloaded.
    const isStoreWell = !this.main.trouble && answer.state !== "stopped" && answer.state !== "refused";
    if (!copy || isStoreWell || answer.state === "changed") this.#media.set(path, answer);
  }
}
