import type { Link } from "./link.ts";
import { loginOf } from "./login-file.ts";

/**
 * Every game asks this as it starts, so the link's code is loaded only for a player who has logged in.
 * `draft` is the file of a story that has no ifid.
 */
export async function linkFor(
  profileName: string | undefined,
  game: string,
  draft?: string,
): Promise<Link | undefined> {
  const login = loginOf(profileName);
  return login && (await import("./link.ts")).Link.open(login, game, draft);
}
