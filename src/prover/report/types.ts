import type { Diagnostic } from "../../story/diagnostics.ts";
import type { FilePosition } from "../../story/parts.ts";

/** Its position is that of the rule, exit or thing responsible. */
export interface DeadEnd extends FilePosition {
  /** From the start of the game. The last is the point of no return. */
  commands: string[];
  /** The seed to replay them under. Null if they need luck that no seed was found to give. */
  seed: number | null;
  /** The move, and what was lost by it. */
  message: string;
  /** The ids of the rooms on the way. */
  rooms: string[];
  /** Set if the player is stranded by a count that runs down as turns pass: the timer's id, or the variable's. */
  clock?: string;
}

/** A move that was shown neither to be safe nor to be fatal. */
export interface OpenMove extends FilePosition {
  message: string;
}

export interface Unreached extends FilePosition {
  kind: "ending" | "room" | "thing" | "rule";
  /** A room's or thing's id, or how a rule begins. */
  name: string;
  /** False where the search was cut short: it was only not found. */
  proved: boolean;
}

/** All that the prover found out, as plain JSON. */
export interface Proof {
  /** Faults that show only in play: rules that set each other off without end. */
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** Null is undecided. */
  winnable: boolean | null;
  /** Whether seeds make any difference. */
  usesChance: boolean;
  /** The walkthrough's seed. */
  seed: number | null;
  walkthrough: string[] | null;
  deadEnds: DeadEnd[];
  open: OpenMove[];
  /** How many of the moves that can't be undone never do harm. */
  safeMoves: number;
  /** Winning is decided and no move is open, so every dead end comes from a listed cause. */
  complete: boolean;
  unreached: Unreached[];
  /** The most points with which the story can be won; at least that, unless `proved`. Null without points or a win. */
  bestScore: { score: number; outOf: number; proved: boolean } | null;
  /** For each losing timer that runs during the walkthrough, and each clock that a dead end names. */
  timers: { id: string; turnsToSpare: number }[];
  /** The findings in an author's words, the verdict first. Dead ends and warnings are only counted. */
  summary: string[];
}

/** A proof that claims nothing yet. */
export const blankProof = (): Proof => ({
  errors: [],
  warnings: [],
  winnable: null,
  usesChance: false,
  complete: false,
  seed: null,
  walkthrough: null,
  deadEnds: [],
  open: [],
  safeMoves: 0,
  unreached: [],
  bestScore: null,
  timers: [],
  summary: [],
});
