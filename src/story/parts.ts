/**
 * A story in several files is compiled as if they stood end to end, so that a line's number alone tells places apart
 * and puts them in order. Only what an author reads is turned back into a file and its own line.
 */

import type { Position, Story } from "./form.ts";

type Parted = Pick<Story, "parts">;

/** A position as an author knows it. */
export interface FilePosition extends Position {
  /** An included file, as `include` names it. Left out for the main file. */
  file?: string;
}

export function located<Item extends Position>({ parts }: Parted, item: Item): Item & FilePosition {
  const part = parts?.findLast(({ linesBefore }) => linesBefore < item.line);
  return part ? { ...item, file: part.file, line: item.line - part.linesBefore } : item;
}

/** For a message: "line 4", or in a story with parts "line 4 of cellar.yaml". */
export function lineOf(story: Parted, at: Position): string {
  const { file = "the main file", line } = located(story, at);
  return story.parts?.length ? `line ${line} of ${file}` : `line ${line}`;
}

/** For a message in any language, or a label: "4", or "4 (cellar.yaml)". */
export const lineNumber = ({ file, line }: FilePosition): string => (file ? `${line} (${file})` : `${line}`);

/** An included file's path, given the main file's. */
export const pathOf = (mainFile: string, file: string | undefined): string =>
  file === undefined ? mainFile : mainFile.slice(0, mainFile.search(/[^/\\]*$/)) + file;

/** The main file first, and then the parts by name. */
export function inFileOrder(one: FilePosition, other: FilePosition): number {
  const [first = "", second = ""] = [one.file, other.file];
  return Number(first > second) - Number(first < second) || one.line - other.line || one.column - other.column;
}
