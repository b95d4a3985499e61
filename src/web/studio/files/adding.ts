/** Gives a story more files. */

import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import { endingOf, faultInPath, PART_ENDINGS } from "../../../story/files.ts";
import { LIMITS } from "../../../story/limits.ts";
import type { Project } from "../file/project.ts";
import { isMedia, MAIN } from "../file/protocol.ts";
import { baseName, causeOf } from "../notices.tsx";
import { contentOf, type Offered, Refusal, STORY_FILE_ENDINGS } from "./contents.ts";

const EMPTY_PART = "# A part holds sections, such as rooms, things and rules.\n";

/** Makes a part, unless there is one of that name, and has the story include it. */
export async function addPart(project: Project, mainName: string, typed: string, text = EMPTY_PART): Promise<void> {
  const name = typed.trim();
  if (name === "") throw new Refusal("A part needs a name.");
  const path = PART_ENDINGS.includes(endingOf(name)) ? name : `${name}.yaml`;
  await requireFit(project, mainName, path);
  const { source } = project;
  const main = () => including(source.textOf(MAIN), path);
  // A main file that can't take the line is refused before any file is made.
  const isNamed = project.named.includes(path);
  if (!isNamed) main();
  const trouble = await project.openText(path, text);
  if (trouble) throw new Refusal(causeOf(trouble, path));
  if (!isNamed) source.apply({ [MAIN]: main() });
  source.show(path);
}

/** Adds a file from the author's computer, under the path of one that the story lacks if it has that name. Returns its path. */
export async function addFile(project: Project, mainName: string, file: Offered): Promise<string> {
  const isNamesake = (path: string) => baseName(path).normalize().toLowerCase() === file.path.toLowerCase();
  const path = project.named.find((each) => !project.has(each) && isNamesake(each)) ?? file.path;
  await requireFit(project, mainName, path);
  const text = await contentOf(file);
  const remote = project.store.file(path);
  const standing = await remote.look(null);
  const taken = new Refusal(`The story already has a different file called ${path}. Rename the new one first.`);
  if (standing.state === "changed" && standing.text !== text) throw taken;
  if (!isMedia(path)) await addPart(project, mainName, path, text);
  else if (standing.state !== "changed") {
    const answer = await remote.save({ text, version: null });
    if (answer.state === "same" || answer.state === "changed") throw taken;
    if (answer.state !== "saved") throw new Refusal(causeOf(answer, path));
  }
  await project.step();
  return path;
}

async function requireFit(project: Project, mainName: string, path: string): Promise<void> {
  const fault = faultInPath(path, STORY_FILE_ENDINGS);
  if (fault) throw new Refusal(`“${path}” ${fault[0]}. ${fault[1]}`);
  if (path.toLowerCase() === baseName(mainName).toLowerCase()) throw new Refusal(`${path} is the story's main file.`);
  const paths = await project.paths();
  if (paths.includes(path)) return;
  const twin = paths.find((each) => each.toLowerCase() === path.toLowerCase());
  if (twin) throw new Refusal(`The story has ${twin}, which many computers would take for the same file.`);
  const [most, kind] = isMedia(path) ? [LIMITS.mediaFiles, "pictures and sounds"] : [LIMITS.parts, "parts"];
  if (paths.filter((each) => isMedia(each) === isMedia(path)).length >= most) {
    throw new Refusal(`A story may have ${most} ${kind} at most.`);
  }
}

/** The main file with one more path under `include`, and all else as it was written. */
export function including(text: string, path: string): string {
  const { contents, errors } = parseDocument(text, { schema: "failsafe" });
  if (errors.length > 0 || !isMap(contents) || contents.flow) {
    throw new Refusal(`Mend the main file first, or add ${path} under “include” yourself.`);
  }
  const item = /^\p{L}[\p{L}\p{N}_./-]*$/u.test(path) ? path : JSON.stringify(path);
  const splice = (start: number, end: number, insert: string) => text.slice(0, start) + insert + text.slice(end);
  const lineStart = (at: number) => text.lastIndexOf("\n", at - 1) + 1;
  const pair = contents.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === "include");
  if (!pair?.value) {
    const [first] = contents.range;
    const end = contents.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === "clew");
    const at = end?.value?.range[2] ?? lineStart(first);
    const lineBreak = at === lineStart(at) ? "" : "\n";
    return splice(at, at, `${lineBreak}${text.slice(lineStart(first), first)}include: [${item}]\n`);
  }
  const { value } = pair;
  if ((isSeq(value) ? value.items : [value]).some((each) => isScalar(each) && each.value === path)) return text;
  const [start, end] = value.range;
  if (!isSeq(value)) return splice(start, end, start === end ? ` [${item}] ` : `[${text.slice(start, end)}, ${item}]`);
  const last = value.items.at(-1)?.range[1];
  if (last === undefined) return splice(start, end, `[${item}]`);
  if (value.flow) return splice(last, last, `, ${item}`);
  const lineEnd = `${text}\n`.indexOf("\n", last);
  return splice(lineEnd, lineEnd, `\n${text.slice(lineStart(start), start)}- ${item}`);
}
