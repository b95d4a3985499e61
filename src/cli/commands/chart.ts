import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { Theme } from "../../author/map/svg-style.ts";
import { isSameFile } from "../../storage/same-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import { CliError } from "../errors.ts";
import { timeLimitOption } from "../options.ts";
import { out } from "../output.ts";
import { openStory } from "../stories.ts";

interface ChartOptions {
  output: string;
  theme?: Theme;
  timeLimit: number;
}

/** Shorter than a check's: a chart is of use even where the proof leaves moves open. */
const SECONDS = 10;

export default function chart(command: Command): void {
  command
    .description("draw which of a story's puzzles must come before which, as SVG")
    .argument("<story>", "a story file, or the name of a bundled story")
    .requiredOption("-o, --output <file>", "write it to FILE.svg")
    .addOption(new Option("--theme <name>", "auto follows the reader").choices(["auto", "light", "dark"]))
    .addOption(timeLimitOption().default(SECONDS))
    .action(writeChart);
}

async function writeChart(name: string, { output, theme, timeLimit }: ChartOptions): Promise<void> {
  if (isSameFile(output, name)) throw new CliError(`${output} is the story itself. Give the chart a file of its own.`);
  if (extname(output).toLowerCase() !== ".svg") {
    throw new CliError(`A chart is written to a file whose name ends in .svg, and ${output} does not.`);
  }
  const story = await openStory(name);
  const [{ chartToSvg }, { proveWithProgress }, { knownWinsOf }] = await Promise.all([
    import("../../author/chart/svg.ts"),
    import("../check/progress.ts"),
    import("../regtest/known-wins.ts"),
  ]);
  const proof = proveWithProgress(story, { timeLimit, knownWins: knownWinsOf(story, name) });
  writeWhole(output, `${chartToSvg(story, proof, { theme, timeLimit: 2 * Math.max(timeLimit, SECONDS) })}\n`);
  out.write(out.paint(`Wrote the puzzle chart to ${output}.`));
  if (!proof.complete) out.write(out.paint("The proof did not settle every move. A longer --time-limit may."));
}
