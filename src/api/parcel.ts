import { standingIn } from "./bookmark.ts";
import type { Bookmark, GameEntry, Mark, Submission } from "./protocol.ts";

export interface BookmarkContents {
  bookmark: Bookmark;
  /** The server's bookmark as the device last saw it. What was played after that is the newer. */
  knew?: Mark;
}

type Contents =
  | { save: string }
  | { removeSave: string }
  /** By its text, for a page: without HTTPS it cannot work out a save's id. */
  | { removeText: string }
  | { run: Submission }
  | BookmarkContents;

export interface Label {
  game: string;
  /** Of a terminal's file of a story with no ifid. Null where the parcel is for whichever story has the title. */
  fingerprint?: string | null;
}

/** Whether a server offers the game that a parcel is for. */
export const hasGameOf = ({ game }: Label, games: GameEntry[]): boolean =>
  games.some(({ key, formerKeys }) => key === game || formerKeys?.includes(game));

/** One thing for a server. */
export type Parcel = Label & Contents;

const VERSION = 3;

export const writeParcel = (parcel: Parcel): string => JSON.stringify({ clew: "parcel", version: VERSION, ...parcel });

/** Undefined for a text that is damaged, or from a newer version. */
export function readParcel(text: string): Parcel | undefined {
  try {
    const { clew, version, ...parcel } = JSON.parse(text);
    // In version 1 a page kept runs alone, with no label, and a terminal knew no fingerprints.
    if (version === 1) return { ...parcel, game: parcel.game ?? parcel.run.game, fingerprint: null };
    return clew === "parcel" && [2, VERSION].includes(version) ? parcel : undefined;
  } catch {
    return undefined;
  }
}

/** To begin a sentence about a parcel that the server has not taken. */
export function failureOf(parcel: Parcel): string {
  if ("run" in parcel) return "The server did not count the run.";
  if ("bookmark" in parcel) return "Your place in the game is on this computer only.";
  if ("save" in parcel) return `The save "${standingIn(parcel.save)?.name ?? ""}" is on this computer only.`;
  return "A deleted save is still on the server.";
}
