import type { BoardName, GameEntry } from "../api/protocol.ts";
import type { Game } from "../core/game.ts";
import { mediaKeysIn, unstyled } from "../core/styled.ts";
import { StoryGame } from "../engine/story-game.ts";
import { DungeonAdventure } from "../games/dungeon/dungeon-adventure.ts";
import { DUNGEON_LEVELS, isDungeonLevel } from "../games/dungeon/settings.ts";
import { MazeGame } from "../games/maze/maze-game.ts";
import { dayOf, MAZE_LEVELS, type MazeLevel, MazeRules, TIMERS } from "../games/maze/rules.ts";
import type { Story } from "../story/form.ts";
import { Refusal } from "./refusal.ts";
import { sha256 } from "./secrets.ts";

export interface NamedStory {
  name: string;
  story: Story;
  /** For a story with no ifid. */
  fingerprint?: string;
}

/** How the runs of one board are played. */
export interface Contest {
  /** Each way that a client may have set the game up. */
  setups: (() => Game)[];
  edition: string;
  /** Only where time counts: what a run would score if it took none. */
  instantScore?: number;
  /** Only where everyone plays one seed, on one day. */
  daily?: { day: string; seed: number };
}

interface HostedGame extends Omit<GameEntry, "difficulties"> {
  difficulties(today: string): string[];
  contest(difficulty: string): Contest | undefined;
  /** A story, compiled, for the browser's player. */
  json?: string;
}

const BLURB_WORDS = 30;

const DUNGEON: HostedGame = {
  key: "dungeon",
  name: "dungeon",
  kind: "dungeon",
  title: "Dungeon Adventure",
  blurb: "Find the four pillars and get out alive. The dungeon is new each time.",
  difficulties: () => Object.keys(DUNGEON_LEVELS),
  contest(difficulty) {
    if (!isDungeonLevel(difficulty)) return undefined;
    // Under `--name` the game does not ask for one, and so may read its first line another way.
    const setups = [undefined, "Named"].map((name) => () => new DungeonAdventure({ difficulty, name }));
    return { setups, edition: "" };
  },
};

const MAZE: HostedGame = {
  key: "maze",
  name: "maze",
  kind: "maze",
  title: "The Maze",
  blurb: "Reach the flag before the clock runs down. The daily maze is the same for everyone.",
  difficulties(today) {
    const mazes = [
      ...(Object.keys(MAZE_LEVELS) as MazeLevel[]).map((difficulty) => ({ difficulty })),
      { daily: today },
    ];
    return TIMERS.flatMap((timer) => mazes.map((maze) => new MazeRules({ ...maze, timer }).difficulty));
  },
  contest(difficulty) {
    const options = MazeRules.optionsFor(difficulty);
    if (!options) return undefined;
    const rules = new MazeRules(options);
    return {
      setups: [() => new MazeGame(options)],
      edition: "",
      instantScore: rules.timer === "off" ? undefined : rules.score({ steps: 0, moves: 0, elapsedMs: 0 }),
      daily: rules.daily === undefined ? undefined : { day: rules.daily, seed: rules.seedFor(0) },
    };
  },
};

function hostedStory({ name, story, fingerprint }: NamedStory): HostedGame {
  const json = JSON.stringify(story);
  const contest = { setups: [() => new StoryGame(story)], edition: sha256(json).slice(0, 16) };
  const game = new StoryGame(story);
  return {
    ...game.identity,
    blurb: firstWords(openingWords(game)),
    name,
    fingerprint,
    kind: "story",
    json,
    difficulties: () => [""],
    contest: (difficulty) => (difficulty === "" ? contest : undefined),
  };
}

/** The opening, less the lines that stand for pictures and sounds. */
function openingWords(game: StoryGame): string {
  game.isStyled = true;
  const lines = game.start(0).split("\n");
  return unstyled(lines.filter((line) => mediaKeysIn(line).length === 0).join("\n"));
}

function firstWords(text: string): string {
  const [paragraph] = text.trim().split(/\n\s*\n/);
  const words = paragraph.split(/\s+/);
  const opening = words.slice(0, BLURB_WORDS).join(" ");
  return words.length > BLURB_WORDS ? opening.replace(/[.,;:]?$/, "…") : opening;
}

/** The games that a server offers. */
export class Catalogue {
  readonly #games: Map<string, HostedGame>;

  /** Each story has a key and a name of its own. */
  constructor(stories: NamedStory[]) {
    this.#games = new Map([MAZE, DUNGEON, ...stories.map(hostedStory)].map((game) => [game.key, game]));
  }

  entries(now: number): GameEntry[] {
    return [...this.#games.values()].map(({ difficulties, contest: _contest, json: _json, ...entry }) => ({
      ...entry,
      difficulties: difficulties(dayOf(now)),
    }));
  }

  /** From now on, what is sent under `formerKey` is for that game. */
  addFormerKey(key: string, formerKey: string): void {
    const game = this.game(key);
    game.formerKeys = [...(game.formerKeys ?? []), formerKey];
  }

  /** The key that a game has now. One that no game has had stays as it is. */
  keyNow(key: string): string {
    return [...this.#games.values()].find(({ formerKeys }) => formerKeys?.includes(key))?.key ?? key;
  }

  storyJson(name: string): string {
    const json = [...this.#games.values()].find((game) => game.name === name)?.json;
    if (json === undefined) throw new Refusal("unknown_game", "This server has no story of that name.");
    return json;
  }

  game(key: string): HostedGame {
    const game = this.#games.get(this.keyNow(key));
    if (!game) throw new Refusal("unknown_game", "This server does not have that game.");
    return game;
  }

  contest({ game: key, difficulty }: BoardName): Contest {
    const game = this.game(key);
    const contest = game.contest(difficulty);
    if (!contest) throw new Refusal("unknown_game", `${game.title} has no leaderboard for that difficulty.`);
    return contest;
  }
}
