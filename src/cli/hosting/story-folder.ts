import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { GameEntry } from "../../api/protocol.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { NamedStory } from "../../server/catalogue.ts";
import { FileError, tryTo } from "../../storage/text-file.ts";
import { CliError } from "../errors.ts";
import { fingerprintOf } from "../online/fingerprint.ts";
import { withKnownWins } from "../regtest/known-wins.ts";
import { openStory } from "../stories.ts";

export interface StoryFolder {
  offered: NamedStory[];
  leftOut: { path: string; cause: string }[];
}

/** The stories that can stand beside the `bundled` games. One author's mistake must not close the arcade to the rest. */
export async function readStoryFolder(folder: string, bundled: GameEntry[]): Promise<StoryFolder> {
  const names = tryTo(`read ${folder}`, () => readdirSync(folder)).filter((name) => !name.startsWith("."));
  const files = names.filter(isYaml);
  const leftOut: StoryFolder["leftOut"] = [];
  const opened = [];
  for (const path of files.sort().map((file) => join(folder, file))) {
    try {
      const story = withKnownWins(await openStory(path), path);
      const fingerprint = story.ifid === undefined ? await fingerprintOf(path) : undefined;
      opened.push({ path, story, fingerprint, key: new StoryGame(story).identity.key });
    } catch (error) {
      if (!(error instanceof CliError || error instanceof FileError)) throw error;
      leftOut.push({ path, cause: error.message });
    }
  }

  const offered: NamedStory[] = [];
  const holders = [...bundled.map(({ key, name }) => ({ key, path: `the bundled game ${name}` })), ...opened];
  for (const { path, story, fingerprint, key } of opened) {
    // Neither twin is offered, since nothing says whose the saves and scores under their key are.
    const twin = holders.find((other) => other.key === key && other.path !== path);
    if (twin) {
      const cause = `${path} would share saves and scores with ${twin.path}. Give the newer one an ifid of its own.`;
      leftOut.push({ path, cause });
    } else offered.push({ name: freeName(parse(path).name, [...bundled, ...offered]), story, fingerprint });
  }
  for (const path of names.sort().flatMap((name) => mainFilesIn(join(folder, name)))) {
    leftOut.push({
      path,
      cause: `${path} is in a subfolder. Move it, with its parts and pictures, up into ${folder}.`,
    });
  }
  const parts = opened.flatMap(({ story }) => story.parts ?? []).map(({ file }) => join(folder, file));
  return { offered, leftOut: leftOut.filter(({ path }) => !parts.includes(path)) };
}

const isYaml = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(name);

/** A story of several files is handed in as a folder. It is not offered unasked, since a subfolder may hold drafts. */
function mainFilesIn(subfolder: string): string[] {
  try {
    const paths = readdirSync(subfolder).flatMap((name) => (isYaml(name) ? join(subfolder, name) : []));
    return paths.filter((path) => /^\ufeff?clew *:/im.test(readFileSync(path, "utf8")));
  } catch {
    // It is no folder, or not one that the host can read.
    return [];
  }
}

function freeName(wanted: string, games: { name: string }[]): string {
  let name = wanted;
  for (let count = 2; games.some((game) => game.name === name); count++) name = `${wanted}-${count}`;
  return name;
}
