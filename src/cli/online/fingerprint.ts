import { sha256 } from "../../server/secrets.ts";
import { filesBeside } from "../../storage/story-files.ts";
import { openStory, readStorySource } from "../stories.ts";

/** Tells a story with no ifid from others of its title. It is the same however the file's lines and accents are saved. */
export async function fingerprintOf(file: string): Promise<string> {
  const { fileName, text } = await readStorySource(file);
  const { parts = [] } = await openStory(file);
  const texts = [text, ...parts.map((part) => filesBeside(fileName)(part.file, "utf8"))];
  return sha256(texts.map((each) => each.normalize().replace(/\r\n?/g, "\n").trim()).join("\0"));
}
