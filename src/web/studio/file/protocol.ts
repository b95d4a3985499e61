/**
 * What the studio asks of the place that keeps a story's files, be that `clew studio` or the browser. A text has "\n"
 * for every line break, and no BOM. The text of a picture or sound is its bytes in base64.
 */

import { endingOf, MEDIA_FORMATS } from "../../../story/files.ts";

/** The path of the main file. Every other file goes by its path from the main file's folder. */
export const MAIN = "";

export const isMedia = (path: string): boolean => Object.hasOwn(MEDIA_FORMATS, endingOf(path));

/** The answer to `POST /api/welcome`. */
export interface Welcome {
  /** For every later request. */
  token: string;
  /** The file, as the author named it. */
  name: string;
  /** Tells this file from others of that name. */
  id: string;
  /** The bundled story that the file is to be a copy of. */
  original?: { title: string; text: string };
}

/** The body of `PUT /api/story?path=…`. */
export interface SaveRequest {
  text: string;
  /** The version that the text is to replace. Null makes the file, if there is none. */
  version: string | null;
}

/** The answer to `GET /api/story?path=…&version=…` and to a save. Only `saved` means that something was written. */
export type FileAnswer =
  | { state: "same" }
  | { state: "saved"; version: string }
  | { state: "changed"; version: string; text: string }
  | { state: "missing" }
  | { state: "failed"; message: string };

/** `stopped`: nothing answers. `refused`: a studio answers, but not the one that opened this page. */
export type Answer = FileAnswer | { state: "stopped" } | { state: "refused" };

/** One file, where it is kept. */
export interface Remote {
  look(version: string | null): Promise<Answer>;
  save(request: SaveRequest): Promise<Answer>;
}

export interface Store {
  /** Tells this story from all others in the browser. */
  id: string;
  file(path: string): Remote;
  /** Where the author has no other way to see and delete the story's files. */
  keeper?: {
    /** False if they go when the page closes. */
    lasts: boolean;
    /** Whether the author has a copy of the files elsewhere, as they were at the last look or save. */
    isCopied(): boolean;
    /** Takes note that these contents, by path, have been downloaded. */
    noteCopied(contents: Record<string, string>): Promise<void>;
    paths(): Promise<string[]>;
    remove(path: string): Promise<void>;
  };
}
