import { format, parse } from "node:path";
import type { Command } from "commander";
import { coverageOf } from "../../author/regtest/coverage.ts";
import { runTests, type TestResult } from "../../author/regtest/run.ts";
import { isPartial, normalised, type Script, type Test } from "../../author/regtest/script.ts";
import { CliError, EXIT } from "../errors.ts";
import { seedOption } from "../options.ts";
import { warn } from "../output.ts";
import { openScript, regexGuard, testPlayer } from "../regtest/harness.ts";
import { printCoverage, printResult, printSummary } from "../regtest/report.ts";
import { isFile, openStory, storyFileOf } from "../stories.ts";

interface TestOptions {
  seed?: number;
  only?: string[];
  coverage?: boolean;
}

export default function test(command: Command): void {
  command
    .description("run a story's transcript tests, in the RegTest format")
    .argument("<story>", "a story file, or the name of a bundled story")
    .argument("[tests]", "the file of tests (default: beside the story, ending in .regtest)")
    .addOption(seedOption())
    .option("--only <name>", "run just this test; may be repeated", (name, names: string[] = []) => [...names, name])
    .option("--coverage", "list the rules and endings that no test reached")
    .action(testStory);
}

async function testStory(name: string, given?: string, options: TestOptions = {}): Promise<void> {
  const story = await openStory(name);
  const storyFile = storyFileOf(name);
  const file = given ?? format({ ...parse(storyFile), base: "", ext: ".regtest" });
  if (given === undefined && !isFile(file)) {
    throw new CliError(`There is no ${file}. To make it, play and record: clew play ${name} --record ${file}`);
  }
  const script = openScript(file);
  for (const { line, message } of script.warnings) warn(`${file}:${line}: ${message}`);

  const reached = new Set<number>();
  const results: TestResult[] = [];
  const begin = (seed: number) => testPlayer(story, seed, (site) => reached.add(site));
  const tests = chosenTests(script, file, options.only);
  for (const result of runTests(script, tests, { begin, seed: options.seed, guard: regexGuard(file) })) {
    printResult(result, file);
    results.push(result);
  }
  printSummary(results);
  printCoverage(coverageOf(story, reached), options.coverage ? storyFile : undefined);
  if (results.some(({ failures }) => failures.length > 0)) process.exitCode = EXIT.fault;
}

function chosenTests({ tests }: Script, file: string, only?: string[]): Test[] {
  const names = only?.map(normalised);
  const unknown = names?.find((name) => !tests.some((each) => each.name === name));
  if (unknown !== undefined) throw new CliError(`${file} has no test called "${unknown}".`);
  const chosen = tests.filter((each) => names?.includes(each.name) ?? !isPartial(each));
  if (chosen.length > 0) return chosen;
  const cause =
    tests.length === 0 ? 'Begin one with "* its name".' : 'Those whose names start with "-" or "_" are only included.';
  throw new CliError(`${file} has no tests to run. ${cause}`, EXIT.fault);
}
