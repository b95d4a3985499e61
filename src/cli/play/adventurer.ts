/** A dungeon's score holds the adventurer's name beside the player's. */

import type { Game } from "../../core/game.ts";
import type { DungeonAdventure } from "../../games/dungeon/dungeon-adventure.ts";
import type { Score } from "../../storage/scores.ts";

export function withAdventurer(
  score: Score,
  game: Game & Partial<Pick<DungeonAdventure, "adventurer">>,
): Score & { adventurer?: string } {
  return game.adventurer ? { ...score, adventurer: game.adventurer.name } : score;
}

export function adventurerOf(score: object): string | undefined {
  return "adventurer" in score && typeof score.adventurer === "string" ? score.adventurer : undefined;
}
