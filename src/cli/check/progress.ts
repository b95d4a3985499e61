import { type Proof, type ProveOptions, prove } from "../../prover/prove.ts";
import type { Story } from "../../story/form.ts";
import { err } from "../output.ts";

const QUIET_SECONDS = 2;
const SECONDS_BETWEEN_PLAIN_LINES = 10;

/** Says on standard error what a long proof is doing. */
export function proveWithProgress(story: Story, options: ProveOptions = {}): Proof {
  const began = performance.now();
  const { isTTY } = err.stream;
  let due = QUIET_SECONDS;
  const proof = prove(story, {
    ...options,
    onProgress: (activity) => {
      const seconds = Math.floor((performance.now() - began) / 1000);
      if (seconds < due) return;
      due = seconds + (isTTY ? 1 : SECONDS_BETWEEN_PLAIN_LINES);
      const line = err.paint(`Still ${activity} (${seconds} s)…`, "dim");
      err.stream.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    },
  });
  if (isTTY && due > QUIET_SECONDS) err.stream.write("\r\x1b[K");
  return proof;
}
