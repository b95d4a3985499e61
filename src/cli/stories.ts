import { type BundledStory, stories } from "clew:catalogue";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readTextFile } from "../storage/text-file.ts";
import type { Story } from "../story/form.ts";
import { MAX_STORY_BYTES } from "../story/limits.ts";
import { compileOrRecall } from "./compile.ts";
import { CliError } from "./errors.ts";

export interface StorySource {
  /** As it should appear in messages. */
  fileName: string;
  text: string;
  /** A bundled story's file must not be written to. */
  bundled: boolean;
}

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

/** A story file may be named without its ending, unless a bundled story has that name. */
export function withEnding(name: string): string {
  return bundledStory(name) ? name : ([name, `${name}.yaml`, `${name}.yml`].find(isFile) ?? name);
}

/** The path of STORY's main file. */
export function storyFileOf(name: string): string {
  const bundled = bundledStory(name);
  return bundled ? join(import.meta.dirname, "../stories", bundled.file) : name;
}

/** As the build left it. */
export function compiledForm({ name }: BundledStory): Story {
  return JSON.parse(readFileSync(join(import.meta.dirname, "stories", `${name}.json`), "utf8"));
}

/** The text of STORY: a file, or the name of a bundled story. */
export async function readStorySource(name: string, alsoKnown: string[] = []): Promise<StorySource> {
  if (bundledStory(name)) {
    const path = storyFileOf(name);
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
  return compileOrRecall(text, fileName);
}

async function unknownName(name: string, known: string[]): Promise<CliError> {
  const { default: didYouMean } = await import("didyoumean2");
  const meant = [`${name}.yaml`, `${name}.yml`].find(isFile) ?? didYouMean(name, known);
  const advice =
    meant && meant !== name ? `Did you mean ${meant}?` : `Give a story file, or one of: ${known.join(", ")}.`;
  return new CliError(`There is no story called "${name}". ${advice}`);
}
