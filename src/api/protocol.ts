/** What a server and its clients say to each other. docs/api.md tells the same in prose. */

import type { GameIdentity, Reply } from "../core/game.ts";
import type { Run } from "../play/run.ts";

export interface User {
  id: string;
  name: string;
}

export interface Grant {
  user: User;
  /** Absent where it went into a cookie. */
  token?: string;
  /** ISO 8601, as are all dates here. */
  expires: string;
}

export interface GameEntry {
  /** As in the game's saves. */
  key: string;
  /** Only of a story with no ifid: a hash of its text, since any other story may have the same title for a key. */
  fingerprint?: string;
  /** Keys that the story had before it was given its ifid. Saves, bookmarks and runs sent under one are taken. */
  formerKeys?: string[];
  /** Short, for an address. */
  name: string;
  kind: "story" | "dungeon" | "maze";
  title: string;
  author?: string;
  /** A line about the game or, for a story, how it opens. */
  blurb: string;
  /** One board for each. A story has just the empty one. */
  difficulties: string[];
}

export interface BoardName {
  game: string;
  difficulty: string;
}

export interface Ticket extends BoardName {
  seed: number;
  started: string;
  /** More than 0 for a daily maze that was begun before. */
  elapsedMs: number;
}

export interface Submission extends BoardName, Pick<Run, "seed" | "commands" | "resumedAt" | "ranked"> {
  /** What the player saw. Both are checked against the replay. */
  score?: number;
  turns?: number;
}

export interface Result {
  run: string;
  won: boolean;
  score: number;
  turns: number;
  date: string;
}

export interface Verdict extends Result {
  ranked: boolean;
  /** Whether the run had been counted before, in which case this is what it was counted as. */
  repeated: boolean;
  /** Where the user's best run stands on the all-time board. Null if off the board, or too far down to count. */
  place: number | null;
}

export interface BoardRow extends Result {
  place: number;
  user: string;
}

export interface Leaderboard extends BoardName {
  /** A UTC day, or null for all time. */
  day: string | null;
  rows: BoardRow[];
}

export interface StoredSave {
  id: string;
  text: string;
}

export interface SaveSummary {
  id: string;
  game: string;
  title: string;
  name: string;
  turns: number;
  date: string;
  bytes: number;
}

/** How far one sitting, in one tab or terminal, had got. */
export interface Mark {
  sitting: string;
  moves: number;
}

/** Where a user has left a game. */
export interface Bookmark {
  /** A save file. */
  text: string;
  /** The sittings that led here, oldest first. The last is the one that wrote it. */
  trail: Mark[];
}

export interface Failure {
  error: { code: string; message: string };
}

export function submissionOf({ key, difficulty = "" }: GameIdentity, { score, turns }: Reply, run: Run): Submission {
  const { seed, deeds, ranked } = run;
  const { commands, resumedAt } = deeds ? { commands: deeds, resumedAt: [] } : run;
  return { game: key, difficulty, seed, commands, resumedAt, ranked, score, turns };
}

export const UNRANKED_IN_WORDS = "This run is unranked, so the leaderboard stays as it is.";

export function verdictInWords({ ranked, repeated, score, place }: Verdict, sent: Submission): string {
  if (sent.ranked && !repeated && score === 0 && (sent.score ?? 0) > 0) {
    return "The server times a run until it arrives, and this one came after the limit, so it is not on the leaderboard.";
  }
  if (repeated && !ranked) return "Only a run's first ending counts, and this run's is not on the leaderboard.";
  if (repeated) return `This run was already counted, with a score of ${score}.`;
  if (!ranked) return UNRANKED_IN_WORDS;
  // Any timed run loses a few points on its way.
  const late = score < 0.95 * (sent.score ?? 0) ? `, not ${sent.score}, since it times a run until it arrives` : "";
  const standing = place === null ? "" : ` Your best is number ${place} on the leaderboard.`;
  return `The server scored this run ${score}${late}.${standing}`;
}
