import type { Database } from "./database/database.ts";

/** When this server, or its database, was last away. A run that ended then could not be handed in. */
export class Absences {
  #backAt: number;

  constructor(private readonly database: Database) {
    this.#backAt = database.now();
  }

  noteOutage(): void {
    this.#backAt = this.database.now();
  }

  /**
   * The earliest time at which a run can have ended and been kept waiting by the server. That is when the server last
   * began a run before it went away. Undefined if it has not been away since this run began.
   */
  async earliestEnd(startedAt: number): Promise<number | undefined> {
    if (startedAt >= this.#backAt) return undefined;
    const { last } = await this.database.db
      .selectFrom("runs")
      .select((row) => row.fn.max("started_at").as("last"))
      .where("started_at", "<", this.#backAt)
      .executeTakeFirstOrThrow();
    return Math.max(startedAt, Number(last));
  }
}
