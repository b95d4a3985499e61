import type { ReadFile } from "../../story/files.ts";
import type { FilePosition } from "../../story/parts.ts";

/** How a pane reads and changes the story. */
export interface StoryFiles {
  /** The text of the main file under `MAIN` (""), and of each part under its path, as they are at this moment. */
  readonly texts: Record<string, string>;
  /** For the compiler: those same parts, and the pictures and sounds. */
  readFile: ReadFile;
  /** Gives files new texts, by path, as one step that Ctrl-Z undoes. The other panes follow at once. */
  apply(changed: Record<string, string>): void;
  /** Shows a file in the source pane, and marks a line of it. */
  point(at: FilePosition): void;
}
