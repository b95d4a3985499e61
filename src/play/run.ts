import { freshSeed } from "../core/chance.ts";
import type { TypedLines } from "../core/game.ts";

/** One attempt at a game, from its opening on. It lives through saves. */
export interface Run extends TypedLines {
  /** Tells attempts apart, so that an ending reached again from a save counts once. */
  id: string;
  seed: number;
  /** A story's run is replayed from these, since a later parser may act on a command that this one refused. */
  deeds?: string[];
  /** False after a hint, an undo, or any help from the game itself. */
  ranked: boolean;
}

/** A seed, alone or with the time that a server's clock has already counted against it. */
export type Start = number | { seed: number; elapsedMs: number };

/** A run whose commands or deeds are longer than this is no longer recorded, and so is unranked. */
export const MAX_RECORDED_CHARACTERS = 1_000_000;

export function newRun(seed: number): Run {
  const id = [freshSeed(), freshSeed()].map((part) => part.toString(16).padStart(8, "0")).join("");
  return { id, seed, commands: [], resumedAt: [], ranked: true };
}
