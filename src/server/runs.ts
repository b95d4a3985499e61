import { randomInt } from "node:crypto";
import type { BoardName, Submission, Ticket, User, Verdict } from "../api/protocol.ts";
import { MAX_SEED } from "../core/chance.ts";
import { dayOf } from "../games/maze/rules.ts";
import type { Absences } from "./absences.ts";
import { enter, type FinishedRun, placeOf, resultOf } from "./boards.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Database, lockUser } from "./database/database.ts";
import { flag, type RunRow } from "./database/tables.ts";
import { LIMITS } from "./limits.ts";
import { Queues } from "./queues.ts";
import { judge, type Ruling } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { newId } from "./secrets.ts";
import { Throttle } from "./throttle.ts";

const UNFINISHED = { finished_at: null, won: 0, ranked: 0, score: 0, turns: 0 } as const;

const isFinished = (run: RunRow): run is FinishedRun => run.finished_at !== null;

/** Issues runs and counts them. A run is known by its user, its board and its seed, which every save carries. */
export class Runs {
  readonly #throttle: Throttle;
  readonly #queues = new Queues();

  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly absences: Absences,
  ) {
    this.#throttle = new Throttle(database);
  }

  async start(user: User, asked: BoardName): Promise<Ticket> {
    const board = { ...asked, game: this.catalogue.keyNow(asked.game) };
    const { db, now } = this.database;
    const { edition, daily } = this.catalogue.contest(board);
    if (daily && daily.day !== dayOf(now())) {
      throw new Refusal("unknown_game", `Only today's daily maze is ranked, and here today is ${dayOf(now())}.`);
    }
    await this.#throttle.spend(["runsOfUser", user.id], "new games");
    await this.#dropAbandoned(user, board);

    const seed = daily?.seed ?? randomInt(MAX_SEED + 1);
    const id = newId();
    await db
      .insertInto("runs")
      .values({ id, user_id: user.id, ...board, seed, edition, started_at: now(), ...UNFINISHED })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // A daily maze that is begun again is the same run, with its clock still going.
    const run = await this.#find(user, board, seed);
    if (isFinished(run)) throw new Refusal("already_played", "You have played this one: only the first try is ranked.");
    const elapsedMs = run.id === id ? 0 : Math.max(0, now() - run.started_at);
    return { ...board, seed, started: new Date(run.started_at).toISOString(), elapsedMs };
  }

  finish(user: User, submission: Submission): Promise<Verdict> {
    // Before any waiting, which is no fault of the player's.
    const finishedAt = this.database.now();
    return this.#queues.inTurn(user.id, async () => {
      const run = await this.#find(user, submission, submission.seed);
      if (isFinished(run)) return this.#verdict(run, true);

      const { won, ranked, score, turns } = await this.#judge(run, submission, finishedAt);
      const finished = { ...run, finished_at: finishedAt, won: flag(won), ranked: flag(ranked), score, turns };
      if (await this.#count(finished)) return this.#verdict(finished, false);
      return this.#verdict((await this.#find(user, submission, submission.seed)) as FinishedRun, true);
    });
  }

  /** A run that outlasts an edit to its story still counts, if it ends the same in the story as it is now. */
  async #judge(run: RunRow, submission: Submission, finishedAt: number): Promise<Ruling> {
    const contest = this.catalogue.contest(run);
    // After an outage the player's own clock is believed, as far as it can be true.
    const claim = contest.instantScore === undefined ? undefined : submission.score;
    const earliest = claim === undefined ? undefined : await this.absences.earliestEnd(run.started_at);
    try {
      const ruling = await judge(contest, submission, Math.max(0, (earliest ?? finishedAt) - run.started_at));
      if (earliest === undefined || claim === undefined) return ruling;
      const score = Math.min(claim, ruling.score);
      return { ...ruling, score, ranked: ruling.ranked && score > 0 };
    } catch (error) {
      if (!(error instanceof Refusal) || contest.edition === run.edition) throw error;
      throw new Refusal("story_changed", `The story has been edited since this run began. ${error.message}`);
    }
  }

  /** False if another instance has counted it first. */
  #count(run: FinishedRun): Promise<boolean> {
    const { id, finished_at, won, ranked, score, turns } = run;
    return this.database.db.transaction().execute(async (transaction) => {
      await lockUser(transaction, run.user_id);
      const { numUpdatedRows } = await transaction
        .updateTable("runs")
        .set({ finished_at, won, ranked, score, turns })
        .where("id", "=", id)
        .where("finished_at", "is", null)
        .executeTakeFirst();
      if (numUpdatedRows > 0 && ranked) await enter(transaction, run);
      return numUpdatedRows > 0;
    });
  }

  async #verdict(run: FinishedRun, repeated: boolean): Promise<Verdict> {
    const place = run.ranked ? await placeOf(this.database.db, run, run.user_id) : null;
    return { ...resultOf(run), ranked: run.ranked === 1, repeated, place };
  }

  #runsOf(user: User, { game, difficulty }: BoardName) {
    return this.database.db
      .selectFrom("runs")
      .where("user_id", "=", user.id)
      .where("game", "=", this.catalogue.keyNow(game))
      .where("difficulty", "=", difficulty);
  }

  async #find(user: User, board: BoardName, seed: number): Promise<RunRow> {
    const run = await this.#runsOf(user, board).selectAll().where("seed", "=", seed).executeTakeFirst();
    if (run) return run;
    throw new Refusal(
      "unknown_run",
      "The server did not start this run for you, or has since dropped it as abandoned.",
    );
  }

  /** Makes room for one more, so that nobody can gather seeds to choose among. */
  async #dropAbandoned(user: User, board: BoardName): Promise<void> {
    const { db } = this.database;
    const seedsIn = (table: "saves" | "bookmarks") =>
      db.selectFrom(table).select("seed").where("user_id", "=", user.id).where("game", "=", board.game);
    const open = await this.#runsOf(user, board)
      .select("id")
      .where("finished_at", "is", null)
      .where("seed", "not in", seedsIn("saves"))
      .where("seed", "not in", seedsIn("bookmarks"))
      .orderBy("started_at", "desc")
      .execute();
    for (const { id } of open.slice(LIMITS.openRuns - 1)) {
      await db.deleteFrom("runs").where("id", "=", id).where("finished_at", "is", null).execute();
    }
  }
}
