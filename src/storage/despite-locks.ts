import { retryifySync } from "stubborn-utils";

const PATIENCE_MS = 2_000;

const isRetriable = (error: unknown): boolean =>
  ["EPERM", "EACCES", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "");

/** Repeats work that ends in a rename, which Windows refuses while a virus scanner or an indexer has the file open. */
export function despiteLocks<T>(work: () => T): T {
  return retryifySync(work, { isRetriable })({ timeout: PATIENCE_MS })();
}
