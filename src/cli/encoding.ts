import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Text in the encoding of a file that holds these bytes. It adds no byte order mark. */
export function encodeLike(file: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(file) ?? "utf-8";
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
