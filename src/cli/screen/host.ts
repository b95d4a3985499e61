import type { Game } from "../../core/game.ts";
import type { Clock } from "../../play/playthrough.ts";
import type { SaveStore } from "../../play/slots.ts";
import { homeFolder } from "../../storage/files.ts";
import { Profiles } from "../../storage/profiles.ts";
import { type Board, boardsOf, readScores } from "../../storage/scores.ts";
import type { Link } from "../online/link.ts";
import { linkFor } from "../online/link-for.ts";
import { onTerminal, out } from "../output.ts";
import { Seat } from "../play/seat.ts";
import { FullScreen, type Program } from "./full-screen.ts";

/** The player's saves and scores. */
export interface Host {
  player: string;
  clock: Clock;
  saves: SaveStore;
  link?: Link;
  seat(game: Game): Seat;
  /** The game's ranked scores. */
  boards(): Board[];
  /** What storage has had to report since it was last asked. */
  takeWarnings(): string[];
}

/** Pipes, programs and screen readers get a game a line at a time. */
export function wantsLines({ text, json }: { text?: boolean; json?: boolean }): boolean {
  return text || json || !onTerminal() || process.env.TERM === "dumb";
}

export async function playOnScreen(
  gameKey: string,
  profileName: string | undefined,
  open: (host: Host) => Program,
): Promise<void> {
  const screen = new FullScreen();
  const link = await linkFor(profileName, gameKey);
  return screen.run(open(hostFor(gameKey, profileName, screen, link)), async (farewell) => {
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
