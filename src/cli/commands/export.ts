import { extname, parse } from "node:path";
import type { Command } from "commander";
import { isSameFile } from "../../storage/same-file.ts";
import { writeWhole } from "../../storage/write-whole.ts";
import type { Story } from "../../story/form.ts";
import { ifidOf } from "../../story/ifid.ts";
import { buildPage } from "../../web/export/page.ts";
import { CliError } from "../errors.ts";
import { BUNDLED_GAMES, gridGameNamed, openStoryGame } from "../games.ts";
import { requireOpening } from "../opening.ts";
import { out, warn } from "../output.ts";
import { bundledStory, isFile } from "../stories.ts";
import { builtPlayer, studioPage } from "../studio/page.ts";

/** An export does not wait long for a proof, which is the job of `clew check`. */
const SECONDS_TO_FIND_A_WIN = 5;

export default function exportCommand(command: Command): void {
  command
    .description("write a game, or the studio, as one web page that works offline")
    .argument("<game>", `a story file, or one of: ${BUNDLED_GAMES.map(({ name }) => name).join(", ")}, studio`)
    .option("-o, --output <file>", "the page to write (default: the game's name and .html, in this folder)")
    .action(exportGame);
}

async function exportGame(name: string, { output }: { output?: string } = {}): Promise<void> {
  const file = output ?? `${parse(name).name}.html`;
  if (isSameFile(file, name)) throw new CliError(`${file} is the story itself. Give the page a file of its own.`);
  if (![".html", ".htm"].includes(extname(file).toLowerCase())) {
    throw new CliError(`A page is written to a file whose name ends in .html, and ${file} does not.`);
  }

  if (name.toLowerCase() === "studio" && !isFile(name)) return write("the studio", file, await studioPage());

  const gridGame = BUNDLED_GAMES.find((game) => game.name === gridGameNamed(name));
  const game = gridGame ? { title: gridGame.title } : await storyToPublish(name);
  const page = await buildPage(game, builtPlayer(`web/${gridGameNamed(name) ?? "story"}`));
  write(game.title, file, page);
  if (!("entities" in game)) return;
  if (!bundledStory(name)) await warnUnlessWinnable(game, name);
  if (game.ifid === undefined) {
    out.print("The story has no ifid. Add this line before you share it, so that saves follow it through any rewrite:");
    out.print(`ifid: ${await ifidOf(game)}`);
  }
}

async function storyToPublish(name: string): Promise<Story> {
  const { story } = await openStoryGame(name);
  requireOpening(story);
  return (await import("../regtest/known-wins.ts")).withKnownWins(story, name);
}

function write(title: string, file: string, page: string): void {
  writeWhole(file, page);
  out.print(`Wrote ${title} to ${file} (${Math.ceil(Buffer.byteLength(page) / 1000)} kB).`);
}

async function warnUnlessWinnable(story: Story, name: string): Promise<void> {
  const [{ Budget }, { usesChance }, { solve }] = await Promise.all([
    import("../../prover/budget.ts"),
    import("../../prover/dead-ends/seeds.ts"),
    import("../../prover/planner/solve.ts"),
  ]);
  const solution = solve(story, 1, new Budget(SECONDS_TO_FIND_A_WIN), { knownWins: story.knownWins });
  if (solution.lines !== null) return;
  // One seed's luck proves nothing of another's.
  const found = solution.isProved && !usesChance(story) ? solution.notes : ["No way to win the story was found."];
  warn([...found, `Before you share the page, run: clew check ${name}`].join("\n"));
}
