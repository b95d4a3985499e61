import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { ReadFile } from "../story/files.ts";
import { LIMITS, MAX_STORY_BYTES } from "../story/limits.ts";
import { FileError, readBinaryFile, readTextFile, tryTo } from "./text-file.ts";

/** Reads the ordinary files in a story's folder and below it, and no others, wherever a link may point. */
export function filesBeside(storyFile: string): ReadFile {
  const folder = dirname(storyFile);
  return (name, encoding) => {
    const path = join(folder, name);
    tryTo(`read ${path}`, () => {
      const way = relative(realpathSync(folder), realpathSync(path));
      if (isAbsolute(way) || way.split(sep).some((step) => step.startsWith("."))) {
        throw new FileError(`Cannot read ${path}: it leads out of the story's folder, or to a hidden file.`);
      }
      // Opening a pipe would wait for ever.
      if (!statSync(path).isFile()) throw new FileError(`Cannot read ${path}: it is not an ordinary file.`);
    });
    return encoding === "utf8"
      ? readTextFile(path, MAX_STORY_BYTES)
      : readBinaryFile(path, LIMITS.mediaFileSize).toString("base64");
  };
}

/** A file that a story read, and a hash of what it held. */
export interface FileRead {
  path: string;
  encoding: Parameters<ReadFile>[1];
  hash: string;
}

const contentHash = (content: string): string => createHash("sha256").update(content).digest("hex");

/** The same reader, which also notes each file in `reads`. */
export function noting(reads: FileRead[], readFile: ReadFile): ReadFile {
  return (path, encoding) => {
    const content = readFile(path, encoding);
    if (!reads.some((read) => read.path === path)) reads.push({ path, encoding, hash: contentHash(content) });
    return content;
  };
}

export function areUnchanged(reads: FileRead[], readFile: ReadFile): boolean {
  try {
    return reads.every(({ path, encoding, hash }) => contentHash(readFile(path, encoding)) === hash);
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}
