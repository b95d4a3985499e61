import { existsSync } from "node:fs";
import type { Game } from "../../core/game.ts";
import type { Start } from "../../play/run.ts";
import { MAX_SAVE_BYTES } from "../../play/save-file.ts";
import type { Attempt } from "../../play/saves.ts";
import { findSlot, listSlots, tidyName } from "../../play/slots.ts";
import { readTextFile } from "../../storage/text-file.ts";
import { CliError } from "../errors.ts";
import { linkFor } from "../online/link-for.ts";
import { onTerminal, warn } from "../output.ts";
import { playInteractive } from "./interactive.ts";
import { keepingTheGame } from "./leaving.ts";
import { playJson, playPlain } from "./piped.ts";
import { Seat, type SeatOptions } from "./seat.ts";

export interface PlayOptions extends SeatOptions {
  json?: boolean;
  /** A save's name or a file; true for the newest save. */
  restore?: string | true;
  /** The file of a story with no ifid, whose title is not enough to make it a server's story. */
  draft?: string;
  /** Said before a run that a server has begun. */
  onlineNotice?: string;
}

/** Plays a game a line at a time: at a prompt, through pipes or as JSON. */
export async function playLines(game: Game, options: PlayOptions): Promise<void> {
  const { seed, restore } = options;
  const link = await linkFor(options.profile, game.identity.key, options.draft);
  const isScript = !process.stdin.isTTY;
  const seat = new Seat(game, { ...options, link, isScript });
  const issued = seed === undefined && restore === undefined ? await link?.issueSeed(game.identity) : undefined;
  if (issued !== undefined && options.onlineNotice) warn(options.onlineNotice);
  const opening = begin(seat, restore, issued);
  if (!options.json && onTerminal()) return playInteractive(seat, opening);

  for (const news of link?.takeNews() ?? []) warn(news);
  const play = () => (options.json ? playJson : playPlain)(seat.session, opening);
  const farewell = async (kept?: string) => {
    if (kept) warn(`\n${kept}`);
    for (const news of (await link?.settle()) ?? []) warn(news);
  };
  await (isScript ? play().then(() => farewell()) : keepingTheGame(seat.session, play, farewell));
}

/** Starts the game, or takes it up from a save, and returns what it says first. */
export function begin(seat: Seat, restore?: string | true, seed?: Start): string {
  const { session } = seat;
  const opening = session.open(seed);
  if (restore === undefined) return opening;
  const { done, text } = restore === true ? session.saves.restore() : restoreNamed(seat, restore);
  if (!done) throw new CliError(text);
  return text;
}

function restoreNamed({ session }: Seat, name: string): Attempt {
  const isSlot = findSlot([...listSlots(session.saves.store).slots, ...session.saves.strays()], tidyName(name));
  const isFile = !isSlot && (existsSync(name) || /[/\\]|\.json$/i.test(name));
  return isFile ? session.saves.restoreFile(readTextFile(name, MAX_SAVE_BYTES)) : session.saves.restore(name);
}
