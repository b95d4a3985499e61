import { existsSync, readdirSync } from "node:fs";
import { namesIn } from "./names-in.ts";

/** Each story in stories/, with its main file's path from there: NAME.yaml, or NAME/NAME.yaml if it has several. */
export function bundledStories(): { name: string; file: string }[] {
  const single = namesIn("stories", ".yaml").map((name) => ({ name, file: `${name}.yaml` }));
  const inFolders = readdirSync("stories")
    .map((name) => ({ name, file: `${name}/${name}.yaml` }))
    .filter(({ file }) => existsSync(`stories/${file}`));
  return [...single, ...inFolders].sort((a, b) => (a.name < b.name ? -1 : 1));
}
