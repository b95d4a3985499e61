/** Which of two bookmarks is the newer follows from how each came about. No clock is asked, since any may be wrong. */

import { freshSeed } from "../core/chance.ts";
import { readSaveFile, type SaveFile } from "../play/save-file.ts";
import { AUTOSAVE } from "../play/slots.ts";
import type { Bookmark, Mark } from "./protocol.ts";

export const LONGEST_TRAIL = 50;

/** What a bookmark's text has beyond a save file. */
interface Standing {
  ended?: boolean;
  /** The player has a save of this very moment, or had one and deleted it. */
  saved?: boolean;
}

export const headOf = ({ trail }: Bookmark): Mark => trail[trail.length - 1];

export const hasPassed = (trail: Mark[], { sitting, moves }: Mark): boolean =>
  trail.some((mark) => mark.sitting === sitting && mark.moves >= moves);

/** Whether `later` was played on from `earlier`, or is the same. */
export const follows = (later: Bookmark, earlier: Bookmark): boolean => hasPassed(later.trail, headOf(earlier));

/** One spell of play in one tab or terminal. */
export class Sitting {
  readonly #id = [freshSeed(), freshSeed()].map((part) => part.toString(36)).join("-");
  #moves = 0;

  /** `from` is the trail of the bookmark that it goes on from. */
  constructor(private readonly from: Mark[] = []) {}

  move(text: string): Bookmark {
    return { text, trail: [...this.from, { sitting: this.#id, moves: ++this.#moves }].slice(-LONGEST_TRAIL) };
  }
}

/** The same bookmark, as one that a server will take in place of `rival`. */
export function overtaking({ text, trail }: Bookmark, rival: Bookmark): Bookmark {
  return { text, trail: trail.toSpliced(-1, 0, headOf(rival)).slice(-LONGEST_TRAIL) };
}

/** Undefined for a text that this version cannot read. */
export function standingIn(text: string): (SaveFile & Standing) | undefined {
  try {
    return readSaveFile(text);
  } catch {
    return undefined;
  }
}

export function withStanding(saveFile: string, standing: Standing): string {
  return JSON.stringify({ ...JSON.parse(saveFile), ...standing });
}

/** Equal for two texts with no play between them. A game that is only opened has the empty one. */
export function momentOf(text: string): string {
  const save = standingIn(text);
  if (!save || (save.turns === 0 && !save.ended)) return "";
  // A maze's clock runs on with nobody playing.
  return JSON.stringify([save.run.id, save.run.ranked, save.state], (key, value) => (key === "elapsedMs" ? 0 : value));
}

/** For two games of which neither was played on from the other. */
export function isFurther(text: string, rivalText: string): boolean {
  const [one, rival] = [standingIn(text), standingIn(rivalText)];
  if (!one || !rival) return !rival;
  if (one.run.id === rival.run.id && Boolean(one.ended) !== Boolean(rival.ended)) return Boolean(one.ended);
  return one.turns > rival.turns;
}

/** A bookmark's game as an autosave, unless it is over, not begun, or among the `saves` already. */
export function autosaveOf(text: string, saves: string[]): SaveFile | undefined {
  const standing = standingIn(text);
  if (!standing || standing.ended || standing.saved || standing.turns === 0) return undefined;
  if (saves.map(momentOf).includes(momentOf(text))) return undefined;
  const { clew, version, game, date, score, turns, run, state } = standing;
  return { clew, version, game, name: AUTOSAVE, date, score, turns, run, state };
}
