import type { Game, Outcome } from "../core/game.ts";
import { History, type Past } from "./history.ts";
import { MAX_RECORDED_CHARACTERS, newRun, type Run, type Start } from "./run.ts";
import { SAVE_VERSION, type SaveFile } from "./save-file.ts";

export interface Clock {
  /** Milliseconds on a clock that never runs backwards. */
  now(): number;
  date(): Date;
}

/** A game together with how it came to be where it is. Every change to the game goes through here. */
export class Playthrough {
  /** Whether the game has moved since it was started, saved or restored. */
  unsaved = false;
  /** Rises whenever the game changes. */
  revision = 0;
  readonly #history = new History();
  #run: Run = newRun(0);
  #recorded = 0;
  #lineIsUndoable = false;

  constructor(
    readonly game: Game,
    readonly clock: Clock,
  ) {}

  /** A copy, as it stands. */
  get run(): Run {
    const { commands, deeds } = this.#run;
    return { ...this.#run, commands: [...commands], ...(deeds && { deeds: [...deeds] }), ranked: this.ranked };
  }

  get runId(): string {
    return this.#run.id;
  }

  get ranked(): boolean {
    return this.#run.ranked && this.game.ranked;
  }

  get past(): Past {
    const past = this.#history.past(this.game, this.#run.commands, this.clock.now());
    return this.#recorded > MAX_RECORDED_CHARACTERS ? { ...past, depth: 0, each: () => [] } : past;
  }

  unrank(): void {
    this.#run.ranked = false;
  }

  start(start: Start): string {
    const { seed, elapsedMs } = typeof start === "number" ? { seed: start, elapsedMs: 0 } : start;
    const opening = this.game.start(seed, this.clock.now() - elapsedMs);
    this.#begin({ ...newRun(seed), ...(this.game.retrace && { deeds: [] }) });
    return elapsedMs > 0 ? this.game.describe(this.clock.now()) : opening;
  }

  /** All that is performed until the next call is one level of undo. */
  beginLine(): void {
    this.#lineIsUndoable = false;
  }

  perform(commands: string): Outcome {
    const bringBack = this.#lineIsUndoable ? undefined : this.game.checkpoint?.();
    const outcome = this.game.command(commands, this.clock.now());
    if (outcome.changed) {
      if (bringBack) this.#history.push(bringBack, this.#run);
      this.#lineIsUndoable = true;
      this.unsaved = true;
      this.revision += 1;
    }
    // A line that changes nothing is recorded too: it may ask or drop a question, or say what "it" means.
    this.#record(commands, outcome.deeds);
    return outcome;
  }

  undo(): boolean {
    const moment = this.#history.pop();
    if (!moment) return false;
    moment.bringBack();
    this.#run.commands.length = moment.commands;
    this.#run.deeds?.splice(moment.deeds);
    this.unrank();
    this.#lineIsUndoable = false;
    this.unsaved = true;
    this.revision += 1;
    return true;
  }

  save(name: string): SaveFile {
    const { key, title } = this.game.identity;
    const state = this.game.snapshot(this.clock.now());
    const { score, turns } = this.game.reply("");
    const date = this.clock.date().toISOString();
    return {
      clew: "save",
      version: SAVE_VERSION,
      game: { key, title, likeness: this.game.lineage?.likeness() },
      name,
      date,
      score,
      turns,
      run: this.run,
      state,
    };
  }

  /** Throws the game's `RestoreError`, with nothing changed. Tells whether a ranked run proved not to replay. */
  restore({ run, state }: SaveFile): { lostRanking: boolean } {
    this.game.restore(state, this.clock.now());
    const { id, seed, commands, resumedAt, ranked } = run;
    const deeds = run.deeds ?? this.game.retrace?.(run);
    const replays = deeds !== null;
    this.#begin({
      id,
      seed,
      commands: [...commands],
      ...(this.game.retrace && { deeds: [...(deeds ?? [])] }),
      resumedAt: [...resumedAt, commands.length],
      ranked: ranked && replays,
    });
    return { lostRanking: ranked && !replays };
  }

  #begin(run: Run): void {
    this.#run = run;
    this.#recorded = Math.max(sizeOf(run.commands), sizeOf(run.deeds ?? []));
    this.#lineIsUndoable = false;
    this.#history.clear();
    this.unsaved = false;
    this.revision += 1;
  }

  #record(commands: string, deeds: string[] = []): void {
    this.#recorded += Math.max(commands.length + 1, sizeOf(deeds));
    if (this.#recorded > MAX_RECORDED_CHARACTERS) this.unrank();
    else {
      this.#run.commands.push(commands);
      this.#run.deeds?.push(...deeds);
    }
  }
}

const sizeOf = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);
