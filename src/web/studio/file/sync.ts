import type { Drafts } from "./drafts.ts";
import { linesLost, type Merged, merge } from "./merge.ts";
import type { Answer, Remote } from "./protocol.ts";

/** The text on the screen. */
export interface Sheet {
  readonly text: string;
  /** Takes in changes that were not made here. */
  receive(text: string): void;
}

export type Trouble = Exclude<Answer, { state: "same" | "saved" | "changed" }>;

/** What happened to the text without the author's doing. */
export interface News {
  kind: "loaded" | "merged" | "recovered" | "restored";
  /** Some of the author's lines were set aside. */
  clashed: boolean;
  /** Lines that were written and saved here, and that the other change took out. */
  wiped?: Wiped;
}

interface Wiped {
  count: number;
  /** The text just after the change, and what it would be had those lines stayed. */
  without: string;
  whole: Merged;
}

/** Keeps the sheet and the file alike. It asks one thing of the store at a time, and never writes over the unseen. */
export class Sync {
  /** Why the file cannot be saved to just now. */
  trouble: Trouble | undefined;
  news: News | undefined;
  /** Whether the browser holds a copy of what is unsaved. */
  hasDraft = false;
  onChange = (): void => {};

  /** The file as last seen. */
  #base: { text: string; version: string | null } = { text: "", version: null };
  /** The last text that came from the file. All that the sheet has beyond it was written here. */
  #received = "";
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly sheet: Sheet,
    private readonly remote: Remote,
    private readonly drafts: Drafts,
  ) {}

  get isSaved(): boolean {
    return this.#base.version !== null && !this.trouble && !this.hasChanges;
  }

  /** Whether there is a text to work on: the file's, or one that outlived it. */
  get hasText(): boolean {
    return this.#base.version !== null || this.sheet.text !== "";
  }

  get hasChanges(): boolean {
    return this.sheet.text !== this.#base.text;
  }

  /** Reads the file, and brings back what earlier tabs could not save. */
  async open(): Promise<void> {
    const drafts = await this.drafts.abandoned();
    await this.step();
    this.news = undefined;
    for (const { base, text, forget } of drafts) {
      const before = this.sheet.text;
      const hasNothing = this.#base.version === null && before === "";
      if (hasNothing) this.#base.text = base;
      const merged = hasNothing ? { text, clashed: false } : merge(base, text, before);
      this.sheet.receive(merged.text);
      if (merged.text !== before) this.#tell({ kind: "recovered", clashed: merged.clashed });
      this.#keepDraft();
      if (this.hasDraft) forget();
    }
  }

  /** To be called at every change to the sheet. */
  noteChange(): void {
    // It speaks of the last step to undo.
    if (this.news?.kind === "loaded" && !this.news.wiped) this.news = undefined;
    this.#keepDraft();
    this.onChange();
  }

  forgetDraft(): void {
    this.drafts.keep(undefined);
  }

  #keepDraft(): void {
    this.hasDraft = this.drafts.keep(this.hasChanges ? { base: this.#base.text, text: this.sheet.text } : undefined);
  }

  /** Saves what is unsaved, or else looks for changes to the file. */
  step(): Promise<void> {
    return this.#inTurn(async () => {
      const { version } = this.#base;
      if (this.hasChanges && version !== null) await this.#save(version);
      else this.#take(await this.remote.look(version));
    });
  }

  /** Makes the file, which only the author may ask for. */
  create(): Promise<void> {
    return this.#inTurn(() => this.#save(null));
  }

  /** Merges in the lines that the news says were wiped. */
  putBack(): void {
    if (!this.news?.wiped) return;
    const { without, whole } = this.news.wiped;
    const { text, clashed } = merge(without, whole.text, this.sheet.text);
    this.news = { kind: "restored", clashed: clashed || whole.clashed };
    this.sheet.receive(text);
    this.onChange();
  }

  dismissNews(): void {
    this.news = undefined;
    this.onChange();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => this.onChange());
    this.#queue = done.catch(() => {});
    return done;
  }

  async #save(version: string | null): Promise<void> {
    const { text } = this.sheet;
    const answer = await this.remote.save({ text, version });
    this.#take(answer);
    if (answer.state !== "saved") return;
    this.#base = { text, version: answer.version };
    if (version === null) this.#received = text;
    this.#keepDraft();
  }

  #take(answer: Answer): void {
    const isWell = answer.state === "same" || answer.state === "saved" || answer.state === "changed";
    this.trouble = isWell ? undefined : answer;
    if (answer.state !== "changed") return;

    const kind = this.hasChanges ? "merged" : "loaded";
    const { text, clashed } = merge(this.#base.text, this.sheet.text, answer.text);
    const isNews = text !== this.sheet.text;
    const count = linesLost(this.#received, this.sheet.text, text);
    const wiped = count > 0 && { count, without: text, whole: merge(this.#received, this.sheet.text, answer.text) };
    this.#base = { text: answer.text, version: answer.version };
    this.#received = answer.text;
    this.sheet.receive(text);
    this.#keepDraft();
    if (isNews) this.#tell({ kind, clashed, ...(wiped && { wiped }) });
  }

  /** Word of lines set aside or wiped stays until it is dismissed. */
  #tell(news: News): void {
    const { clashed = false, wiped } = this.news ?? {};
    this.news = { wiped, ...news, clashed: clashed || news.clashed };
  }
}
