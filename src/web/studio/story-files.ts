import type { FilePosition } from "../../story/parts.ts";

/** How a pane reads and changes the story. */
export interface StoryFiles {
  /** The text of the main file under `MAIN` (""), and of each part under its path, as they are at this moment. */
  readonly texts: Record<string, string>;
  /** Fetches the files that an edit has asked for in vain. True if the edit is worth trying again. */
  fetchAsked(): Promise<boolean>;
  /** Copies a file from the author's computer to the story, and gives its path there. It may throw a `Refusal`. */
  add(file: File): Promise<string>;
  /** Gives files new texts, by path, as one step that Ctrl-Z undoes. The other panes follow at once. */
  apply(changed: Record<string, string>): void;
  /** Shows a file in the source pane, and marks a line of it. */
  point(at: FilePosition): void;
}
