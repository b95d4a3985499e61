import { compilerHash } from "clew:catalogue";
import { resolve } from "node:path";
import { cached } from "../storage/cache.ts";
import { areUnchanged, type FileRead, filesBeside, noting } from "../storage/story-files.ts";
import type { Story } from "../story/form.ts";
import { CliError, EXIT } from "./errors.ts";

/** Tells these entries from those that held a story alone. */
const ENTRY_FORMAT = "2";

/** Errors in the story end the command with status 1. */
export async function compileOrRecall(text: string, fileName: string): Promise<Story> {
  // Node's Unicode tables have a say in what is a letter.
  const { story } = await cached(
    resolve(fileName),
    [ENTRY_FORMAT, compilerHash, process.version, text],
    () => compile(text, fileName),
    ({ reads }) => areUnchanged(reads, filesBeside(fileName)),
  );
  return story;
}

async function compile(text: string, fileName: string): Promise<{ story: Story; reads: FileRead[] }> {
  const { loadStory, StoryError } = await import("../story/load.ts");
  try {
    const reads: FileRead[] = [];
    return { story: loadStory(text, fileName, noting(reads, filesBeside(fileName))), reads };
  } catch (error) {
    throw error instanceof StoryError ? new CliError(error.message, EXIT.fault) : error;
  }
}
