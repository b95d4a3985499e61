import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";

export const RUNS = 7;

/** The median time and the peak memory of a statement. Every run is a new process, so the peak is the work's own. */
export function coldRun(setUp: string, statement: string): { ms: number; megabytes: number } {
  const contents = `${setUp}
    const start = performance.now();
    globalThis.kept = ${statement};
    console.log(JSON.stringify({ ms: performance.now() - start, kilobytes: process.resourceUsage().maxRSS }));`;
  const input = buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, write: false }).outputFiles[0].text;
  // Linux hands a parent's peak on to its child. A shell in between starts the count afresh.
  const run = () => execFileSync("sh", ["-c", '"$0" -; exit', process.execPath], { input, encoding: "utf8" });
  const runs = Array.from({ length: RUNS }, () => JSON.parse(run())).sort((one, other) => one.ms - other.ms);
  return {
    ms: Math.round(runs[Math.floor(RUNS / 2)].ms),
    megabytes: Math.round((Math.max(...runs.map(({ kilobytes }) => kilobytes)) * 1024) / 1e6),
  };
}
