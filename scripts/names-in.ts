import { readdirSync } from "node:fs";

/** The folder's files with that ending, without it. Hidden ones, which Finder and editors leave about, do not count. */
export function namesIn(folder: string, ending: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending) && !file.startsWith("."))
    .map((file) => file.slice(0, -ending.length));
}
