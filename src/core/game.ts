import type { MetaMessage, MetaName } from "./meta.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type Status = "playing" | "won" | "lost";

/** What a game says and how it stands: one line of `clew play --json`. */
export interface Reply {
  /** Unwrapped, with no escape codes. A blank line separates paragraphs. */
  text: string;
  /** The same with its marks (see `styled.ts`), if the front end asked for them and it has any. */
  styled?: string;
  status: Status;
  score: number;
  turns: number;
  room: string;
  inventory: string[];
  /** Commands that make sense now. They give away no secret. */
  actions: string[];
}

/** A command about the game rather than in it, which the game hands back for the session to carry out. */
export interface MetaRequest {
  name: MetaName;
  /** What followed the word, as typed: the `castle` of `save castle`. */
  argument: string;
  /** The commands chained after it, not yet performed. */
  rest: string;
}

export interface Outcome {
  text: string;
  /** Whether there is now something to undo. */
  changed: boolean;
  meta?: MetaRequest;
  /** From a game that has `retrace`: lines that do the same again, however its grammar may grow. */
  deeds?: string[];
}

/** What was typed in a run. */
export interface TypedLines {
  /** What `Game.command` was given since the opening, less what was undone. */
  commands: string[];
  /** How many commands there were at each restore, where a game may forget such things as what "it" meant. */
  resumedAt: number[];
}

export interface GameIdentity {
  /** Names the game in saves and scores, and outlives the author's edits. Any text. */
  key: string;
  title: string;
  author?: string;
  /** Scores are compared within one difficulty. */
  difficulty?: string;
}

/** How a save names its game. */
export interface SavedGame {
  key: string;
  title: string;
  likeness?: string[];
}

/** Which saves are a game's own, where its key alone does not tell. */
export interface Lineage {
  /** Other keys that its saves may lie under. */
  formerKeys: string[];
  /** What a save must carry for `owns` to know it. */
  likeness(): string[] | undefined;
  owns(save: { game: SavedGame; state: Json }): boolean;
  /** Whether a save that it does not own could be from a draft that was since rewritten, or retitled. */
  mayOwn(game: SavedGame): boolean;
}

/** Every view has a `kind`, by which a front end picks how to draw it. */
export interface View {
  kind: string;
}

/** Thrown by `restore`, with a message for the player. The game is then as it was before. */
export class RestoreError extends Error {
  override name = "RestoreError";
}

export interface Checkpoint {
  (): void;
  /** Says that no earlier checkpoint will be used, so that the game can free what it kept for them. */
  forgetEarlier?(): void;
}

/**
 * A game is a pure function of its seed and its commands. Time is handed in, as milliseconds on any
 * clock that never runs backwards; games with no clock ignore it.
 */
export interface Game<V extends View = View> {
  readonly identity: GameIdentity;
  readonly lineage?: Lineage;
  readonly seed: number;

  /** Begins, or begins again, and returns the opening text. */
  start(seed: number, now: number): string;
  /** Performs a line up to its first meta command. It answers after the end too. */
  command(line: string, now: number): Outcome;
  /** How the game stands, around the given text. */
  reply(text: string): Reply;
  /** Where the player is, in words, at no cost: shown after undo and restore. */
  describe(now: number): string;
  view(now: number): V;
  /** The line with which `describe` names the place, for a front end to set off. */
  heading?(): string;

  /** Returns a function that brings the game back to this moment. A game with no undo leaves it out. */
  checkpoint?(): Checkpoint;
  snapshot(now: number): Json;
  /** Checks the whole snapshot before it changes anything. */
  restore(snapshot: unknown, now: number): void;
  /**
   * For a game whose grammar may grow: the deeds of lines that were recorded without them, or null if those lines no
   * longer lead from the opening to where the game now stands.
   */
  retrace?(typed: TypedLines): string[] | null;

  /** How to play, for HELP. */
  help(): string;
  /** Whole words that could come next or finish the last word of `line`. */
  complete?(line: string): string[];
  /** The game's own wording of a session's message, where it has one. */
  phrase?(key: MetaMessage, values: Record<string, string>): string;
  /** False once the game itself has given help that keeps a run off the score tables. */
  readonly ranked: boolean;
}
