import { stories } from "clew:catalogue";
import type { StoryGame } from "../engine/story-game.ts";
import { isFile, openStory } from "./stories.ts";

export interface BundledGame {
  name: string;
  title: string;
  blurb: string;
}

/** The games that are code rather than a story. Each one's name is also its key. */
const GRID_GAMES = [
  { name: "dungeon", title: "Dungeon Adventure", blurb: "find four pillars in a new dungeon each time" },
  { name: "maze", title: "The Maze", blurb: "get out before the clock runs down" },
] as const;

type GridGameName = (typeof GRID_GAMES)[number]["name"];

const STORY_BLURBS: Record<string, string> = {
  campus: "a short story about your last night at college",
  "escape-room": "one locked room and a chain of puzzles",
  "gone-away": "deliver a late letter to a drowned village",
  katacombs: "a long treasure hunt under East London",
};

export const BUNDLED_GAMES: BundledGame[] = [
  ...stories.map(({ name, title }) => ({ name, title, blurb: STORY_BLURBS[name] ?? "a story" })),
  ...GRID_GAMES,
];

/** Which grid game GAME names, if it names one. */
export function gridGameNamed(name: string): GridGameName | undefined {
  return isFile(name) ? undefined : GRID_GAMES.find((game) => game.name === name.toLowerCase())?.name;
}

/** GAME, where it is not a grid game. */
export async function openStoryGame(name: string): Promise<StoryGame> {
  const story = await openStory(
    name,
    GRID_GAMES.map((game) => game.name),
  );
  // The dungeon and the maze start sooner without the engine.
  const engine = await import("../engine/story-game.ts");
  return new engine.StoryGame(story);
}
