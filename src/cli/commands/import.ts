import { createHash } from "node:crypto";
import { parse } from "node:path";
import type { Command } from "commander";
import { ImportError, importGame } from "../../author/import/index.ts";
import { isSameFile } from "../../storage/same-file.ts";
import { readTextFile } from "../../storage/text-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import { MAX_STORY_BYTES } from "../../story/limits.ts";
import { CliError } from "../errors.ts";
import { out } from "../output.ts";
import { isFile } from "../stories.ts";

interface Options {
  output?: string;
  win?: string[];
  force?: boolean;
}

const MAX_GAME_BYTES = 500_000;

export default function importCommand(command: Command): void {
  command
    .description("turn a game in the Scott Adams format into a story")
    .argument("<file>", "the game, usually a .dat or .sao file")
    .option("-o, --output <story>", "the story to write (default: the game's name and .yaml, in this folder)")
    .option("--win <text>", "part of the text of a winning ending; may be repeated", collect)
    .option("--force", "replace a file that is not an unedited import")
    .action(importFile);
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function importFile(file: string, { output, win, force }: Options = {}): void {
  const { name } = parse(file);
  const path = output ?? `${name}.yaml`;
  if (isSameFile(file, path)) throw new CliError(`${path} is the game itself. Give the story a file of its own.`);
  try {
    const title = name.replace(/[_\p{Cc}]+/gu, " ").replace(/^./u, (first) => first.toUpperCase());
    const { text, notes } = importGame(readTextFile(file, MAX_GAME_BYTES), { title, wins: win });
    if (!force && wouldLoseWork(path)) {
      throw new CliError(`${path} has work in it that an import would replace. Choose another name, or add --force.`);
    }
    writeWhole(path, stamped(text));
    for (const line of [`Wrote ${path}.`, ...notes]) out.print(line);
  } catch (error) {
    throw error instanceof ImportError ? new CliError(`Cannot import ${file}. ${error.message}`) : error;
  }
}

/** The first line tells a later import whether the story has been edited since. */
function stamped(text: string): string {
  const checksum = createHash("sha256").update(text).digest("hex").slice(0, 8);
  return `# Imported from a game in the Scott Adams format (checksum ${checksum}).\n${text}`;
}

function wouldLoseWork(path: string): boolean {
  const text = isFile(path) ? readTextFile(path, MAX_STORY_BYTES) : "";
  return text !== "" && text !== stamped(text.slice(text.indexOf("\n") + 1));
}
