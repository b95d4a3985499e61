import { type Command, Option } from "commander";
import { CliError } from "../errors.ts";
import { BUNDLED_GAMES, gridGameNamed, openStoryGame } from "../games.ts";
import { type GridOptions, gridOptions, refuseStrayOptions } from "../grid/options.ts";
import { profileOption, seedOption } from "../options.ts";
import { playStory, type StoryOptions } from "../play/story.ts";
import { withEnding } from "../stories.ts";

export default function play(command: Command): void {
  command
    .description("play a story, the dungeon or the maze")
    .argument("<game>", `a story file, or one of: ${BUNDLED_GAMES.map(({ name }) => name).join(", ")}`)
    .addOption(seedOption())
    .option("--json", "answer each line of input with one line of JSON")
    .addOption(profileOption("play as this player (default: the current one)"))
    .option("--restore [save]", "go on from a save: its name or a file (default: the newest)")
    .addOption(new Option("--record <file>", "add this game to a file of transcript tests").conflicts("restore"))
    .action(playGame);
  for (const option of gridOptions()) command.addOption(option);
}

async function playGame(name: string, options: StoryOptions & GridOptions = {}): Promise<void> {
  const gridGame = gridGameNamed(name);
  refuseStrayOptions(gridGame ?? "story", options);
  if (gridGame && options.record !== undefined) throw new CliError("Only a story can be recorded as a test.");
  if (gridGame === "maze") return (await import("../maze/play-maze.ts")).playMaze(options);
  if (gridGame === "dungeon") return (await import("../dungeon/play-dungeon.ts")).playDungeon(options);
  const source = withEnding(name);
  const game = await openStoryGame(source);
  await playStory(game, { ...options, source, draft: game.story.ifid === undefined ? source : undefined });
}
