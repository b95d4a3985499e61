/** An author's own copy of a bundled story that is in several files. */

import type { BundledStory } from "clew:catalogue";
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { editAmong, setIfid } from "../author/edit/index.ts";
import { filesBeside } from "../storage/story-files.ts";
import { tryTo } from "../storage/text-file.ts";
import { storyFileOf } from "./stories.ts";

export const hasFolder = ({ file }: BundledStory): boolean => file.includes("/");

export const mainFileIn = (folder: string, { file }: BundledStory): string => join(folder, basename(file));

/** Makes the folder, which must be new. The copy has an IFID of its own, so that its saves are kept apart. */
export function copyFolder(story: BundledStory, folder: string): string {
  const original = storyFileOf(story.name);
  const main = mainFileIn(folder, story);
  editAmong(filesBeside(original));
  const { text } = setIfid(readFileSync(original, "utf8"), randomUUID());
  tryTo(`create ${folder}`, () => {
    copyContents(dirname(original), folder);
    writeFileSync(main, text);
  });
  return main;
}

/** `cpSync` would keep the modes of a read-only installation. */
function copyContents(from: string, to: string): void {
  mkdirSync(to);
  for (const name of readdirSync(from)) {
    if (statSync(join(from, name)).isDirectory()) copyContents(join(from, name), join(to, name));
    else writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
}
