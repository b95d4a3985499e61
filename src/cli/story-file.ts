import { accessSync, constants, existsSync, lstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { FileError, readTextFile, tryTo } from "../storage/text-file.ts";
import { writeWhole } from "../storage/write-whole.ts";
import { MAX_STORY_BYTES } from "../story/limits.ts";
import { encodeLike } from "./encoding.ts";

/** The file being edited. It is written back in the encoding that it came in. */
export class StoryFile {
  /** What the file held when it was last read or written. */
  text = "";
  #bytes: Buffer = Buffer.alloc(0);

  constructor(readonly path: string) {
    tryTo(`change ${path}`, () => accessSync(path, constants.W_OK));
    if (!statSync(path).isFile()) throw new FileError(`Cannot change ${path}: it is not an ordinary file.`);
    this.reload();
  }

  /** Never overwrites. */
  static create(path: string, text: string): StoryFile {
    tryTo(`create ${path}`, () => writeFileSync(path, text, { flag: "wx" }));
    return new StoryFile(path);
  }

  get isMissing(): boolean {
    return !existsSync(this.path);
  }

  /** Whether another program has changed it since it was last read or written. */
  get isStale(): boolean {
    return this.isMissing || !this.#read().equals(this.#bytes);
  }

  reload(): void {
    // The bytes come first: if the file changes between the two reads, it counts as stale.
    const bytes = this.#read();
    this.text = readTextFile(this.path, MAX_STORY_BYTES);
    this.#bytes = bytes;
  }

  /** Writes the whole text or none of it. False, with nothing written, if the file is stale. */
  save(text: string): boolean {
    const bytes = encodeLike(this.#bytes, getBOMEncoding(this.#bytes) ? `\uFEFF${text}` : text);
    const isSaved = !this.isMissing && writeWhole(this.path, bytes, { unless: () => this.isStale });
    if (isSaved) [this.text, this.#bytes] = [text, bytes];
    return isSaved;
  }

  /** Writes a deleted file again. */
  restore(): void {
    tryTo(`create ${this.path}`, () => writeFileSync(this.path, this.#bytes, { flag: "wx" }));
  }

  #read(): Buffer {
    return tryTo(`read ${this.path}`, () => readFileSync(this.path));
  }
}

/** Also true of a link that leads nowhere. */
export function isTaken(path: string): boolean {
  return tryTo(`read ${path}`, () => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

/** A file name for these words, in the current folder, that no file has. */
export function freeFileName(words: string, ending = ".yaml"): string {
  const stem = [
    ...(
      words
        .toLowerCase()
        .replace(/['’]/g, "")
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["story"]
    ).join("-"),
  ]
    .slice(0, 50)
    .join("");
  let name = stem + ending;
  for (let count = 2; isTaken(name); count++) name = `${stem}-${count}${ending}`;
  return name;
}
