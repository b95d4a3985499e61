import type { Command } from "commander";
import { Budget } from "../../prover/budget.ts";
import { solve } from "../../prover/planner/solve.ts";
import { CliError, EXIT } from "../errors.ts";
import { requireOpening } from "../opening.ts";
import { seedOption, timeLimitOption } from "../options.ts";
import { err, out } from "../output.ts";
import { knownWinsOf } from "../regtest/known-wins.ts";
import { openStory } from "../stories.ts";

interface SolveOptions {
  seed: number;
  timeLimit: number;
}

const DEFAULT_SEED = 1;

export default function solveCommand(command: Command): void {
  command
    .description("print a walkthrough that wins a story")
    .argument("<story>", "a story file, or the name of a bundled story")
    .addOption(seedOption().default(DEFAULT_SEED))
    .addOption(timeLimitOption())
    .action(printWalkthrough);
}

async function printWalkthrough(name: string, { seed, timeLimit }: SolveOptions): Promise<void> {
  const story = await openStory(name);
  requireOpening(story, seed);
  const budget = new Budget(timeLimit);
  const solution = solve(story, seed, budget, { knownWins: knownWinsOf(story, name) });
  if (solution.lines === null) {
    const advice = solution.isProved ? [] : [`It had ${timeLimit} seconds; --time-limit gives it longer.`];
    throw new CliError([...solution.notes, ...advice].join("\n"), solution.isProved ? EXIT.fault : EXIT.undecided);
  }
  for (const line of solution.lines) out.write(out.paint(line));
  for (const note of solution.notes) err.print(note, "dim");
}
