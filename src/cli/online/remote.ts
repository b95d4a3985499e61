import { ApiError, Client } from "../../api/client.ts";
import { CliError } from "../errors.ts";
import type { Login } from "./login-file.ts";

/** The longest that a game waits for a server that is silent. */
const PATIENCE_MS = 4000;

export function clientFor({ server, token }: Login): Client {
  return new Client({ server, headers: { authorization: `Bearer ${token}` }, timeoutMs: PATIENCE_MS });
}

export function inWords(error: unknown): string {
  if (!(error instanceof ApiError)) throw error;
  return error.code === "not_logged_in" ? 'Your log-in has ended: "clew login" renews it.' : error.message;
}

/** For `catch`: a server's refusal or silence ends the command with its message. */
export function failRemote(error: unknown): never {
  throw new CliError(inWords(error));
}
