import { paragraphs } from "../../core/words.ts";
import type { Transcripts } from "../host.ts";
import type { Entry } from "./bookmark.ts";

/** The transcript of a story, through every visit and restart. What the host cannot keep lasts until the page closes. */
export class Log {
  #unkept = "";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: string,
    private readonly transcripts?: Transcripts,
  ) {}

  /** An opening waits for the first command, so that a visit with no play adds nothing. */
  add(entry: Entry): void {
    void this.#inTurn(async () => {
      this.#unkept += textOf(entry);
      if (entry.command === undefined || !this.transcripts) return;
      await this.transcripts.append(this.game, this.#unkept);
      this.#unkept = "";
    });
  }

  /** Takes from a bookmark what the transcript lacks: play from elsewhere, or from just before the page closed. */
  catchUp(entries: Entry[]): void {
    void this.#inTurn(async () => {
      const kept = (await this.transcripts?.read(this.game)) ?? "";
      const isPlay = ({ command }: Entry) => command !== undefined;
      // Sought from the start, since a later exchange may only repeat one that was kept.
      const gap = entries.findIndex((entry) => isPlay(entry) && !kept.includes(textOf(entry)));
      const lastKept = entries.slice(0, gap < 0 ? undefined : gap).findLastIndex(isPlay);
      const missing = entries.slice(lastKept + 1, entries.findLastIndex(isPlay) + 1);
      this.#unkept = missing.map(textOf).join("");
    });
  }

  async text(): Promise<string> {
    const kept = await this.#inTurn(async () => this.transcripts?.read(this.game));
    return (kept ?? "") + this.#unkept;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
    const result = this.#queue.then(work).catch(() => undefined);
    this.#queue = result;
    return result;
  }
}

function textOf({ command, text, note = "" }: Entry): string {
  return `${command === undefined ? "" : `> ${command}\n`}${paragraphs(text, note)}\n\n`;
}
