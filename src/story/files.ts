/** The files that a story may name. */

/** Reads a file by its path from the story's folder, or throws an error whose message says why it can't. */
export type ReadFile = (path: string, encoding: "utf8" | "base64") => string;

export const NO_FILES: ReadFile = () => {
  throw new Error("The story was handed over as a text alone, so there is no folder to read this file from.");
};

export const PART_ENDINGS = ["yaml", "yml"];

/** By a file's ending: its media type, and how such a file starts. */
export const MEDIA_FORMATS: Record<string, { type: string; start: RegExp }> = {
  png: { type: "image/png", start: /^\x89PNG/ },
  jpg: { type: "image/jpeg", start: /^\xff\xd8\xff/ },
  jpeg: { type: "image/jpeg", start: /^\xff\xd8\xff/ },
  gif: { type: "image/gif", start: /^GIF8/ },
  webp: { type: "image/webp", start: /^RIFF.{4}WEBP/s },
  svg: { type: "image/svg+xml", start: /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*(?:<|$)/ },
  mp3: { type: "audio/mpeg", start: /^(?:ID3|\xff[\xe0-\xff])/ },
  ogg: { type: "audio/ogg", start: /^OggS/ },
  wav: { type: "audio/wav", start: /^RIFF.{4}WAVE/s },
  m4a: { type: "audio/mp4", start: /^.{4}ftyp/s },
};

export const endingOf = (path: string): string => /\.([^./]*)$/.exec(path)?.[1].toLowerCase() ?? "";

/** A story's main file has the key `clew`, which its parts lack. The text may have errors. */
export const isMainFile = (text: string): boolean => /^[ {]{0,8}["']?clew["']? *:/im.test(text);

/** Why a story may not name this path, and what to do about it. The rule is the same on every system. */
export function faultInPath(path: string, endings: readonly string[]): [cause: string, fix: string] | undefined {
  const steps = path.split("/");
  if (/^(?:[/\\~]|[a-z][a-z\d+]*:)/i.test(path) || steps.includes("..")) {
    return ["is outside the story's folder", "Copy the file into the folder, and give its path from there."];
  }
  if (/[\\:\p{Cc}]/u.test(path) || steps.includes("")) {
    return ["is not a path that works on every system", 'Put one "/" between folders, and use no ":" or "\\".'];
  }
  if (steps.some((step) => step.startsWith("."))) {
    return ["is hidden, and a story can't read hidden files", 'Rename the file or folder that starts with ".".'];
  }
  if (endings.includes(endingOf(path))) return undefined;
  return ["is not a kind of file that can stand here", `Its name must end in one of: .${endings.join(", .")}.`];
}
