import { join } from "node:path";
import type { Game } from "../core/game.ts";
import { bestFirst } from "../play/ranking.ts";
import { addJsonFile, jsonFilesIn, type RecordFormat, readRecord, recordText, type Warn } from "./files.ts";

/** One finished game. */
export interface Score extends Result {
  /** As in a save, for a story with no IFID. */
  likeness?: string[];
  /** Where that is not `game`: for a namesake, or a story that has had another key. */
  table?: string;
}

interface Result {
  game: string;
  title: string;
  /** Empty where the game has only one. */
  difficulty: string;
  profile: string;
  won: boolean;
  score: number;
  turns: number;
  /** ISO 8601. */
  date: string;
  run: string;
  seed: number;
  ranked: boolean;
}

const SCORE: RecordFormat<Result> = {
  kind: "score",
  fields: {
    game: "string",
    title: "string",
    difficulty: "string",
    profile: "string",
    won: "boolean",
    score: "number",
    turns: "number",
    date: "string",
    run: "string",
    seed: "number",
    ranked: "boolean",
  },
};

export interface Board {
  game: string;
  title: string;
  difficulty: string;
  /** Best first. */
  scores: Score[];
}

export function addScore(home: string, score: Score): void {
  addJsonFile(join(home, "scores"), score.title, recordText(SCORE, score));
}

export function readScores(home: string, warn: Warn): Score[] {
  return jsonFilesIn(join(home, "scores")).flatMap((file) => readRecord(SCORE, file, warn) ?? []);
}

/** A game's own scores, by the rule for its saves, as one table. */
export function scoresOf(game: Game, scores: Score[]): Score[] {
  const { key, title } = game.identity;
  return scores.filter((score) => owns(game, score)).map((score) => ({ ...score, game: key, title, table: key }));
}

/** Where a game's next score goes, so that a list of every table, which has no story to ask, can tell namesakes apart. */
export function tableFor(game: Game, scores: Score[]): string {
  const { key } = game.identity;
  const oldestFirst = scores.toSorted((one, other) => Date.parse(one.date) - Date.parse(other.date));
  const newest = new Map(oldestFirst.map((score) => [tableOf(score), score]));
  // Under another key, a score with no likeness may as well be a namesake's.
  const own = [...newest.values()].findLast((score) => (score.game === key || score.likeness) && owns(game, score));
  if (own) return tableOf(own);
  let table = key;
  for (let count = 1; newest.has(table); count++) table = `${key}~${count}`;
  return table;
}

const tableOf = ({ table, game }: Score): string => table ?? game;

function owns({ identity, lineage }: Game, { game: key, title, likeness }: Score): boolean {
  if (!lineage) return key === identity.key;
  const isWhole = Array.isArray(likeness) && likeness.every((mark) => typeof mark === "string");
  return lineage.owns({ game: { key, title, likeness: isWhole ? likeness : undefined }, state: null });
}

/** One board for each game and difficulty. A run that ended more than once stands on it once, at its best. */
export function boardsOf(scores: Score[]): Board[] {
  const boards = new Map<string, Board>();
  const seen = new Set<string>();
  for (const score of scores.toSorted(rankedFirst)) {
    if (seen.has(score.run)) continue;
    seen.add(score.run);
    const { game, title, difficulty } = score;
    const key = JSON.stringify([tableOf(score), difficulty]);
    const board = boards.get(key) ?? { game, title, difficulty, scores: [] };
    board.scores.push(score);
    boards.set(key, board);
  }
  return [...boards.values()].sort(
    (one, other) => one.title.localeCompare(other.title) || one.difficulty.localeCompare(other.difficulty),
  );
}

function rankedFirst(one: Score, other: Score): number {
  return Number(other.ranked) - Number(one.ranked) || bestFirst(one, other);
}
