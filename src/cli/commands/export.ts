import { readFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import type { Command } from "commander";
import { isSameFile } from "../../storage/same-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import { ifidOf } from "../../story/ifid.ts";
import { buildPage, type PlayerFiles, type PlayerName } from "../../web/export/page.ts";
import { CliError } from "../errors.ts";
import { BUNDLED_GAMES, gridGameNamed, openStoryGame } from "../games.ts";
import { requireOpening } from "../opening.ts";
import { out } from "../output.ts";

export default function exportCommand(command: Command): void {
  command
    .description("write a game as one web page that works offline")
    .argument("<game>", `a story file, or one of: ${BUNDLED_GAMES.map(({ name }) => name).join(", ")}`)
    .option("-o, --output <file>", "the page to write (default: the game's name and .html, in this folder)")
    .action(exportGame);
}

async function exportGame(name: string, { output }: { output?: string } = {}): Promise<void> {
  const file = output ?? `${parse(name).name}.html`;
  if (isSameFile(file, name)) throw new CliError(`${file} is the story itself. Give the page a file of its own.`);
  if (![".html", ".htm"].includes(extname(file).toLowerCase())) {
    throw new CliError(`A page is written to a file whose name ends in .html, and ${file} does not.`);
  }

  const gridGame = BUNDLED_GAMES.find((game) => game.name === gridGameNamed(name));
  const game = gridGame ? { title: gridGame.title } : (await openStoryGame(name)).story;
  if ("entities" in game) requireOpening(game);
  const page = await buildPage(game, playerFiles(gridGameNamed(name) ?? "story"));
  writeWhole(file, page);

  out.print(`Wrote ${game.title} to ${file} (${Math.ceil(Buffer.byteLength(page) / 1000)} kB).`);
  if ("entities" in game && game.ifid === undefined) {
    out.print("The story has no ifid. Add this line before you share it, so that saves follow it through any rewrite:");
    out.print(`ifid: ${await ifidOf(game)}`);
  }
}

function playerFiles(player: PlayerName): PlayerFiles {
  const read = (ending: string) => readFileSync(join(import.meta.dirname, "web", player + ending), "utf8");
  return { script: read(".js"), style: read(".css") };
}
