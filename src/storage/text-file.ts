import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file cannot be read or written. The message names it and the cause. */
export class FileError extends Error {
  override name = "FileError";
}

/** Runs `work`, and turns the system's refusal into a `FileError`. */
export function tryTo<T>(task: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw refusalOf(task, error);
  }
}

/** The system's refusal as a `FileError`, and any other error as it is. */
export function refusalOf(task: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new FileError(`Cannot ${task}: ${cause}.`, { cause: error }) : error;
}

/** Reads UTF-8, or UTF-16 with a byte order mark. Line endings stay as they are. */
export function readTextFile(path: string, maxBytes: number): string {
  const bytes = readBinaryFile(path, maxBytes);
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    // UTF-16 without its mark, like much else that is not text, passes for UTF-8 with zeros in it.
    if (!text.includes("\0")) return text;
  } catch {}
  throw new FileError(`Cannot read ${path}: it is not UTF-8 text. Save it with the encoding UTF-8.`);
}

export const readBinaryFile = (path: string, maxBytes: number): Buffer =>
  tryTo(`read ${path}`, () => readBytes(path, maxBytes));

function readBytes(path: string, maxBytes: number): Buffer {
  const tooLarge = new FileError(`Cannot read ${path}: it is larger than the limit of ${megabytes(maxBytes)} MB.`);
  const file = openSync(path, "r");
  try {
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new FileError(`Cannot read ${path}: it is a folder.`);
    if (stats.size > maxBytes) throw tooLarge;
    // A pipe has no size to check beforehand.
    const bytes = Buffer.allocUnsafe((stats.isFile() ? stats.size : maxBytes) + 1);
    let length = 0;
    for (let read = -1; read !== 0; length += read) read = readSync(file, bytes, length, bytes.length - length, null);
    if (length > maxBytes) throw tooLarge;
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

const megabytes = (bytes: number) => Number((bytes / (bytes % 1e6 === 0 ? 1e6 : 2 ** 20)).toPrecision(3));
