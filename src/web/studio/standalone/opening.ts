/** Finds the stories among files that an author chose: one file, several, a folder or a zip. */

import { endingOf, faultInPath, isMainFile, PART_ENDINGS, type ReadFile } from "../../../story/files.ts";
import { figure, LIMITS } from "../../../story/limits.ts";
import { readStory } from "../../../story/load.ts";
import { isMedia, MAIN } from "../file/protocol.ts";
import { contentOf, type Offered, Refusal, STORY_FILE_ENDINGS } from "../files/contents.ts";
import { filesInZip } from "../files/zip.ts";
import type { Bundle } from "./bookshelf.ts";

/** Of what is opened at once. The bytes are those of the files that a story could use, once unpacked. */
export const OPENING_LIMITS = { files: 5000, bytes: 100_000_000, stories: 50 };

export interface Opened {
  stories: Bundle[];
  /** Why each file that no story needs could not be kept. */
  leftOut: string[];
}

/** By path: what each file holds, or why it is no use. */
type Contents = Map<string, string | Refusal>;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const isYaml = (path: string): boolean => PART_ENDINGS.includes(endingOf(path));

/** Throws a `Refusal` if there is no story, if one needs a file that can't be read, or past a limit. */
export async function storiesIn(chosen: Offered[]): Promise<Opened> {
  const contents: Contents = new Map();
  for (const file of await usable(chosen)) {
    if (contents.has(file.path)) throw new Refusal(`There are two files called ${file.path}. Open one at a time.`);
    contents.set(file.path, await contentOf(file).catch(asRefusal));
  }
  const mains = mainFilesIn(contents);
  if (mains.length > OPENING_LIMITS.stories) {
    throw new Refusal(`There are ${mains.length} stories here, and ${OPENING_LIMITS.stories} can be opened at once.`);
  }
  const others: Contents = new Map([...contents].filter(([path]) => !mains.includes(path)));
  const stories = mains.map((path) => bundleOf(path, contents.get(path) as string, others, mains));
  return { stories, leftOut: [...others.values()].flatMap((each) => (each instanceof Refusal ? each.message : [])) };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Those that a story could name, with zips unpacked. One file that is chosen alone is tried whatever its name. */
async function usable(chosen: Offered[]): Promise<Offered[]> {
  // In a folder, a zip is more likely an old download than the thing to open.
  const zips = chosen.filter(({ path }) => endingOf(path) === "zip" && !path.includes("/"));
  const isFit = ({ path }: Offered) => !faultInPath(path, STORY_FILE_ENDINGS);
  const files = chosen.length === 1 && zips.length === 0 ? [...chosen] : chosen.filter(isFit);
  const tooMuch = (limit: string) =>
    new Refusal(`At most ${limit} can be opened at once. Choose only the story's own.`);
  const tooMany = tooMuch(`${figure(OPENING_LIMITS.files)} files`);
  let count = files.length;
  for (const zip of zips) {
    for await (const file of filesInZip(zip)) {
      if (++count > OPENING_LIMITS.files) throw tooMany;
      if (isFit(file)) files.push(chosen.length > 1 ? { ...file, path: `${zip.path}/${file.path}` } : file);
    }
  }
  if (count > OPENING_LIMITS.files) throw tooMany;
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes > OPENING_LIMITS.bytes) throw tooMuch(`${OPENING_LIMITS.bytes / 1e6} MB of files`);
  return files;
}

function mainFilesIn(contents: Contents): string[] {
  const texts = [...contents].filter(([path]) => !isMedia(path));
  const mains = texts.filter(([, text]) => typeof text === "string" && isMainFile(text));
  if (mains.length > 0) return mains.map(([path]) => path);
  const [path, text] = texts.find(([each, content]) => isYaml(each) && content instanceof Refusal) ?? texts[0] ?? [];
  if (path === undefined || !isYaml(path)) {
    throw new Refusal("There is no story here. A story is a text file that ends in .yaml and has the line “clew: 1”.");
  }
  if (text instanceof Refusal) throw text;
  // The studio will say what it lacks.
  if (texts.length === 1) return [path];
  throw new Refusal("None of these is a story's main file, which has the line “clew: 1”.");
}

function bundleOf(main: string, text: string, others: Contents, mains: string[]): Bundle {
  const folder = main.slice(0, -baseName(main).length);
  const beside: Contents = new Map(
    [...others].filter(([path]) => path.startsWith(folder)).map(([path, each]) => [path.slice(folder.length), each]),
  );
  const files: Bundle["files"] = { [MAIN]: text };
  const used = new Set<string>();
  const refusals: Refusal[] = [];
  const readFile: ReadFile = (path) => {
    const match = matchFor(path, [...beside.keys()]);
    // One loose file can't stand for two in different folders.
    const isTaken =
      match !== undefined && !(path in files) && used.has(match) && !match.includes("/") && path.includes("/");
    const found = isTaken ? undefined : match;
    const content = found === undefined ? new Error("Missing.") : (beside.get(found) as string | Refusal);
    if (content instanceof Refusal) refusals.push(content);
    if (content instanceof Error) throw content;
    used.add(found as string);
    files[path] = content;
    return content;
  };
  const { story } = readStory(text, readFile);
  if (refusals.length > 0) throw refusals[0];

  // A story with errors may name more than was read. One that is alone owns whatever lies with it.
  const ownsSpare = !story || mains.every((each) => each === main || !each.startsWith(folder));
  for (const [path, content] of ownsSpare ? beside : []) {
    if (!used.has(path) && typeof content === "string") files[path] ??= content;
  }
  requireWithinLimits(main, files);
  return { name: isYaml(main) ? baseName(main) : `${baseName(main).replace(/(\.ya?ml)?\.[^.]*$/i, "")}.yaml`, files };
}

/** Most computers take no notice of a name's case, and files that are chosen one by one come without their folders. */
function matchFor(named: string, paths: string[]): string | undefined {
  const loosely = (path: string) => path.normalize().toLowerCase();
  return (
    paths.find((path) => path === named) ??
    paths.find((path) => loosely(path) === loosely(named)) ??
    (paths.some((path) => path.includes("/"))
      ? undefined
      : paths.find((path) => loosely(path) === loosely(baseName(named))))
  );
}

function requireWithinLimits(main: string, files: Bundle["files"]): void {
  const paths = Object.keys(files).filter((path) => path !== MAIN);
  const media = paths.filter(isMedia).length;
  const refuse = (limit: string) => new Refusal(`${main} comes with more than a story may have: ${limit}.`);
  if (files[MAIN].length > LIMITS.fileSize) throw refuse(`${figure(LIMITS.fileSize)} characters`);
  if (paths.length - media > LIMITS.parts) throw refuse(`${LIMITS.parts} parts`);
  if (media > LIMITS.mediaFiles) throw refuse(`${LIMITS.mediaFiles} pictures and sounds`);
}
