import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Submission } from "../api/protocol.ts";
import type { Game } from "../core/game.ts";
import { isWorthRanking } from "../play/ranking.ts";
import type { Contest } from "./catalogue.ts";
import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";

export interface Ruling {
  won: boolean;
  score: number;
  turns: number;
  ranked: boolean;
}

const SLICE_MS = 5;

/** Plays a submission through the engine, and says how it really ends. */
export async function judge(
  contest: Contest,
  submission: Submission,
  elapsedMs: number,
  budgetMs: number = LIMITS.replayMs,
): Promise<Ruling> {
  const budget = new Budget(budgetMs);
  let refusal: Refusal | undefined;
  for (const setUp of contest.setups) {
    const game = setUp();
    try {
      await replay(game, submission, elapsedMs, budget);
      return rulingOn(game, submission, contest);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
      if (error.code === "replay_too_long") break;
    }
  }
  throw refusal;
}

/** Only the time of the last move counts, so every move is given that time. */
async function replay(game: Game, run: Submission, elapsedMs: number, budget: Budget): Promise<void> {
  const resumptions = new Set(run.resumedAt);
  game.start(run.seed, 0);
  for (const [index, line] of run.commands.entries()) {
    if (resumptions.has(index)) game.restore(game.snapshot(elapsedMs), elapsedMs);
    game.command(line, elapsedMs);
    if (budget.isSliceOver) await budget.nextSlice();
  }
}

function rulingOn(game: Game, submission: Submission, { instantScore }: Contest): Ruling {
  const { status, score, turns } = game.reply("");
  const claim = submission.score ?? score;
  if (status === "playing") {
    throw new Refusal("unfinished", "Played here, these commands do not reach the end of the game.");
  }
  // A client's clock may honestly differ from the server's, but only so far.
  if (instantScore === undefined ? claim !== score : claim > instantScore) {
    throw new Refusal("wrong_score", `Played here, these commands score ${score}, not ${claim}.`);
  }
  if (turns !== (submission.turns ?? turns)) {
    throw new Refusal("wrong_score", `Played here, these commands take ${turns} turns, not ${submission.turns}.`);
  }
  const won = status === "won";
  const counts = isWorthRanking({ score, won }, submission.difficulty);
  const wasPaused = instantScore !== undefined && submission.resumedAt.length > 0;
  return { won, score, turns, ranked: counts && submission.ranked && game.ranked && !wasPaused };
}

/** Hands out time in slices, so that a long replay holds up nobody else, and stops one that takes too many. */
class Budget {
  #sliceBegan = performance.now();
  #usedBefore = processorMs();

  constructor(private leftMs: number) {}

  get isSliceOver(): boolean {
    return performance.now() - this.#sliceBegan >= SLICE_MS;
  }

  async nextSlice(): Promise<void> {
    // The clock also runs for other programs, and the processor's count for other threads, so the lesser is the truer.
    this.leftMs -= Math.min(performance.now() - this.#sliceBegan, processorMs() - this.#usedBefore);
    if (this.leftMs < 0) throw new Refusal("replay_too_long", "This run takes too long to replay.");
    await letOthersRun();
    this.#sliceBegan = performance.now();
    this.#usedBefore = processorMs();
  }
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
