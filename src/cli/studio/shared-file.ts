import { createHash } from "node:crypto";
import { FileError } from "../../storage/text-file.ts";
import { figure, LIMITS } from "../../story/limits.ts";
import { lineChanges } from "../../web/studio/file/merge.ts";
import type { FileAnswer, SaveRequest } from "../../web/studio/file/protocol.ts";
import { isTaken, StoryFile } from "../story-file.ts";

const LINE_BREAK = /\r\n?|\n/g;

/** A text file that a studio works on, as its pages see it: a text and its version. It need not exist yet. */
export class SharedFile {
  #file: StoryFile | undefined;
  #seen = { written: "", ...versioned("") };

  /** Throws a `FileError` if there is a file that cannot be read and changed. */
  constructor(readonly path: string) {
    this.#current();
  }

  look(version: string | null): FileAnswer {
    return answering(() => (this.#current() ? this.#comparedWith(version) : { state: "missing" }));
  }

  save({ text, version }: SaveRequest): FileAnswer {
    return answering(() => {
      this.#checkReadable(text);
      const file = this.#current();
      if (!file) return version === null ? this.#create(text) : { state: "missing" };
      const standing = this.#comparedWith(version);
      return standing.state === "same" ? this.#replace(file, text) : standing;
    });
  }

  #current(): StoryFile | undefined {
    if (this.#file ? this.#file.isMissing : !isTaken(this.path)) return undefined;
    if (this.#file?.isStale) this.#file.reload();
    this.#file ??= new StoryFile(this.path);
    const written = this.#file.text;
    if (written !== this.#seen.written) this.#seen = { written, ...versioned(written) };
    return this.#file;
  }

  #comparedWith(known: string | null): FileAnswer {
    const { text, version } = this.#seen;
    return version === known ? { state: "same" } : { state: "changed", text, version };
  }

  #create(text: string): FileAnswer {
    // A deleted file comes back in the encoding that it had.
    if (this.#file) this.#file.restore();
    else this.#file = StoryFile.create(this.path, text);
    return this.#replace(this.#file, text);
  }

  #replace(file: StoryFile, text: string): FileAnswer {
    if (!file.save(withLineBreaksOf(file.text, text))) return this.look(null);
    return { state: "saved", version: versioned(file.text).version };
  }

  #checkReadable(text: string): void {
    const refusal = (cause: string) => new FileError(`Cannot save ${this.path}: ${cause}.`);
    if (text.includes("\0")) throw refusal("the text holds a NUL character, which no story may");
    if (text.length > LIMITS.fileSize) throw refusal(`a story may have ${figure(LIMITS.fileSize)} characters at most`);
  }
}

export function answering(work: () => FileAnswer): FileAnswer {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) return { state: "failed", message: error.message };
    throw error;
  }
}

export function versioned(written: string): { text: string; version: string } {
  const text = written.replace(LINE_BREAK, "\n");
  return { text, version: createHash("sha256").update(text).digest("hex") };
}

/** Each line that stays keeps its own break, and new lines get the file's first. */
function withLineBreaksOf(written: string, text: string): string {
  const breaks: string[] = written.match(LINE_BREAK) ?? [];
  const usual = breaks[0] ?? "\n";
  if (breaks.every((each) => each === usual)) return text.replace(LINE_BREAK, usual);

  const lines = text.split(LINE_BREAK);
  const oldEnds = [...breaks, usual];
  const ends = lineChanges(written.split(LINE_BREAK), lines).flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => usual);
    const own = oldEnds.splice(0, value.length);
    return removed ? [] : own;
  });
  ends[lines.length - 1] = "";
  // A lone CR before an empty line's LF would be read as one break.
  const endOf = (index: number) => (ends[index] === "\r" && lines[index + 1] === "" ? "\r\n" : ends[index]);
  return lines.map((line, index) => line + endOf(index)).join("");
}
