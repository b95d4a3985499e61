import { download } from "../../parts/files.ts";
import type { Project } from "../file/project.ts";
import { MAIN } from "../file/protocol.ts";
import { baseName } from "../notices.tsx";
import { blobOf } from "./contents.ts";
import { zipOf } from "./zip.ts";

/** The main file's name, with another ending. */
export const renamed = (name: string, ending: string): string => `${baseName(name).replace(/\.[^.]*$/, "")}.${ending}`;

/** The story as it is on the screen: its one file, or a zip of them all. */
export async function downloadStory(name: string, project: Project): Promise<void> {
  // Only what the store holds can be noted as downloaded. A store on disk may be slow to answer, and needs no note.
  if (project.store.keeper) await project.step();
  const contents = await project.contents();
  const { [MAIN]: main, ...others } = contents;
  const files = Object.entries({ ...others, [baseName(name)]: main });
  if (files.length === 1) download(baseName(name), main, "application/yaml");
  else {
    const zip = await zipOf(files.map(([path, content]) => [path, blobOf(path, content)]));
    download(renamed(name, "zip"), zip, zip.type);
  }
  await project.store.keeper?.noteCopied(contents);
  project.onChange();
}
