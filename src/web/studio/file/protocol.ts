/** What the studio's page and its server say to each other. Texts have "\n" for every line break, and no BOM. */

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

/** The body of `PUT /api/story`. */
export interface SaveRequest {
  text: string;
  /** The version that the text is to replace. Null makes the file, if there is none. */
  version: string | null;
}

/** The answer to `GET /api/story?version=…` and to a save. Only `saved` means that something was written. */
export type FileAnswer =
  | { state: "same" }
  | { state: "saved"; version: string }
  | { state: "changed"; version: string; text: string }
  | { state: "missing" }
  | { state: "failed"; message: string };

/** The answer to `GET /api/file?path=…&version=…`, for another file that the story names. */
export type NamedFileAnswer =
  { state: "same" } | { state: "changed"; version: string; content: string } | { state: "failed"; message: string };
