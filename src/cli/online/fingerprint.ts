import { sha256 } from "../../server/secrets.ts";
import { readStorySource } from "../stories.ts";

/** Tells a story with no ifid from others of its title. It is the same however the file's lines and accents are saved. */
export async function fingerprintOf(file: string): Promise<string> {
  const { text } = await readStorySource(file);
  return sha256(text.normalize().replace(/\r\n?/g, "\n").trim());
}
