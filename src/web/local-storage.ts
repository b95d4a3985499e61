/** Entries in `localStorage`. Each save and score has one of its own, so two tabs cannot lose one. Any call may throw. */

import { bestFirst } from "../play/ranking.ts";
import type { ScoreRow } from "./host.ts";

// Pages under file:// share one store, so entries go by the game's key and never by the page's address.
export const keyOf = (...parts: string[]): string => ["clew", ...parts].map(encodeURIComponent).join("/");

export function entriesUnder(...parts: string[]): { id: string; text: string }[] {
  const prefix = `${keyOf(...parts)}/`;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ id: decodeURIComponent(key.slice(prefix.length)), text: localStorage.getItem(key) ?? "" }));
}

/** The high scores of one game and difficulty. */
export class ScoreTable {
  readonly #path: string[];

  constructor(game: string, difficulty = "") {
    this.#path = ["score", game, difficulty];
  }

  rows(): ScoreRow[] {
    return entriesUnder(...this.#path)
      .flatMap(({ text }) => readRow(text))
      .sort(bestFirst);
  }

  /** A run that ends again from a save stands once, at its best. */
  add(row: ScoreRow): void {
    if (this.rows().some((earlier) => earlier.run === row.run && bestFirst(earlier, row) <= 0)) return;
    localStorage.setItem(keyOf(...this.#path, row.run), JSON.stringify({ version: 1, ...row }));
  }

  remove(run: string): void {
    localStorage.removeItem(keyOf(...this.#path, run));
  }
}

function readRow(text: string): ScoreRow[] {
  try {
    const { version, ...row } = JSON.parse(text);
    return version === 1 && [row.score, row.turns, Date.parse(row.date)].every(Number.isFinite) ? [row] : [];
  } catch {
    return [];
  }
}
