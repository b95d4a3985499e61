import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

// `npx tsx scripts/check-verdicts.ts STORY...` runs the built `clew check` on stories whose first line is
// `# expect: clean`, `dead-end` or `unwinnable`. Each must get that verdict completely, with paths that replay.

const TIME_LIMIT = "300";

function clew(args: string[], input = "") {
  return spawnSync(process.execPath, ["dist/clew.cjs", ...args], { input, encoding: "utf8", maxBuffer: 1e9 });
}

function statusAfter(file: string, seed: number, commands: string[]): string {
  const { stdout } = clew(["play", file, "--json", "--seed", `${seed}`], commands.map((line) => `${line}\n`).join(""));
  return JSON.parse(stdout.trimEnd().split("\n").at(-1) as string).status;
}

let failed = 0;
const files = process.argv.slice(2);
for (const file of files) {
  const expected = /^# expect: (\S+)/.exec(readFileSync(file, "utf8"))?.[1];
  const began = performance.now();
  const { stdout, status } = clew(["check", file, "--json", "--time-limit", TIME_LIMIT]);
  const seconds = ((performance.now() - began) / 1000).toFixed(2);
  const { winnable, complete, deadEnds, walkthrough, seed } = JSON.parse(stdout);
  const verdict = !complete ? "undecided" : !winnable ? "unwinnable" : deadEnds.length > 0 ? "dead-end" : "clean";
  const isRight =
    verdict === expected &&
    status === (verdict === "clean" ? 0 : 1) &&
    (!winnable || statusAfter(file, seed, walkthrough) === "won") &&
    deadEnds.every((deadEnd) => statusAfter(file, deadEnd.seed, deadEnd.commands) === "playing");
  if (!isRight) failed++;
  console.log(`${isRight ? "ok  " : "FAIL"} ${basename(file)}: ${verdict}, ${seconds} s`);
}
console.log(`${files.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || files.length === 0 ? 1 : 0;
