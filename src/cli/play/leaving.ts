import { constants } from "node:os";
import type { Session } from "../../play/session.ts";
import { onHangUp } from "../hang-up.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Runs `play` for someone at a keyboard, and keeps an unfinished game however they leave. Unless their terminal has gone,
 * `farewell` is given the word on that, or nothing after QUIT, which has said it.
 */
export async function keepingTheGame(
  session: Session,
  play: () => Promise<void>,
  farewell: (kept: string | undefined) => Promise<void>,
): Promise<void> {
  const keep = () => (session.hasQuit ? undefined : session.saves.keep().text);
  const interrupt = async (signal: (typeof SIGNALS)[number]) => {
    await farewell(keep());
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  // The process exits at once when the reader of its output goes away.
  process.on("exit", keep);
  const stopWatching = onHangUp(keep);
  try {
    await play();
    await farewell(keep());
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", keep);
    stopWatching();
  }
}
