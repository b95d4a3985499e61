import { MazeGame } from "../../games/maze/maze-game.ts";
import { dayOf, type MazeOptions } from "../../games/maze/rules.ts";
import { checked, type GridOptions } from "../grid/options.ts";
import { type PlayOptions, playLines } from "../play/launch.ts";
import { playOnScreen, wantsLines } from "../screen/host.ts";
import { MazeApp, ONE_TRY } from "./app.ts";

export async function playMaze(options: PlayOptions & GridOptions): Promise<void> {
  const inWords = wantsLines(options);
  const maze: MazeOptions = {
    difficulty: options.difficulty,
    size: options.size,
    daily: options.daily && dayOf(Date.now()),
    // Listening takes longer than looking, and with no clock a script's output repeats exactly.
    timer: options.timer ?? (inWords ? "off" : "standard"),
  };
  const game = checked(() => new MazeGame(maze));
  if (inWords) return playLines(game, { ...options, onlineNotice: maze.daily ? ONE_TRY : undefined });
  const { seed, restore, profile } = options;
  return playOnScreen(game.identity.key, profile, (host) => new MazeApp(host, maze, { seed, restore }));
}
