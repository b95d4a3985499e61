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

  /** A game from elsewhere has no transcript here, but its bookmark has the last of one. */
  beginWith(entries: Entry[]): void {
    void this.#inTurn(async () => {
      if (!(await this.transcripts?.read(this.game))) this.#unkept = entries.map(textOf).join("");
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
