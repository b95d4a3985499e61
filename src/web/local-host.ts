import { freshSeed } from "../core/chance.ts";
import type { Host, Progress, ScoreRow } from "./host.ts";
import { entriesUnder, keyOf, ScoreTable } from "./local-storage.ts";
import { LOCAL_TRANSCRIPTS } from "./local-transcripts.ts";

const TABLE_LENGTH = 10;

/** Keeps everything in this browser. */
export const LOCAL_HOST = {
  saves: {
    list: (game) => entriesUnder("save", game),
    add(game, text) {
      const id = `${Date.now()}-${freshSeed()}`;
      localStorage.setItem(keyOf("save", game, id), text);
      return id;
    },
    remove: (game, id) => localStorage.removeItem(keyOf("save", game, id)),
  },
  bookmarks: {
    read: (game) => localStorage.getItem(keyOf("bookmark", game)),
    write: (game, text) => localStorage.setItem(keyOf("bookmark", game), text),
  },
  ...localRecords(),
  scores: ({ key, difficulty }) => new ScoreTable(key, difficulty).rows().slice(0, TABLE_LENGTH),
  onFinish: recordScore,
} satisfies Host;

/** The notes and transcripts of one of this browser's players, or of whoever has no account. */
export function localRecords(player = ""): Required<Pick<Host, "notes" | "transcripts">> {
  return {
    notes: {
      read: (game, name) => localStorage.getItem(keyOf("note", player, game, name)),
      write: (game, name, text) => localStorage.setItem(keyOf("note", player, game, name), text),
    },
    transcripts: {
      read: (game) => LOCAL_TRANSCRIPTS.read(keyOf(player, game)),
      append: (game, text) => LOCAL_TRANSCRIPTS.append(keyOf(player, game), text),
    },
  };
}

export function rowOf({ reply: { score, turns, status }, run }: Progress): ScoreRow {
  return { run: run.id, score, turns, won: status === "won", date: new Date().toISOString() };
}

function recordScore(ending: Progress): string | undefined {
  const { game, reply, run } = ending;
  if (game.difficulty === undefined || reply.score <= 0) return undefined;
  if (!run.ranked) return "This run is unranked, so the high scores stay as they are.";
  try {
    new ScoreTable(game.key, game.difficulty).add(rowOf(ending));
    return undefined;
  } catch {
    return "This browser is not keeping scores for this page.";
  }
}
