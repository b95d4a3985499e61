import { Played } from "../../../scripts/check-import/state.ts";
import { gameFile } from "./game-file.ts";

/** Plays lines in the small game with these actions. `said` is the last reply, without the room's description. */
export function play(actions, lines = "", changes = {}, wins = ["Well done"]) {
  const played = new Played(gameFile(actions, changes), wins);
  const replies = [played.opening, ...(lines ? lines.split(", ") : []).map((line) => played.command(line))];
  const { status, turns } = played.game.machine;
  return { ...played.state(-1), said: replies.at(-1), replies, status, turns, game: played.game };
}
