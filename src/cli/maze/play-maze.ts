import { MazeGame } from "../../games/maze/maze-game.ts";
import { dayOf, type MazeOptions } from "../../games/maze/rules.ts";
import { homeFolder } from "../../storage/files.ts";
import { Profiles } from "../../storage/profiles.ts";
import { boardsOf, readScores } from "../../storage/scores.ts";
import { checked, type GridOptions } from "../grid/options.ts";
import type { Link } from "../online/link.ts";
import { linkFor } from "../online/link-for.ts";
import { onTerminal, out } from "../output.ts";
import { type PlayOptions, playLines } from "../play/launch.ts";
import { Seat } from "../play/seat.ts";
import { type Host, MazeApp, ONE_TRY } from "./app.ts";
import { FullScreen } from "./full-screen.ts";

export async function playMaze(options: PlayOptions & GridOptions): Promise<void> {
  const inWords = options.text || options.json || !onTerminal() || process.env.TERM === "dumb";
  const maze: MazeOptions = {
    difficulty: options.difficulty,
    size: options.size,
    daily: options.daily && dayOf(Date.now()),
    // Listening takes longer than looking, and with no clock a script's output repeats exactly.
    timer: options.timer ?? (inWords ? "off" : "standard"),
  };
  const game = checked(() => new MazeGame(maze));
  if (inWords) return playLines(game, { ...options, onlineNotice: maze.daily ? ONE_TRY : undefined });

  const screen = new FullScreen();
  const link = await linkFor(options.profile, game.identity.key);
  const host = hostFor(game.identity.key, options.profile, screen, link);
  const app = new MazeApp(host, { ...maze, seed: options.seed, restore: options.restore });
  return screen.run(app, async (farewell) => {
    if (farewell) out.print(farewell);
    for (const news of (await link?.settle()) ?? []) out.print(news, "dim");
  });
}

function hostFor(gameKey: string, profileName: string | undefined, screen: FullScreen, link?: Link): Host {
  // Written to the terminal, a warning would tear the picture, so pages show them instead.
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const clock = { now: () => screen.now(), date: () => new Date() };
  const profile = new Profiles(homeFolder(), warn).open(profileName);
  const saves = profile.saves(gameKey);
  return {
    player: profile.name,
    clock,
    saves: link?.shared(saves) ?? saves,
    link,
    seat: (game) => new Seat(game, { profile: profile.name, clock, warn, link }),
    boards: () => boardsOf(readScores(homeFolder(), warn).filter(({ game, ranked }) => ranked && game === gameKey)),
    takeWarnings() {
      const taken = [...warnings, ...(link?.takeNews() ?? [])];
      warnings.clear();
      return taken;
    },
  };
}
