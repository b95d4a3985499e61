import { extname } from "node:path";
import { type Command, Option } from "commander";
import { editAmong } from "../../author/edit/index.ts";
import { mapWithEndings, Survey } from "../../author/forms/index.ts";
import type { Theme } from "../../author/map/svg-style.ts";
import { counted } from "../../core/words.ts";
import { isSameFile } from "../../storage/same-file.ts";
import { filesBeside } from "../../storage/story-files.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import { CliError } from "../errors.ts";
import { wholeNumber } from "../options.ts";
import { out } from "../output.ts";
import { openStory, readStorySource } from "../stories.ts";

interface MapOptions {
  output?: string;
  width?: number;
  theme?: Theme;
}

export default function map(command: Command): void {
  command
    .description("draw a story's map, in the terminal or as SVG")
    .argument("<story>", "a story file, or the name of a bundled story")
    .option("-o, --output <file>", "write it to FILE.svg, or as text to FILE.txt")
    .option("--width <columns>", "of the text (default: the terminal's, or 80)", wholeNumber(24, 10_000))
    .addOption(new Option("--theme <name>", "of the SVG; auto follows the reader").choices(["auto", "light", "dark"]))
    .action(showMap);
}

async function showMap(name: string, { output, width, theme }: MapOptions = {}): Promise<void> {
  const format = output === undefined ? undefined : formatOf(output, name);
  // A story with errors ends the command here, with its errors listed.
  await openStory(name);
  const { fileName, text } = await readStorySource(name);
  editAmong(filesBeside(fileName));
  const drawn = mapWithEndings(new Survey(text));
  const asText = async (columns?: number) => (await import("../../author/map/text.ts")).mapToText(drawn, columns);
  if (output === undefined) return out.write(await asText(width ?? (out.stream.columns || undefined)));

  const { mapToSvg } = await import("../../author/map/svg.ts");
  writeWhole(output, `${format === ".svg" ? mapToSvg(drawn, { theme }) : await asText(width)}\n`);
  out.write(out.paint(`Wrote the map of ${counted(drawn.rooms.length, "room")} to ${output}.`));
}

function formatOf(output: string, story: string): string {
  if (isSameFile(output, story)) {
    throw new CliError(`${output} is the story itself. Give the map a file of its own.`);
  }
  const format = extname(output).toLowerCase();
  if (format === ".svg" || format === ".txt") return format;
  throw new CliError(`A map is written to a file whose name ends in .svg or .txt, and ${output} does not.`);
}
