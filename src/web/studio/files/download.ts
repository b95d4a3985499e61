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
  const { [MAIN]: main, ...others } = await project.contents();
  const files = Object.entries({ ...others, [baseName(name)]: main });
  if (files.length === 1) return download(baseName(name), main, "application/yaml");
  const zip = await zipOf(files.map(([path, content]) => [path, blobOf(path, content)]));
  download(renamed(name, "zip"), zip, zip.type);
}
