import { isSeed } from "../core/chance.ts";
import type { Json, SavedGame } from "../core/game.ts";
import type { Run } from "./run.ts";

/** In version 1 a run had no `deeds`. They are found when the save is restored. */
export const SAVE_VERSION = 2;
export const MAX_SAVE_BYTES = 50e6;

/** A saved game, the same on disk, in a browser and on a server. */
export interface SaveFile {
  clew: "save";
  version: 1 | typeof SAVE_VERSION;
  game: SavedGame;
  name: string;
  /** ISO 8601. */
  date: string;
  /** For lists of saves. The game itself reads only `state`. */
  score: number;
  turns: number;
  run: Run;
  state: Json;
}

export class SaveFileError extends Error {
  override name = "SaveFileError";

  constructor(readonly fault: "damaged" | "newer") {
    super(fault === "newer" ? "The save is from a newer version of Clew." : "The save is damaged.");
  }
}

export function writeSaveFile(save: SaveFile): string {
  return `${JSON.stringify(save)}\n`;
}

/** Checks all but `state`, which is the game's to check. It uses no schema library, to keep start-up quick. */
export function readSaveFile(text: string): SaveFile {
  let save: Partial<SaveFile> | null;
  try {
    save = JSON.parse(text.trim());
  } catch {
    throw new SaveFileError("damaged");
  }
  if (save?.clew !== "save") throw new SaveFileError("damaged");
  if (typeof save.version === "number" && save.version > SAVE_VERSION) throw new SaveFileError("newer");

  const { version, game, name, date, score, turns, run, state } = save;
  const whole =
    (version === 1 || version === SAVE_VERSION) &&
    [game?.key, game?.title, name, date, run?.id].every(isText) &&
    (game?.likeness === undefined || (Array.isArray(game.likeness) && game.likeness.every(isText))) &&
    [score, turns, Date.parse(date ?? "")].every(Number.isFinite) &&
    isSeed(run?.seed) &&
    typeof run?.ranked === "boolean" &&
    areLines(run.commands) &&
    (run.deeds === undefined || areLines(run.deeds)) &&
    Array.isArray(run.resumedAt) &&
    run.resumedAt.every(Number.isInteger) &&
    state !== undefined;
  if (!whole) throw new SaveFileError("damaged");
  return save as SaveFile;
}

const isText = (value: unknown) => typeof value === "string";
const areLines = (value: unknown) => Array.isArray(value) && value.every(isText);
