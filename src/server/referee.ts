import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Submission } from "../api/protocol.ts";
import type { Game } from "../core/game.ts";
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
  const { instantScore } = contest;
  let refusal: Refusal | undefined;
  for (const setUp of contest.setups) {
    const game = setUp();
    await replay(game, submission, elapsedMs, budget);
    const { status, score, turns } = game.reply("");
    const claim = submission.score ?? score;
    if (status === "playing") {
      refusal ??= new Refusal("unfinished", "Played here, these commands do not reach the end of the game.");
      continue;
    }
    // A client's clock may honestly differ from the server's, but only so far.
    if (instantScore === undefined ? claim !== score : claim > instantScore) {
      refusal ??= new Refusal("wrong_score", `Played here, these commands score ${score}, not ${claim}.`);
      continue;
    }
    if (turns !== (submission.turns ?? turns)) {
      refusal ??= new Refusal(
        "wrong_score",
        `Played here, these commands take ${turns} turns, not ${submission.turns}.`,
      );
      continue;
    }
    const won = status === "won";
    // A story may have no points to give, and is then ranked by its turns.
    const counts = score > 0 || (won && submission.difficulty === "");
    const wasPaused = instantScore !== undefined && submission.resumedAt.length > 0;
    return { won, score, turns, ranked: counts && submission.ranked && game.ranked && !wasPaused };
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

/** Hands out time in slices, so that a long replay holds up nobody else, and stops one that takes too many. */
class Budget {
  #sliceBegan = performance.now();

  constructor(private leftMs: number) {}

  get isSliceOver(): boolean {
    return performance.now() - this.#sliceBegan >= SLICE_MS;
  }

  async nextSlice(): Promise<void> {
    this.leftMs -= performance.now() - this.#sliceBegan;
    if (this.leftMs < 0) throw new Refusal("replay_too_long", "This run takes too long to replay.");
    await letOthersRun();
    this.#sliceBegan = performance.now();
  }
}
