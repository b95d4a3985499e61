import { appendFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { MAX_SCRIPT_BYTES, readScript } from "../../author/regtest/read.ts";
import { Recording } from "../../author/regtest/record.ts";
import type { Reply } from "../../core/game.ts";
import { FileError, tryTo } from "../../storage/text-file.ts";
import type { Story } from "../../story/form.ts";
import { encodeLike } from "../encoding.ts";
import { CliError } from "../errors.ts";
import { err, warn } from "../output.ts";
import { openScript, testPlayer } from "./harness.ts";

/** Adds a game to a file of tests as it is played. It only ever appends, so however the game ends, nothing is lost. */
export class Recorder {
  readonly #recording: Recording;
  #encode: (text: string) => Buffer = Buffer.from;
  /** Of the file, after the last write. Undefined once recording has stopped. */
  #size: number | undefined;

  constructor(
    private readonly file: string,
    story: Story,
    seed: number,
  ) {
    this.#recording = new Recording(testPlayer(story, seed), seed);
    this.#beginTest();
  }

  add(line: string, reply: Reply): void {
    if (this.#size === undefined) return;
    try {
      const lines = this.#recording.add(line, reply);
      if (lines === undefined) throw new CliError("A test cannot repeat that command, so it ends before it.");
      // If the file was edited meanwhile, its last test may be another.
      if (statSync(this.file, { throwIfNoEntry: false })?.size === this.#size) this.#append(lines);
      else this.#beginTest();
    } catch (error) {
      if (!(error instanceof CliError || error instanceof FileError)) throw error;
      this.#size = undefined;
      warn(`The recording has stopped. ${error.message}`);
    }
  }

  #beginTest(): void {
    const exists = existsSync(this.file);
    const { name, text } = this.#recording.asTest(exists ? openScript(this.file) : readScript(""));
    const bytes = exists ? tryTo(`read ${this.file}`, () => readFileSync(this.file)) : Buffer.alloc(0);
    this.#encode = encoderLike(bytes);
    this.#size = bytes.length;
    const lineEnd = this.#encode("\n");
    const gap = bytes.length === 0 ? "" : bytes.subarray(-lineEnd.length).equals(lineEnd) ? "\n" : "\n\n";
    this.#append(gap + text);
    err.write(err.paint(`Recording the test "${name}" in ${this.file}.`, "dim"));
  }

  #append(text: string): void {
    const bytes = this.#encode(text);
    this.#size = (this.#size ?? 0) + bytes.length;
    if (this.#size > MAX_SCRIPT_BYTES) throw new FileError(`${this.file} is as large as a file of tests can be.`);
    tryTo(`write ${this.file}`, () => appendFileSync(this.file, bytes));
  }
}

/** Keeps to a file's encoding and line endings. */
function encoderLike(bytes: Buffer): (text: string) => Buffer {
  const lineEnd = bytes.includes(encodeLike(bytes, "\r\n")) ? "\r\n" : "\n";
  return (text) => encodeLike(bytes, text.replaceAll("\n", lineEnd));
}
