import { type BundledStory, compilerHash, stories } from "clew:catalogue";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { cached } from "../storage/cache.ts";
import { readTextFile } from "../storage/text-file.ts";
import type { Story } from "../story/form.ts";
import { LIMITS } from "../story/limits.ts";
import { CliError, EXIT } from "./errors.ts";
import { Precompiled } from "./precompiled.ts";

export interface StorySource {
  /** As it should appear in messages. */
  fileName: string;
  text: string;
  /** A bundled story's file must not be written to. */
  bundled: boolean;
}

/** The compiler counts characters, and one takes up to three bytes. */
const MAX_STORY_BYTES = LIMITS.fileSize * 3;

/** A shorter story compiles in a few milliseconds. */
const MIN_CACHED_LENGTH = 4000;

/** A shorter story is compiled before V8's optimiser, which doubles the work, has any faster code to offer. */
const MIN_OPTIMISED_LENGTH = 200_000;

/** A file of that name comes before a bundled game of that name; a folder does not. */
export function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

export function bundledStory(name: string): BundledStory | undefined {
  return isFile(name) ? undefined : stories.find((story) => story.name === name.toLowerCase());
}

/** As the build left it. */
export function compiledForm({ name }: BundledStory): Story {
  return JSON.parse(readFileSync(join(import.meta.dirname, "stories", `${name}.json`), "utf8"));
}

/** The text of STORY: a file, or the name of a bundled story. */
export async function readStorySource(name: string, alsoKnown: string[] = []): Promise<StorySource> {
  const bundled = bundledStory(name);
  if (bundled) {
    const path = join(import.meta.dirname, "../stories", `${bundled.name}.yaml`);
    return { fileName: path, text: readTextFile(path, MAX_STORY_BYTES), bundled: true };
  }
  if (!isFile(name) && !/[./\\]/.test(name)) {
    throw await unknownName(name, [...stories.map((story) => story.name), ...alsoKnown]);
  }
  return { fileName: name, text: readTextFile(name, MAX_STORY_BYTES), bundled: false };
}

/** STORY, compiled. Its errors end the command with status 1. */
export async function openStory(name: string, alsoKnown: string[] = []): Promise<Story> {
  const bundled = bundledStory(name);
  if (bundled) return compiledForm(bundled);

  const { fileName, text } = await readStorySource(name, alsoKnown);
  if (text.length < MIN_CACHED_LENGTH) return compile(text, fileName);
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

async function unknownName(name: string, known: string[]): Promise<CliError> {
  const { default: didYouMean } = await import("didyoumean2");
  const meant = [`${name}.yaml`, `${name}.yml`].find(isFile) ?? didYouMean(name, known);
  const advice =
    meant && meant !== name ? `Did you mean ${meant}?` : `Give a story file, or one of: ${known.join(", ")}.`;
  return new CliError(`There is no story called "${name}". ${advice}`);
}
