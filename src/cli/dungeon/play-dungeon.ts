import { DungeonAdventure } from "../../games/dungeon/dungeon-adventure.ts";
import { checked, type GridOptions } from "../grid/options.ts";
import { type PlayOptions, playLines } from "../play/launch.ts";
import { playOnScreen, wantsLines } from "../screen/host.ts";

export async function playDungeon(options: PlayOptions & GridOptions): Promise<void> {
  const game = checked(() => new DungeonAdventure({ ...options, ...options.size }));
  if (wantsLines(options)) return playLines(game, options);
  // Its pages measure text, with tables that line play need not load.
  const { DungeonApp } = await import("./app.ts");
  return playOnScreen(game.identity.key, options.profile, (host) => new DungeonApp(host, options));
}
