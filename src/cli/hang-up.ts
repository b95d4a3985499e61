/**
 * Calls `lastWill` when the terminal's window is closed, then ends the process. Returns a function that stops watching.
 * The news may come as a signal or as a failed read or write, in any order.
 */
export function onHangUp(lastWill: () => void): () => void {
  const hangUp = () => {
    lastWill();
    // Node aborts if it exits normally once its terminal has gone, so let the signal do it.
    process.removeAllListeners("SIGHUP");
    process.kill(process.pid, "SIGHUP");
  };
  const streams = [process.stdin, process.stdout].filter(({ isTTY }) => isTTY);
  process.on("SIGHUP", hangUp);
  for (const stream of streams) stream.prependListener("error", hangUp);
  return () => {
    process.off("SIGHUP", hangUp);
    for (const stream of streams) stream.off("error", hangUp);
  };
}
