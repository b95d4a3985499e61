import { compilerHash } from "clew:catalogue";
import { resolve } from "node:path";
import { cached } from "../storage/cache.ts";
import type { Story } from "../story/form.ts";
import { CliError, EXIT } from "./errors.ts";
import { Precompiled } from "./precompiled.ts";

/** A shorter story is compiled before V8's optimiser, which doubles the work, has any faster code to offer. */
const MIN_OPTIMISED_LENGTH = 100_000;

/** Errors in the story end the command with status 1. */
export function compileOrRecall(text: string, fileName: string): Promise<Story> {
  // Node's Unicode tables have a say in what is a letter.
  return cached(resolve(fileName), [compilerHash, process.version, text], () => compile(text, fileName));
}

async function compile(text: string, fileName: string): Promise<Story> {
  const { loadStory, StoryError } = new Precompiled("compiler", import.meta.dirname).exports;
  const { setFlagsFromString } = await import("node:v8");
  if (text.length < MIN_OPTIMISED_LENGTH) setFlagsFromString("--no-opt");
  try {
    return loadStory(text, fileName);
  } catch (error) {
    throw error instanceof StoryError ? new CliError(error.message, EXIT.fault) : error;
  } finally {
    setFlagsFromString("--opt");
  }
}
