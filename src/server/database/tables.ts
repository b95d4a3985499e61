import type { Kysely } from "kysely";

/** Times are milliseconds since 1970. */
export interface Tables {
  schema_version: { version: number };
  users: {
    id: string;
    name: string;
    /** The name without case or accents. */
    name_key: string;
    password_hash: string;
    created_at: number;
  };
  tokens: { hash: string; user_id: string; expires_at: number };
  /** Where each user has logged in from. */
  addresses: { user_id: string; hash: string; expires_at: number };
  /** Counts for rate limits. */
  tallies: { key: string; count: number; ends_at: number };
  /** Every game that has been offered, since the host's commands do not have the stories. */
  games: { key: string; title: string };
  runs: RunRow;
  /** Each user's best run on each board, so that reading a board costs the same however many runs there are. */
  bests: {
    game: string;
    difficulty: string;
    /** A UTC day, or empty for all time. */
    day: string;
    user_id: string;
    run_id: string;
    sort_key: number;
    finished_at: number;
  };
  saves: { user_id: string; id: string; game: string; seed: number; bytes: number; text: string; stored_at: number };
  /** `trail` is JSON. */
  bookmarks: { user_id: string; game: string; seed: number; text: string; trail: string };
}

export interface RunRow {
  id: string;
  user_id: string;
  game: string;
  difficulty: string;
  seed: number;
  /** Tells one text of a story from the next. */
  edition: string;
  started_at: number;
  /** Until it is set, the fields below are 0. */
  finished_at: number | null;
  won: Flag;
  ranked: Flag;
  score: number;
  turns: number;
}

/** SQLite has no booleans, and its driver aborts the process at one. */
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

export type Db = Kysely<Tables>;
