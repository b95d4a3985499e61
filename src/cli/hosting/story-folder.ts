import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, relative, sep } from "node:path";
import type { GameEntry } from "../../api/protocol.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { NamedStory } from "../../server/catalogue.ts";
import { FileError, readTextFile, tryTo } from "../../storage/text-file.ts";
import { isMainFile } from "../../story/files.ts";
import { MAX_STORY_BYTES } from "../../story/limits.ts";
import { CliError } from "../errors.ts";
import { fingerprintOf } from "../online/fingerprint.ts";
import { withKnownWins } from "../regtest/known-wins.ts";
import { openStory } from "../stories.ts";

export interface StoryFolder {
  offered: NamedStory[];
  /** Each `file` is a path from the folder. */
  leftOut: { file: string; cause: string }[];
}

/** Deep enough for a zip unpacked in a pupil's folder within a class's. It also ends a loop of links. */
const MAX_DEPTH = 3;

/** The stories that can stand beside the `bundled` games. One author's mistake must not close the arcade to the rest. */
export async function readStoryFolder(folder: string, bundled: GameEntry[]): Promise<StoryFolder> {
  const names = visible(tryTo(`read ${folder}`, () => readdirSync(folder)));
  const depthOf = (path: string) => relative(folder, path).split(sep).length;
  // The nearest come first, so that a story in a new subfolder takes no other's name.
  const paths = [
    ...names.filter(isYaml).map((name) => join(folder, name)),
    ...names.flatMap((name) => mainFilesIn(join(folder, name), MAX_DEPTH)),
  ].sort((one, other) => depthOf(one) - depthOf(other));
  const causes = new Map<string, string>();
  const opened = [];
  for (const path of paths) {
    try {
      const story = withKnownWins(await openStory(path), path);
      const fingerprint = story.ifid === undefined ? await fingerprintOf(path) : undefined;
      opened.push({ path, depth: depthOf(path), story, fingerprint, key: new StoryGame(story).identity.key });
    } catch (error) {
      if (!(error instanceof CliError || error instanceof FileError)) throw error;
      causes.set(path, error.message);
    }
  }

  const offered: NamedStory[] = [];
  const holders = [...bundled.map(({ key, name }) => ({ key, path: `the bundled game ${name}`, depth: 0 })), ...opened];
  for (const { path, depth, story, fingerprint, key } of opened) {
    // A copy in `old/` gives way. Between twins of one depth, nothing says whose the saves and scores are.
    const twin = holders.find((other) => other.key === key && other.path !== path && other.depth <= depth);
    if (twin) {
      causes.set(
        path,
        `${path} would share saves and scores with ${twin.path}. Give the newer one an ifid of its own.`,
      );
      continue;
    }
    // In a class's folders, every main file may be story.yaml.
    const ownsFolder =
      depth > 1 && opened.every((other) => other.path === path || dirname(other.path) !== dirname(path));
    const name = freeName(ownsFolder ? basename(dirname(path)) : parse(path).name, [...bundled, ...offered]);
    offered.push({ name, story, fingerprint });
  }
  for (const { path, story } of opened) {
    for (const { file } of story.parts ?? []) causes.delete(join(dirname(path), file));
  }
  return { offered, leftOut: [...causes].map(([path, cause]) => ({ file: relative(folder, path), cause })) };
}

const visible = (names: string[]): string[] => names.filter((name) => !name.startsWith(".")).sort();

const isYaml = (name: string): boolean => /\.ya?ml$/i.test(name);

/** What lies below a story's own folder is its parts and drafts, and is not searched. */
function mainFilesIn(subfolder: string, depth: number): string[] {
  let paths: string[];
  try {
    paths = visible(readdirSync(subfolder)).map((name) => join(subfolder, name));
  } catch {
    // It is no folder, or not one that the host can read.
    return [];
  }
  const mains = paths.filter((path) => isYaml(path) && mayBeMainFile(path));
  return mains.length > 0 || depth === 1 ? mains : paths.flatMap((path) => mainFilesIn(path, depth - 1));
}

function mayBeMainFile(path: string): boolean {
  try {
    return statSync(path).isFile() && isMainFile(readTextFile(path, MAX_STORY_BYTES));
  } catch {
    // Opening it will tell the host what is wrong.
    return true;
  }
}

function freeName(wanted: string, games: { name: string }[]): string {
  let name = wanted;
  for (let count = 2; games.some((game) => game.name === name); count++) name = `${wanted}-${count}`;
  return name;
}
