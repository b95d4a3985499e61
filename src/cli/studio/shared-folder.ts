import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { filesBeside } from "../../storage/story-files.ts";
import { FileError, tryTo } from "../../storage/text-file.ts";
import { faultInPath, MEDIA_FORMATS, PART_ENDINGS } from "../../story/files.ts";
import { LIMITS } from "../../story/limits.ts";
import { type FileAnswer, isMedia, MAIN, type SaveRequest } from "../../web/studio/file/protocol.ts";
import { isTaken } from "../story-file.ts";
import { answering, SharedFile, versioned } from "./shared-file.ts";

/** A story's main file, and the files beside it that a story could name. No other is read or written. */
export class SharedFolder {
  readonly #main: SharedFile;
  /** Those that have been written, which remember their encoding. */
  readonly #parts = new Map<string, SharedFile>();

  /** Throws a `FileError` if there is a main file that cannot be read and changed. */
  constructor(mainFile: string) {
    this.#main = new SharedFile(mainFile);
  }

  look(path: string, known: string | null): FileAnswer {
    if (path === MAIN) return this.#main.look(known);
    return answering(() => {
      if (!isTaken(this.#placeOf(path))) return { state: "missing" };
      const { text, version } = versioned(filesBeside(this.#main.path)(path, isMedia(path) ? "base64" : "utf8"));
      return version === known ? { state: "same" } : { state: "changed", text, version };
    });
  }

  save(path: string, request: SaveRequest): FileAnswer {
    if (path === MAIN) return this.#main.save(request);
    return answering(() => {
      // Reading it refuses a link that leads out of the folder.
      const standing = this.look(path, request.version);
      const isNew = standing.state === "missing" && request.version === null;
      if (!isNew && standing.state !== "same") return standing;
      const place = this.#placeOf(path);
      if (isNew) this.#makeFolderFor(place);
      if (isMedia(path)) return addMedia(place, request.text);
      const part = this.#parts.get(path) ?? new SharedFile(place);
      this.#parts.set(path, part);
      return part.save(request);
    });
  }

  #placeOf(path: string): string {
    const fault = faultInPath(path, [...PART_ENDINGS, ...Object.keys(MEDIA_FORMATS)]);
    if (fault) throw new FileError(`That path ${fault[0]}.`);
    return join(dirname(this.#main.path), path);
  }

  #makeFolderFor(place: string): void {
    let nearest = dirname(place);
    while (!isTaken(nearest)) nearest = dirname(nearest);
    tryTo(`create ${place}`, () => {
      const way = relative(realpathSync(dirname(this.#main.path)), realpathSync(nearest));
      if (isAbsolute(way) || way.split(sep).some((step) => step.startsWith("."))) {
        throw new FileError(`Cannot create ${place}: it leads out of the story's folder, or to a hidden one.`);
      }
      mkdirSync(dirname(place), { recursive: true });
    });
  }
}

/** Never overwrites. */
function addMedia(place: string, base64: string): FileAnswer {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length > LIMITS.mediaFileSize) {
    throw new FileError(`Cannot create ${place}: it is larger than the limit of ${LIMITS.mediaFileSize / 1e6} MB.`);
  }
  tryTo(`create ${place}`, () => writeFileSync(place, bytes, { flag: "wx" }));
  return { state: "saved", version: versioned(base64).version };
}
