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

  /** The files that the story names, whether or not they exist. */
  get named(): string[] {
    return [...this.#wanted];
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

  /** Saves what is unsaved, and looks for changes to the rest. */
  async step(): Promise<void> {
    const paths = new Set([...this.sheets.map(([path]) => path), ...this.#wanted]);
    await Promise.all([...paths].map((path) => this.#visit(path)));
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

  /** Deletes a file that the story does not name. */
  async remove(path: string): Promise<void> {
    await this.store.keeper?.remove(path);
    this.#syncs.get(path)?.forgetDraft();
    this.#syncs.delete(path);
    this.source.close(path);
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
    // A copy outlasts the command, so that the story can still be proved and exported.
    if (!copy || (answer.state !== "stopped" && answer.state !== "refused")) this.#media.set(path, answer);
  }
}
