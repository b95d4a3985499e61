import type { GameEntry, Leaderboard } from "../../api/protocol.ts";
import { fold } from "../../core/fold.ts";
import { LIMITS } from "../../server/limits.ts";
import { warn } from "../output.ts";
import type { ProfileLogin } from "./login-file.ts";
import { sendWaiting } from "./outbox.ts";
import { clientFor, failRemote, inWords } from "./remote.ts";

export type Wanted = (game: string, difficulty: string) => boolean;

/** The server's game with that name or title, for a player who does not have its file. */
export async function gameOnServer(login: ProfileLogin, wanted: string): Promise<GameEntry | undefined> {
  const games = await clientFor(login).games().catch(failRemote);
  const find = (field: "name" | "title") => games.find((game) => fold(game[field]) === fold(wanted));
  return find("name") ?? find("title");
}

/** The server's boards that have rows. Runs that were waiting to be sent go first, so that they are on them. */
export async function fetchBoards(
  login: ProfileLogin,
  isWanted: Wanted,
  { limit, today }: { limit: number; today?: boolean },
): Promise<(Leaderboard & { title: string })[]> {
  const client = clientFor(login);
  const games = await client.games().catch(failRemote);
  await sendWaiting(login, games, warn).catch((error) => warn(inWords(error)));

  const options = { limit: Math.min(limit, LIMITS.boardRows), today };
  const asked = games.flatMap(({ key: game, title, difficulties }) =>
    difficulties
      .filter((difficulty) => isWanted(game, difficulty))
      .map(async (difficulty) => ({ title, ...(await client.board({ game, difficulty }, options)) })),
  );
  return (await Promise.all(asked).catch(failRemote)).filter(({ rows }) => rows.length > 0);
}
