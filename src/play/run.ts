import { freshSeed } from "../core/chance.ts";

/** One attempt at a game, from its opening on. It lives through saves. */
export interface Run {
  /** Tells attempts apart, so that an ending reached again from a save counts once. */
  id: string;
  seed: number;
  /** What `Game.command` was given since the opening, less what was undone. */
  commands: string[];
  /** How many commands there were at each restore, where a game may forget such things as what "it" meant. */
  resumedAt: number[];
  /** False after a hint, an undo, or any help from the game itself. */
  ranked: boolean;
}

/** A run with more typing than this is no longer recorded, and so is unranked. */
export const MAX_RECORDED_CHARACTERS = 1_000_000;

export function newRun(seed: number): Run {
  const id = [freshSeed(), freshSeed()].map((part) => part.toString(16).padStart(8, "0")).join("");
  return { id, seed, commands: [], resumedAt: [], ranked: true };
}
