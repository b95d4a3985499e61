import { editAmong } from "../../../author/edit/index.ts";
import type { ReadFile } from "../../../story/files.ts";
import { readStory, type StoryReading } from "../../../story/load.ts";
import type { LookAtFile } from "./connection.ts";
import type { NamedFileAnswer } from "./protocol.ts";

/** The page's copies of the other files that the story names. The compiler can't wait, so they are fetched between readings. */
export class Folder {
  /** Rises whenever a copy changes. */
  revision = 0;
  onChange = (): void => {};
  readonly #copies = new Map<string, Exclude<NamedFileAnswer, { state: "same" }>>();
  /** What the last reading asked for. */
  #wanted = new Set<string>();

  constructor(private readonly look: LookAtFile) {}

  readonly #readFile: ReadFile = (path) => {
    this.#wanted.add(path);
    const copy = this.#copies.get(path);
    if (copy?.state === "changed") return copy.content;
    throw new Error(copy?.message ?? `The studio has not fetched ${path} yet.`);
  };

  read(text: string): StoryReading {
    this.#wanted = new Set();
    const reading = readStory(text, this.#readFile);
    editAmong(this.#readFile);
    return reading;
  }

  /** Fetches all that a text names, and all that those files name. */
  async prepare(text: string): Promise<void> {
    do this.read(text);
    while (await this.refresh());
  }

  /** Says whether anything has changed. */
  async refresh(): Promise<boolean> {
    const before = this.revision;
    await Promise.all([...this.#wanted].map((path) => this.#fetch(path)));
    if (this.revision !== before) this.onChange();
    return this.revision !== before;
  }

  async #fetch(path: string): Promise<void> {
    const copy = this.#copies.get(path);
    const answer = await this.look(path, copy?.state === "changed" ? copy.version : "");
    if (!answer || answer.state === "same") return;
    if (answer.state === "failed" && copy?.state === "failed" && copy.message === answer.message) return;
    this.#copies.set(path, answer);
    this.revision++;
  }
}
