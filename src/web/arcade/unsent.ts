/** Finished runs wait in this browser until the server has answered, so they outlast its absence and a closed tab. */

import { ApiError, Client } from "../../api/client.ts";
import type { Submission, User, Verdict } from "../../api/protocol.ts";
import { isAllowed, unlessDenied } from "../parts/denied.ts";
import { forgetResult } from "./uncounted.ts";

const RETRY_AFTER_MS = [1000, 3000, 10_000];

const prefixOf = (user: User): string => `clew/unsent/${user.id}/`;

const isWorthRetrying = (error: unknown): error is ApiError =>
  error instanceof ApiError && (error.isTemporary || error.code === "unknown_game");

/** Its requests fail once the cookie has become another user's. */
export const clientOf = (user: User): Client => new Client({ server: "", headers: { "clew-user": user.id } });

/** A run counts once however often it is sent, so it is safe to keep trying while a server restarts. */
export async function sendRun(user: User, run: Submission): Promise<Verdict> {
  const key = `${prefixOf(user)}${Date.now()}-${run.seed}`;
  const isKept = isAllowed(() => localStorage.setItem(key, JSON.stringify({ version: 1, run })));
  for (let tries = 0; ; tries++) {
    try {
      return await deliver(user, key, run);
    } catch (error) {
      if (!isWorthRetrying(error)) throw error;
      if (tries === RETRY_AFTER_MS.length || error.status === 401) {
        throw isKept ? new Error(`${error.message} This browser keeps the run, and will send it later.`) : error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS[tries]));
    }
  }
}

/** Oldest first, since a run's first ending is the one that stands. */
export async function sendUnsent(user: User): Promise<void> {
  for (const [key, run] of unsentOf(user)) await deliver(user, key, run).catch(() => {});
}

async function deliver(user: User, key: string, run: Submission): Promise<Verdict> {
  try {
    const verdict = await clientOf(user).submit(run);
    forget(key);
    forgetResult(user, run);
    return verdict;
  } catch (error) {
    if (!isWorthRetrying(error)) forget(key);
    throw error;
  }
}

const forget = (key: string) => isAllowed(() => localStorage.removeItem(key));

/** An entry that cannot be read stays, and holds up no other. */
function unsentOf(user: User): [string, Submission][] {
  const keys = unlessDenied(() => Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(user)))) ?? [];
  return keys.sort().flatMap((key) => {
    const entry = unlessDenied(() => JSON.parse(localStorage[key]));
    return entry?.version === 1 ? [[key, entry.run]] : [];
  });
}
