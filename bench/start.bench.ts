// How long `clew play` takes to reach its prompt on a terminal, beside a Node that does nothing.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";
import { bundledStories } from "../scripts/bundled-stories.ts";

const ROUNDS = 15;
const home = mkdtempSync(join(tmpdir(), "clew-bench-"));

/** Milliseconds until the prompt shows, or the process ends. */
function timeToPrompt(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const child = spawn(process.execPath, args, { cols: 80, rows: 24, env: { ...env, CLEW_HOME: home } });
    let shown = "";
    let prompted: number | undefined;
    child.onData((data) => {
      shown += data;
      if (prompted || !stripVTControlCharacters(shown).endsWith("\n> ")) return;
      prompted = performance.now();
      child.kill("SIGKILL");
    });
    child.onExit(({ exitCode }) => {
      if (exitCode === 0) resolve((prompted ?? performance.now()) - began);
      else reject(new Error(shown));
    });
  });
}

async function compare(cases: Record<string, string[]>, env: NodeJS.ProcessEnv): Promise<void> {
  const times = Object.values(cases).map((): number[] => []);
  // Taking turns spreads any noise over all the cases.
  for (let round = 0; round < ROUNDS; round++) {
    rmSync(join(home, "cache"), { recursive: true, force: true });
    for (const [index, args] of Object.values(cases).entries()) times[index].push(await timeToPrompt(args, env));
  }
  const medians = times.map((each) => each.sort((one, other) => one - other)[ROUNDS >> 1]);
  const row = (median: number) => ({ "median ms": Math.round(median), ratio: +(median / medians[0]).toFixed(2) });
  console.table(Object.fromEntries(Object.keys(cases).map((name, index) => [name, row(medians[index])])));
}

const stories = bundledStories();
const play = (words: string, note = "") => [
  `clew play ${words}${note}`,
  ["dist/clew.cjs", "play", ...words.split(" ")],
];
const cases = Object.fromEntries([
  ["node -e 0", ["-e", "0"]],
  ...[...stories.map(({ name }) => name), "dungeon --text"].map((game) => play(game)),
  // The first start compiles the file, and the second finds it in the cache.
  ...stories.flatMap(({ file }) => [play(`stories/${file}`, ", new or edited"), play(`stories/${file}`, ", again")]),
]);

await compare(cases, process.env);
const { NODE_EXTRA_CA_CERTS, ...plain } = process.env;
if (NODE_EXTRA_CA_CERTS) {
  console.log("Without NODE_EXTRA_CA_CERTS, which slows every start of Node and so flatters the ratios:");
  await compare(cases, plain);
}
rmSync(home, { recursive: true });
