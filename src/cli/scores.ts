import { fold } from "../core/fold.ts";
import { homeFolder } from "../storage/files.ts";
import { profileKey } from "../storage/profiles.ts";
import { boardsOf, readScores, type Score, scoresOf } from "../storage/scores.ts";
import { CliError } from "./errors.ts";
import { gridGameNamed, openStoryGame } from "./games.ts";
import type { Wanted } from "./online/boards.ts";
import { loginOf } from "./online/login-file.ts";
import { out, warn } from "./output.ts";
import { adventurerOf } from "./play/adventurer.ts";
import { bundledStory, isFile } from "./stories.ts";
import { type Column, localDay, printTable } from "./table.ts";

interface ScoresOptions {
  difficulty?: string;
  profile?: string;
  top: number;
  unranked?: boolean;
  online?: boolean;
  local?: boolean;
  today?: boolean;
  json?: boolean;
}

interface Found {
  key: string;
  /** Where the story itself is at hand. */
  title?: string;
  /** Puts the game's scores under its key, whatever key they were recorded under. */
  own(scores: Score[]): Score[];
}

type Row = Pick<Score, "profile" | "score" | "turns" | "won" | "ranked" | "date">;

const COLUMNS: Column[] = [
  { heading: "", align: "right" },
  { heading: "Player" },
  { heading: "Score", align: "right" },
  { heading: "Turns", align: "right" },
  { heading: "Result" },
  { heading: "Date" },
];

/** This computer's tables, then those of the server that the player is logged in to. */
export async function showScores(game: string | undefined, options: ScoresOptions): Promise<void> {
  const { profile, top, online, today } = options;
  const found = game === undefined ? undefined : await find(game, options);
  const asked = options.difficulty && fold(options.difficulty);
  const isWanted: Wanted = (game, difficulty) =>
    (!found || game === found.key) &&
    (!asked || difficulty === asked || (asked === "daily" && /^daily/.test(difficulty)));

  if (!online) showLocal(isWanted, found, options);
  if (!online && (options.local || options.json || profile)) return;
  const login = loginOf(profile);
  if (!login) {
    if (online) throw new CliError('You are not logged in to a server. "clew login URL" does that.');
    return;
  }
  const { fetchBoards } = await import("./online/boards.ts");
  try {
    const boards = await fetchBoards(login, isWanted, { limit: top, today });
    if (options.json) return out.json(boards);
    out.print(`${online ? "" : "\n"}${today ? "Today" : "All time"} at ${login.server}`, ["bold", "cyan"]);
    if (boards.length === 0) out.print("No scores yet.");
    for (const { title, difficulty, rows } of boards) {
      out.print();
      printBoard(
        title,
        difficulty,
        rows.map((row) => ({ ...row, profile: row.user, ranked: true })),
      );
    }
  } catch (error) {
    if (online || !(error instanceof CliError)) throw error;
    warn(error.message);
  }
}

async function find(name: string, { local, profile }: ScoresOptions): Promise<Found> {
  const gridGame = gridGameNamed(name);
  if (gridGame) return { key: gridGame, own: (scores) => scores };
  const login = local || isFile(name) || bundledStory(name) ? undefined : loginOf(profile);
  const hosted = login && (await (await import("./online/boards.ts")).gameOnServer(login, name));
  if (hosted) {
    const { key, formerKeys = [] } = hosted;
    return {
      key,
      own: (scores) => scores.map((score) => (formerKeys.includes(score.game) ? { ...score, game: key } : score)),
    };
  }
  const story = await openStoryGame(name);
  return { ...story.identity, own: (scores) => scoresOf(story, scores) };
}

function showLocal(isWanted: Wanted, found: Found | undefined, options: ScoresOptions): void {
  const { profile, top } = options;
  const all = readScores(homeFolder(), warn);
  const own = found?.own(all) ?? all;
  const wanted = own.filter(
    (score) =>
      isWanted(score.game, score.difficulty) && (!profile || profileKey(score.profile) === profileKey(profile)),
  );
  const shown = wanted.filter(({ ranked }) => ranked || options.unranked);
  const boards = boardsOf(shown).map((board) => ({ ...board, scores: board.scores.slice(0, top) }));
  if (options.json) {
    const plain = ({ likeness: _likeness, table: _table, ...score }: Score) => score;
    out.json(boards.map((board) => ({ ...board, scores: board.scores.map(plain) })));
    return;
  }

  if (boards.length === 0) out.print("No scores yet.");
  for (const [index, board] of boards.entries()) {
    if (index > 0) out.print();
    printBoard(board.title, board.difficulty, board.scores);
  }
  if (shown.length < wanted.length)
    out.print('\nUnranked runs are left out: "clew scores --unranked" has them.', "dim");
  const ownRuns = new Set(own.map(({ run }) => run));
  if (all.some(({ title, run }) => title === found?.title && !ownRuns.has(run))) {
    out.print(
      '\nAnother story of this title, or a very different draft, has scores too: "clew scores" has them.',
      "dim",
    );
  }
}

function printBoard(title: string, difficulty: string, scores: Row[]): void {
  out.print(difficulty === "" ? title : `${title}: ${difficulty}`, "bold");
  const rows = scores.map(rowOf);
  if (!scores.some(adventurerOf)) printTable(COLUMNS, rows);
  else {
    const named = rows.map((row, index) => row.toSpliced(1, 0, adventurerOf(scores[index]) ?? ""));
    printTable(COLUMNS.toSpliced(1, 0, { heading: "Adventurer" }), named);
  }
}

function rowOf({ profile, score, turns, won, ranked, date }: Row, index: number): string[] {
  return [ranked ? `${index + 1}` : "-", profile, `${score}`, `${turns}`, won ? "won" : "lost", localDay(date)];
}
