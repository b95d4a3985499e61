import { list } from "../../core/words.ts";
import type { Size } from "../grid/grid.ts";

interface Level extends Size {
  seconds: number;
  weight: number;
  /** The shortest and longest solution allowed, so that every maze can be keyed in and scores compare fairly. */
  steps: readonly [number, number];
}

/** The largest of them fills an 80×24 terminal. */
export const MAZE_LEVELS = {
  easy: { width: 9, height: 6, seconds: 20, weight: 1, steps: [23, 31] },
  medium: { width: 14, height: 8, seconds: 30, weight: 2, steps: [48, 58] },
  hard: { width: 19, height: 10, seconds: 40, weight: 3, steps: [79, 93] },
} as const satisfies Record<string, Level>;

export type MazeLevel = keyof typeof MAZE_LEVELS;

export const TIMERS = ["standard", "relaxed", "off"] as const;

export type Timer = (typeof TIMERS)[number];

const MAX_MAZE_SIDE = 1000;

/** The relaxed timer runs this many times as long. */
const RELAXATION = 15;
const CUSTOM_MS_PER_STEP = 600;
const CUSTOM_LEAST_MS = 20_000;
const TIMER_SUFFIX: Record<Timer, string> = { standard: "", relaxed: "-relaxed", off: "-untimed" };

/** Give at most one of `difficulty`, `size` and `daily`. */
export interface MazeOptions {
  difficulty?: MazeLevel;
  size?: Size;
  /** A day, as YYYY-MM-DD. Its maze is the same for everyone, whatever the seed. */
  daily?: string;
  timer?: Timer;
}

/** The UTC day of a moment, as the daily maze names it. */
export function dayOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

/** The same choice of maze, made at another moment: a daily maze is then that day's. */
export function onDayOf(epochMs: number, options: MazeOptions): MazeOptions {
  return options.daily ? { ...options, daily: dayOf(epochMs) } : options;
}

/** What kind of maze is played, how long it may take and what it scores. */
export class MazeRules {
  /** Without its timer: `easy`, `daily` or `custom`, say. */
  readonly kind: MazeLevel | "daily" | "custom";
  readonly size: Size;
  readonly timer: Timer;
  readonly daily?: string;
  readonly #level?: Level;

  /** Throws a RangeError, worded for the player. */
  constructor({ difficulty, size, daily, timer = "standard" }: MazeOptions = {}) {
    if ([difficulty, size, daily].filter((choice) => choice !== undefined).length > 1) {
      throw new RangeError("Choose just one of a difficulty, a size and the daily maze.");
    }
    if (difficulty !== undefined && !Object.hasOwn(MAZE_LEVELS, difficulty)) {
      throw new RangeError(`The maze's difficulty is ${list(Object.keys(MAZE_LEVELS), "or")}.`);
    }
    if (!TIMERS.includes(timer)) throw new RangeError(`The maze's timer is ${list(TIMERS, "or")}.`);
    if (size && ![size.width, size.height].every(isFitSide)) {
      throw new RangeError(`A maze is from 2 to ${MAX_MAZE_SIDE} cells each way, not ${size.width}x${size.height}.`);
    }
    if (daily !== undefined && !isDay(daily)) throw new RangeError("A daily maze's day is a date, as YYYY-MM-DD.");

    const level = MAZE_LEVELS[daily ? "medium" : (difficulty ?? "easy")];
    const { width, height } = size ?? level;
    this.kind = size ? "custom" : daily ? "daily" : (difficulty ?? "easy");
    this.size = { width, height };
    this.timer = timer;
    this.daily = daily;
    this.#level = size ? undefined : level;
  }

  /** The options behind a score table's name, or undefined if no table has that name. */
  static optionsFor(difficulty: string): MazeOptions | undefined {
    const [, level, daily, suffix = ""] =
      /^(?:(easy|medium|hard)|daily-([\d-]{10}))(-relaxed|-untimed)?$/.exec(difficulty) ?? [];
    const timer = TIMERS.find((each) => TIMER_SUFFIX[each] === suffix);
    if (level) return { difficulty: level as MazeLevel, timer };
    return daily && isDay(daily) ? { daily, timer } : undefined;
  }

  get options(): MazeOptions {
    const { kind, timer } = this;
    if (kind === "custom") return { size: { ...this.size }, timer };
    return kind === "daily" ? { daily: this.daily, timer } : { difficulty: kind, timer };
  }

  /** Names the score table: `hard`, `easy-relaxed`, `daily-2030-01-31-untimed`. */
  get difficulty(): string {
    return (this.daily ? `daily-${this.daily}` : this.kind) + TIMER_SUFFIX[this.timer];
  }

  seedFor(seed: number): number {
    return this.daily ? Number(this.daily.replaceAll("-", "")) : seed;
  }

  allows(steps: number): boolean {
    return !this.#level || (steps >= this.#level.steps[0] && steps <= this.#level.steps[1]);
  }

  /** For a maze whose solution has this many steps. Null with the timer off. */
  limitMs(steps: number): number | null {
    if (this.timer === "off") return null;
    const standard = this.#level
      ? this.#level.seconds * 1000
      : Math.max(CUSTOM_LEAST_MS, Math.ceil((steps * CUSTOM_MS_PER_STEP) / 1000) * 1000);
    return standard * this.#slowness;
  }

  /** For reaching the goal unaided. With no clock to beat, it is wasted moves that cost points. */
  score(run: { steps: number; moves: number; elapsedMs: number }): number {
    const weight = this.#level?.weight ?? 1;
    const limit = this.limitMs(run.steps);
    if (limit === null) return Math.ceil((1000 * weight * run.steps) / run.moves);
    return Math.max(0, Math.ceil(((limit - run.elapsedMs) * weight) / (10 * this.#slowness)));
  }

  get #slowness(): number {
    return this.timer === "relaxed" ? RELAXATION : 1;
  }
}

function isFitSide(cells: number): boolean {
  return Number.isInteger(cells) && cells >= 2 && cells <= MAX_MAZE_SIDE;
}

function isDay(text: string): boolean {
  const moment = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(moment) && dayOf(moment) === text;
}
