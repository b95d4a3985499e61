import type { GameIdentity, Reply } from "../core/game.ts";
import type { Run, Start } from "../play/run.ts";

type Soon<T> = T | Promise<T>;

/** What a player needs from the page around it. With `{}` it plays, and keeps its saves in memory. */
export interface Host {
  /** Used at every start, or asked at every start. Without it, each start draws its own. */
  seed?: number | ((game: GameIdentity) => Soon<Start>);
  /** Lines that are played as soon as a story opens, in place of its bookmark. */
  replay?: readonly string[];
  saves?: Shelf;
  bookmarks?: Bookmarks;
  notes?: Notes;
  transcripts?: Transcripts;
  /** The best ranked scores of a game and difficulty, best first. */
  scores?(game: GameIdentity): Soon<ScoreRow[]>;
  /** Hears of each start, line and restore, and once of a whole replay. */
  onChange?(progress: Progress): void;
  /** Hears of each ending that is played. Text that it returns, or an error's message, is shown under the ending. */
  onFinish?(progress: Progress): Soon<string | undefined>;
}

export interface Progress {
  game: GameIdentity;
  reply: Reply;
  /** The seed and the commands. `ranked` is false if help was used. */
  run: Run;
}

/** Holds save files, by the key of their game. Any method may fail. */
export interface Shelf {
  list(game: string): Soon<{ id: string; text: string }[]>;
  /** Returns the new save's id. It is also called as the page closes, so a remote shelf should use `keepalive`. */
  add(game: string, text: string, name: string): Soon<string>;
  remove(game: string, id: string): Soon<void>;
}

/** Holds one text for each game: the game as it stands, rewritten after every move. Any method may fail. */
export interface Bookmarks {
  read(game: string): Soon<string | null>;
  write(game: string, text: string): Soon<void>;
}

/** Holds short texts by name, for every tab of a game on this device. Any method may throw. */
export interface Notes {
  read(game: string, name: string): string | null;
  write(game: string, name: string, text: string): void;
}

/** Holds one text for each story, which only grows. Any method may fail. */
export interface Transcripts {
  read(game: string): Soon<string>;
  append(game: string, text: string): Soon<void>;
}

export interface ScoreRow {
  /** The id of the run, by which the player's own row is marked. */
  run: string;
  /** Where several players share the table. */
  player?: string;
  score: number;
  turns: number;
  won: boolean;
  /** ISO 8601. */
  date: string;
}
