import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, type PlayerFiles } from "../../web/export/page.ts";
import type { SupplyFiles } from "../../web/studio/supplies.ts";

/** By its path in dist/. */
export const builtFile = (path: string): string => readFileSync(join(import.meta.dirname, path), "utf8");

export const builtPlayer = (path: string): PlayerFiles => ({
  script: builtFile(`${path}.js`),
  style: builtFile(`${path}.css`),
});

export const supplyFiles = (): SupplyFiles => ({
  worker: builtFile("studio/worker.js"),
  player: builtPlayer("web/story"),
});

/** The studio as one page. It is packed as a game is, with its supplies in the place of a story. */
export function studioPage(): Promise<string> {
  return buildPage({ title: "Clew studio", ...supplyFiles() }, builtPlayer("studio/standalone"));
}
