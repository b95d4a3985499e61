import { contentHash, filesBeside } from "../../storage/story-files.ts";
import { FileError } from "../../storage/text-file.ts";
import { endingOf, faultInPath, MEDIA_FORMATS, PART_ENDINGS } from "../../story/files.ts";
import type { NamedFileAnswer } from "../../web/studio/file/protocol.ts";

/** The page may read just the files that a story could name. */
export function lookAtNamedFile(storyFile: string, path: string, known: string | undefined): NamedFileAnswer {
  const fault = faultInPath(path, [...PART_ENDINGS, ...Object.keys(MEDIA_FORMATS)]);
  if (fault) return { state: "failed", message: `That path ${fault[0]}.` };
  try {
    const content = filesBeside(storyFile)(path, PART_ENDINGS.includes(endingOf(path)) ? "utf8" : "base64");
    const version = contentHash(content);
    return version === known ? { state: "same" } : { state: "changed", version, content };
  } catch (error) {
    if (error instanceof FileError) return { state: "failed", message: error.message };
    throw error;
  }
}
