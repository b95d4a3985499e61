import type { coverageOf } from "../../author/regtest/coverage.ts";
import type { Failure, TestResult } from "../../author/regtest/run.ts";
import { fold } from "../../core/fold.ts";
import { counted } from "../../core/words.ts";
import { pathOf } from "../../story/parts.ts";
import { out } from "../output.ts";

export function printResult({ test, seed, failures, stopped }: TestResult, file: string): void {
  const passed = failures.length === 0;
  const verdict = passed ? out.paint("pass", "green") : out.paint("FAIL", ["bold", "red"]);
  out.write(`${verdict}  ${out.paint(test.name)}${passed ? "" : out.paint(` (seed ${seed})`, "dim")}`);
  failures.forEach((failure, index) => {
    const { check, command, said } = failure;
    if (!isSameReply(failure, failures[index - 1])) out.write("");
    out.write(out.paint(`  ${file}:${check.line}: ${complaint(failure)}: `) + out.paint(check.source, "bold"));
    if (isSameReply(failure, failures[index + 1])) return;
    const when = command === undefined ? "At the opening" : `After "${command}"`;
    out.print(`  ${when}, the ${check.status ? "status line" : "game"} said:`, "dim");
    out.print(said === "" ? "    (nothing)" : said.replace(/^(?=.)/gm, "    "));
  });
  if (stopped) out.print("  That check is vital, so the test stopped there.", "dim");
  if (!passed) out.write("");
}

const isSameReply = (one: Failure, other?: Failure): boolean =>
  one.said === other?.said && one.command === other.command;

function complaint({ check: { wanted, count, invert }, said, found }: Failure): string {
  if (count > 1 && found > 0) return `found ${counted(found, "time")}`;
  if (invert) return "found, but should not be";
  const loosely = (text: string) => fold(text).replace(/\s+/g, " ");
  const isNear = typeof wanted === "string" && loosely(said).includes(loosely(wanted));
  return isNear ? "not found (mind the case, accents, quotes and line breaks)" : "not found";
}

export function printSummary(results: TestResult[]): void {
  const failed = results.filter(({ failures }) => failures.length > 0);
  const checks = counted(
    results.reduce((sum, result) => sum + result.checks, 0),
    "check",
  );
  const tests = counted(results.length, "test");
  if (failed.at(-1) !== results.at(-1)) out.write("");
  if (failed.length === 0) out.print(`${tests} passed, with ${checks}.`, "green");
  else
    out.print(
      `${failed.length} of ${tests} failed, in ${failed.flatMap(({ failures }) => failures).length} of ${checks}.`,
      "red",
    );
}

/** Lists what was missed, if given the story's file to point into. */
export function printCoverage({ rules, endings }: ReturnType<typeof coverageOf>, storyFile?: string): void {
  const [rulesReached, endingsReached] = [rules, endings].map(({ total, missed }) => total - missed.length);
  const missed = [...rules.missed, ...endings.missed];
  const reached = `${rulesReached} of ${counted(rules.total, "rule")} and ${endingsReached} of ${counted(endings.total, "ending")}`;
  const advice = missed.length > 0 && storyFile === undefined ? " --coverage lists the rest." : "";
  out.print(`The tests reach ${reached}.${advice}`, "dim");
  if (storyFile === undefined) return;
  for (const { kind, label, at } of missed) {
    out.write(
      out.paint(
        `  ${pathOf(storyFile, at.file)}:${at.line}: ${kind === "rule" ? "rule" : `ending (${kind})`} not reached: ${label}`,
      ),
    );
  }
}
