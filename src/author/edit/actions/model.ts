/** A custom action or an ending, as a form can show it. Rooms, things and variables stand in it by their ids. */

import type { Prose } from "../prose.ts";

export interface Action {
  trigger: Trigger;
  /** The only room where it works. Not for `arrive` and `turn`. */
  room?: string;
  /** All must hold. */
  conditions: Condition[];
  /** They run in order. */
  effects: Effect[];
  once?: boolean;
  /** What the player reads when a condition fails, or when `once` is spent. */
  otherwise?: Prose;
  /** The command then does what it usually does. Only for `on`. */
  continues?: boolean;
}

export type Trigger =
  /** `on` answers the command; `after` follows one that the library has carried out. */
  | ({ kind: "on" | "after" } & Command)
  | { kind: "arrive"; room: string }
  /** At the end of every turn. */
  | { kind: "turn" };

/** "give COIN to FERRYMAN". The things must be in sight. */
export interface Command {
  verb: string;
  thing?: string;
  /** The words after `thing`. */
  link?: string;
  second?: string;
}

export type Condition = { not?: boolean } & (
  | { kind: "has" | "sees"; thing: string }
  /** `what` may be `player`, and `where` may be `player` or `nowhere`. */
  | { kind: "in"; what: string; where: string }
  | { kind: "visited"; room: string }
  /** A variable, or a thing's own: `gate.locked`. */
  | { kind: "flag"; flag: string }
  /** `counter` may be `score`. */
  | { kind: "atLeast"; counter: string; amount: number }
);

export type Effect =
  | { kind: "say" | "win" | "lose"; text: Prose }
  /** To give a thing, move it to `player`; to go somewhere, move `player`. */
  | { kind: "move"; what: string; to: string }
  /** Unlocks (`gate.locked`), opens (`gate.open`), or reveals a hidden exit by its flag. */
  | { kind: "set"; flag: string; value: boolean }
  | { kind: "add"; counter: string; amount: number }
  | { kind: "score"; points: number }
  /** As if the player had typed it. */
  | ({ kind: "run" } & Command);

/** What an action says while it has no effects. */
export const IDLE_TEXT = "Nothing happens.";

/** Of an effect, or of a site in the compiled story. */
export const endsGame = ({ kind }: { kind: string }): boolean => kind === "win" || kind === "lose";
