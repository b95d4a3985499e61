import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export function download(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may ask where to put it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Reads UTF-8, or UTF-16 with a byte order mark. Throws at anything else. */
export async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}
