import { join, resolve } from "node:path";
import { Option } from "commander";
import { isPostgres } from "../../server/database/location.ts";
import { SetupError } from "../../server/refusal.ts";
import { homeFolder } from "../../storage/files.ts";
import { CliError } from "../errors.ts";

export function databaseOption(): Option {
  return new Option("--database <file or URL>", "SQLite or PostgreSQL (default: a file in Clew's data folder)").env(
    "DATABASE_URL",
  );
}

export function databaseLocation(given?: string): string {
  if (!given) return join(homeFolder(), "server", "clew.db");
  if (isPostgres(given)) return given;
  // Not repeated in the message, since it may hold a password.
  if (/:\/\/|password=/.test(given)) {
    throw new CliError("A database is the path of an SQLite file, or a URL that starts with postgres://.");
  }
  return resolve(given);
}

/** For `catch`: a fault in the set-up ends the command with its message. */
export function failSetup(error: unknown): never {
  throw error instanceof SetupError ? new CliError(error.message) : error;
}
