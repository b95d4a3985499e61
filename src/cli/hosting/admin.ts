import { randomInt } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { sql } from "kysely";
import type { User } from "../../api/protocol.ts";
import { causeOf } from "../../play/wording.ts";
import { Accounts } from "../../server/accounts.ts";
import { removeScore, scoresOf, titlesByKey } from "../../server/boards.ts";
import { type Database, openDatabase } from "../../server/database/database.ts";
import { Outage } from "../../server/database/engine.ts";
import { describeLocation, isPostgres } from "../../server/database/location.ts";
import { tryTo } from "../../storage/text-file.ts";
import { CliError } from "../errors.ts";
import { out } from "../output.ts";
import { type Column, localDay, printTable } from "../table.ts";
import { databaseLocation, failSetup } from "./database.ts";

/** None that could be misread for another, since the password will be read out or copied by hand. */
const PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

const SCORE_COLUMNS: Column[] = [
  { heading: "Id" },
  { heading: "Game" },
  { heading: "Score", align: "right" },
  { heading: "Turns", align: "right" },
  { heading: "Date" },
];

export async function administer(given: string | undefined, work: (admin: Admin) => Promise<void>): Promise<void> {
  const location = databaseLocation(given);
  if (!isPostgres(location) && !existsSync(location)) {
    throw new CliError(`There is no database at ${location}. Name the server's with --database or DATABASE_URL.`);
  }
  const database = await openDatabase(location).catch(failSetup);
  try {
    await work(new Admin(database, location));
  } catch (error) {
    throw error instanceof Outage ? new CliError(`Cannot use ${describeLocation(location)}: ${error.message}.`) : error;
  } finally {
    await database.close();
  }
}

/** The host's commands. They work on the database itself, whether or not a server is running. */
export class Admin {
  readonly #accounts: Accounts;

  constructor(
    private readonly database: Database,
    private readonly location: string,
  ) {
    this.#accounts = new Accounts(database);
  }

  async listUsers(): Promise<void> {
    const rows = (await this.#accounts.list()).map(({ name, created_at }) => [name, localDay(created_at)]);
    if (rows.length === 0) out.print("Nobody has signed up yet.");
    else printTable([{ heading: "User" }, { heading: "Signed up" }], rows);
  }

  async listScores(name: string): Promise<void> {
    const user = await this.#user(name);
    const titles = await titlesByKey(this.database.db);
    const rows = (await scoresOf(this.database.db, user.id)).map((run) => [
      run.id,
      `${titles.get(run.game) ?? run.game} ${run.difficulty}`,
      String(run.score),
      String(run.turns),
      localDay(run.finished_at),
    ]);
    if (rows.length === 0) out.print(`${user.name} has no ranked scores.`);
    else printTable(SCORE_COLUMNS, rows);
  }

  async removeScore(id: string): Promise<void> {
    if (!(await removeScore(this.database.db, id))) {
      throw new CliError(`No ranked score has the id "${id}". "clew admin scores USER" lists them.`);
    }
    out.print("The score is off the leaderboards.");
  }

  async removeUser(name: string): Promise<void> {
    const user = await this.#user(name);
    await this.#accounts.remove(user);
    out.print(`Removed ${user.name}, with their scores and saves.`);
  }

  async resetPassword(name: string): Promise<void> {
    const user = await this.#user(name);
    const group = () => Array.from({ length: 4 }, () => PASSWORD_LETTERS[randomInt(PASSWORD_LETTERS.length)]).join("");
    const password = [group(), group(), group()].join("-");
    await this.#accounts.setPassword(user, password);
    out.print(`${user.name} is logged out everywhere. Their new password, which they can change in the arcade:`);
    out.print(password, "bold");
  }

  async backUp(file: string): Promise<void> {
    if (isPostgres(this.location)) throw new CliError("Back up a PostgreSQL database with pg_dump.");
    tryTo(`write ${file}`, () => writeFileSync(file, "", { flag: "wx", mode: 0o600 }));
    try {
      await sql`vacuum into ${resolve(file)}`.execute(this.database.db);
    } catch (error) {
      rmSync(file);
      throw new CliError(`Cannot write ${file}: ${causeOf(error)}.`);
    }
    out.print(`Copied the database to ${file}`);
  }

  async #user(name: string): Promise<User> {
    const user = await this.#accounts.find(name);
    if (!user) throw new CliError(`There is no user called "${name}". "clew admin users" lists them.`);
    return user;
  }
}
