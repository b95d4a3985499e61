/** Between a file's bytes and the text that a store keeps for it. */

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { endingOf, MEDIA_FORMATS, PART_ENDINGS } from "../../../story/files.ts";
import { LIMITS, MAX_STORY_BYTES } from "../../../story/limits.ts";
import { textOf } from "../../parts/files.ts";
import { isMedia } from "../file/protocol.ts";

/** The author's files were turned down. The message names the cause. */
export class Refusal extends Error {
  override name = "Refusal";
}

export const STORY_FILE_ENDINGS = [...PART_ENDINGS, ...Object.keys(MEDIA_FORMATS)];

/** A file that the author chose, or one in a zip. It is not read until its size has been found fit. */
export interface Offered {
  path: string;
  size: number;
  read(): Promise<Blob>;
}

export const offered = (file: File): Offered => ({
  path: (file.webkitRelativePath || file.name).normalize(),
  size: file.size,
  read: async () => file,
});

export async function contentOf({ path, size, read }: Offered): Promise<string> {
  const limit = isMedia(path) ? LIMITS.mediaFileSize : MAX_STORY_BYTES;
  if (size > limit) throw new Refusal(`${path} is larger than the limit of ${limit / 1e6} MB.`);
  const blob = await read();
  const bytes = await blob.arrayBuffer().catch(() => {
    throw new Refusal(`${path} cannot be read. If it is a folder, use “Open a folder”.`);
  });
  if (isMedia(path)) {
    const start = String.fromCharCode(...new Uint8Array(bytes).subarray(0, 16));
    if (Object.values(MEDIA_FORMATS).some((format) => format.start.test(start))) return toBase64(new Uint8Array(bytes));
    throw new Refusal(`${path} does not hold a picture or sound, though its name ends in .${endingOf(path)}.`);
  }
  const text = await textOf(new File([bytes], path)).catch(() => "\0");
  // UTF-16 without its mark, like much else that is not text, passes for UTF-8 with zeros in it.
  if (text.includes("\0")) throw new Refusal(`${path} is not UTF-8 text. Save it with the encoding UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}

export const blobOf = (path: string, content: string): Blob =>
  new Blob([isMedia(path) ? fromBase64(content) : content]);
