import type { Reply } from "../../core/game.ts";
import { byName, stepsOf } from "./includes.ts";
import { type Check, linesOf, type Script, type Test } from "./script.ts";

export const DEFAULT_SEED = 1;

/** A fresh game for one test. */
export interface Player {
  opening: Reply;
  command(line: string): Reply;
  /** What the player sees as the room's name now. */
  heading(): string;
}

export interface RunOptions {
  begin(seed: number): Player;
  /** Replaces the file's seed, but not a test's own. */
  seed?: number;
  /** Runs the search of a regular expression, and throws if it takes too long. */
  guard?: (search: () => number, check: Check) => number;
}

export interface Failure {
  check: Check;
  /** Undefined for the opening. */
  command?: string;
  said: string;
  /** How often the text was there. */
  found: number;
}

export interface TestResult {
  test: Test;
  seed: number;
  checks: number;
  failures: Failure[];
  /** A vital check failed, and the rest of the test was not played. */
  stopped: boolean;
}

export function* runTests(script: Script, tests: Test[], options: RunOptions): Generator<TestResult> {
  const named = byName(script.tests);
  for (const test of tests) {
    const seed = test.seed ?? options.seed ?? script.seed ?? DEFAULT_SEED;
    const player = options.begin(seed);
    const result: TestResult = { test, seed, checks: 0, failures: [], stopped: false };
    const judge = (checks: Check[], reply: Reply, command?: string) => {
      for (const check of checks) {
        const said = check.status ? statusLine(player.heading(), reply) : reply.text;
        const search = () => occurrences(check.wanted, said);
        const found = options.guard && typeof check.wanted !== "string" ? options.guard(search, check) : search();
        result.checks += 1;
        if (found >= check.count !== check.invert) continue;
        result.failures.push({ check, command, said, found });
        result.stopped = check.vital;
        if (result.stopped) return;
      }
    };
    judge(test.opening, player.opening);
    for (const { command, checks } of stepsOf([...(test.pre ?? script.pre), ...test.steps], named)) {
      if (result.stopped) break;
      judge(checks, player.command(command), command);
    }
    yield result;
  }
}

const statusLine = (heading: string, { score, turns, status }: Reply): string =>
  `${heading}\nScore: ${score}\nTurns: ${turns}\nStatus: ${status}`;

/** No match runs from one line into the next. */
function occurrences(wanted: string | RegExp, text: string): number {
  let count = 0;
  for (const line of linesOf(text)) {
    if (typeof wanted !== "string") count += line.match(wanted)?.length ?? 0;
    else for (let at = line.indexOf(wanted); at >= 0; at = line.indexOf(wanted, at + 1)) count += 1;
  }
  return count;
}
