import { faultInPath, type ReadFile } from "../files.ts";
import type { Reader } from "./reader.ts";
import { quoted } from "./report.ts";
import type { Node } from "./tree.ts";

/** The path that a node gives, if a story may name it. */
export function pathIn(node: Node | undefined, endings: readonly string[], read: Reader): string | undefined {
  const scalar = read.scalar(node, "a file's path");
  if (!scalar) return undefined;
  const path = scalar.text.replace(/^\.\//, "");
  const fault = faultInPath(path, endings);
  if (!fault) return path;
  read.report.error(scalar, `${quoted(scalar.text)} ${fault[0]}.`, fault[1]);
  return undefined;
}

/** What a file holds. If it can't be read, that is reported at the node that names it. */
export function contentOf(open: () => ReturnType<ReadFile>, at: Node, { report }: Reader): string | undefined {
  try {
    return open();
  } catch (error) {
    report.error(
      at,
      (error as Error).message,
      "Check the file, and its path from the folder of the story's main file.",
    );
    return undefined;
  }
}
