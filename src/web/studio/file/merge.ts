import { diffArrays } from "diff";
import { diff3Merge } from "node-diff3";

export interface Merged {
  text: string;
  /** Whether some lines could not be merged, and are now comments. */
  clashed: boolean;
}

interface LineChange {
  value: string[];
  added?: boolean;
  removed?: boolean;
}

const SET_ASIDE = "# Set aside:";
/** Past this many lines added and removed, one text simply replaces the other. */
const MOST_EDITS = 2000;

/** The line of the first such comment, or 0. */
export const lineSetAside = (text: string): number =>
  text.split("\n").findIndex((line) => line.startsWith(SET_ASIDE)) + 1;

/** The runs of lines that are kept, removed and added, in order. */
export const lineChanges = (old: string[], fresh: string[]): LineChange[] =>
  diffArrays(old, fresh, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true },
    { value: fresh, added: true },
  ];

/**
 * Joins the studio's changes to `base` with the file's. Where both changed the same lines, the file's stand and the
 * studio's become comments at the end, where they cannot break the story.
 */
export function merge(base: string, ours: string, theirs: string): Merged {
  if (ours === base || theirs === base) return { text: ours === base ? theirs : ours, clashed: false };
  const [old, ourLines, theirLines] = [base, ours, theirs].map((text) => text.split("\n"));
  const runs: string[][] = [];
  const comments: string[] = [];
  for (const { ok, conflict } of diff3Merge(ourLines, old, theirLines)) {
    const joined = conflict ? reconciled(conflict.o, conflict.a, conflict.b) : ok;
    if (conflict && !joined) comments.push(setAside(conflict.a, runs.flat().length + 1));
    runs.push(joined ?? conflict?.b ?? []);
  }

  const text = runs.flat().join("\n");
  if (comments.length === 0) return { text, clashed: false };
  return { text: [text.endsWith("\n") ? text : `${text}\n`, ...comments].join("\n"), clashed: true };
}

/** How many of the lines that `written` added to `origin` are nowhere in `later`, not even set aside. */
export function linesLost(origin: string, written: string, later: string): number {
  const added = (old: string, fresh: string) =>
    lineChanges(old.split("\n"), fresh.split("\n")).flatMap((change) => (change.added ? change.value : []));
  const [own, kept] = [new Set(added(origin, written)), new Set(later.split("\n"))];
  return added(later, written).filter((line) => line.trim() && own.has(line) && !kept.has(`# ${line}`)).length;
}

/** Two kinds of conflict are none to an author: additions at one place, and changes to neighbouring lines. */
function reconciled(old: string[], ours: string[], theirs: string[]): string[] | undefined {
  if (old.length === 0) {
    // One addition may be the start of the other, saved earlier.
    if (ours.every((line, at) => line === theirs[at])) return theirs;
    return theirs.every((line, at) => line === ours[at]) ? ours : [...theirs, ...ours];
  }
  if (ours.length !== old.length || theirs.length !== old.length) return undefined;
  const agree = old.every((line, at) => ours[at] === line || theirs[at] === line || ours[at] === theirs[at]);
  return agree ? old.map((line, at) => (ours[at] === line ? theirs[at] : ours[at])) : undefined;
}

function setAside(lines: string[], line: number): string {
  const heading = `${SET_ASIDE} the file was changed near line ${line} while the studio had`;
  if (lines.length === 0) return `${heading} those lines deleted.\n`;
  return `${heading} this there:\n${lines.map((each) => `# ${each}\n`).join("")}`;
}
