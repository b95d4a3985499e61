import type { Checkpoint, Game } from "../core/game.ts";
import type { Run } from "./run.ts";

export const UNDO_LEVELS = 1000;

/** Moments past the limit are dropped this many at a time, which is far cheaper than one on every turn. */
const SLACK = 50;

/** The moments that UNDO can return to, as an aid sees them. */
export interface Past {
  /** How many undos back it can look. */
  readonly depth: number;
  /** Calls `read` with the game as it was from 1 to `depth` undos ago, then returns it to the present. */
  visit<T>(undos: number, read: () => T): T;
  /** What `read` finds one undo ago, two undos ago and so on, for the cost of one visit. */
  each<T>(read: () => T): T[];
}

/** A class, since V8 would learn to put a literal among its long-lived objects, and collect these far too late. */
class Moment {
  constructor(
    public bringBack: Checkpoint,
    /** How many commands and deeds the run had by then. */
    readonly commands: number,
    readonly deeds: number,
  ) {}
}

/** The newest moments of a run, oldest first. */
export class History {
  #moments: Moment[] = [];

  push(bringBack: Checkpoint, { commands, deeds }: Run): void {
    const count = this.#moments.push(new Moment(bringBack, commands.length, deeds?.length ?? 0));
    if (count === 1 || count > UNDO_LEVELS + SLACK) this.#dropOldest();
  }

  pop(): Moment | undefined {
    this.#dropOldest();
    return this.#moments.pop();
  }

  clear(): void {
    this.#moments = [];
  }

  /** A checkpoint only leads back, so the way forward again is to repeat the run's commands. */
  past(game: Game, commands: string[], now: number): Past {
    this.#dropOldest();
    const visit = <T>(undos: number, read: () => T): T => {
      if (!(undos >= 1 && undos <= this.#moments.length))
        throw new RangeError(`There is no moment ${undos} undos ago.`);
      const passed = this.#moments.slice(-undos);
      passed[0].bringBack();
      try {
        return read();
      } finally {
        passed[0].bringBack();
        for (const [index, moment] of passed.entries()) {
          moment.bringBack = game.checkpoint?.() ?? moment.bringBack;
          for (const line of commands.slice(moment.commands, passed[index + 1]?.commands)) game.command(line, now);
        }
      }
    };
    const each = <T>(read: () => T): T[] => {
      const found = this.#moments.toReversed().map((moment) => {
        moment.bringBack();
        return read();
      });
      // A visit ends by coming back to the present.
      return found.length === 0 ? found : visit(found.length, () => found);
    };
    return { depth: this.#moments.length, visit, each };
  }

  #dropOldest(): void {
    this.#moments = this.#moments.slice(-UNDO_LEVELS);
    this.#moments[0]?.bringBack.forgetEarlier?.();
  }
}
