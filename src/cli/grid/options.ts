import { InvalidArgumentError, Option } from "commander";
import type { DungeonLevel, Range } from "../../games/dungeon/settings.ts";
import type { Size } from "../../games/grid/grid.ts";
import type { MazeLevel, Timer } from "../../games/maze/rules.ts";
import { CliError } from "../errors.ts";

export interface GridOptions {
  difficulty?: MazeLevel & DungeonLevel;
  size?: Size;
  daily?: true;
  text?: true;
  timer?: Timer;
  name?: string;
  chance?: number;
  pitChance?: number;
  healingChance?: number;
  visionChance?: number;
  hitPoints?: Range;
  pitDamage?: Range;
  healing?: Range;
}

/** Here a value is only read. Its limits are the game's to check. */
const GROUPS = [
  {
    games: ["maze", "dungeon"],
    options: () => [
      new Option("--difficulty <level>", "how large it is").choices(["easy", "medium", "hard"]),
      new Option("--size <WxH>", "a size of your own, such as 20x12 (unranked)")
        .argParser(size)
        .conflicts("difficulty"),
      new Option("--text", "play a line at a time, for screen readers"),
    ],
  },
  {
    games: ["maze"],
    options: () => [
      new Option("--daily", "today's maze, the same for everyone").conflicts(["difficulty", "size", "seed"]),
      new Option("--timer <kind>", "the clock; in text mode it is off unless set").choices([
        "standard",
        "relaxed",
        "off",
      ]),
    ],
  },
  {
    games: ["dungeon"],
    options: () => [
      new Option("--name <name>", "the adventurer's name"),
      new Option("--chance <percent>", "of a pit and of each potion, per room (usually 10)").argParser(percent),
      new Option("--pit-chance <percent>", "of a pit alone").argParser(percent),
      new Option("--healing-chance <percent>", "of a healing potion alone").argParser(percent),
      new Option("--vision-chance <percent>", "of a vision potion alone").argParser(percent),
      new Option("--hit-points <range>", "at the start (usually 75-100)").argParser(range),
      new Option("--pit-damage <range>", "what a pit costs (usually 1-20)").argParser(range),
      new Option("--healing <range>", "what a potion restores (usually 5-15)").argParser(range),
    ],
  },
];

const nameGames = (games: string[]): string => games.map((game) => `the ${game}`).join(" and ");

export function gridOptions(): Option[] {
  return GROUPS.flatMap(({ games, options }) =>
    options().map((option) => option.helpGroup(`For ${nameGames(games)}:`)),
  );
}

/** An option that the game would ignore is a mistake worth hearing of. */
export function refuseStrayOptions(game: string, given: GridOptions): void {
  for (const { games, options } of GROUPS.filter((group) => !group.games.includes(game))) {
    const stray = options().find((option) => Object.hasOwn(given, option.attributeName()));
    if (stray) throw new CliError(`${stray.long} is only for ${nameGames(games)}.`);
  }
}

/** Reports a game's refusal of its options as wrong usage. */
export function checked<Result>(build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    throw error instanceof RangeError ? new CliError(error.message) : error;
  }
}

function size(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (!width) throw new InvalidArgumentError("Give a width and a height, such as 20x12.");
  return { width: Number(width), height: Number(height) };
}

function percent(text: string): number {
  const [, digits, sign] = /^(\d+(?:\.\d+)?)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(digits);
  if (!(value <= 100)) throw new InvalidArgumentError("Give a percentage from 0 to 100.");
  if (value > 0 && value < 1 && !sign) {
    throw new InvalidArgumentError(
      `This is a percentage: write 10 for one room in ten, or ${digits}% if you mean that.`,
    );
  }
  return value / 100;
}

function range(text: string): Range {
  const [, least, most = least] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(text.trim()) ?? [];
  if (!least) throw new InvalidArgumentError("Give a whole number, or a range such as 5-15.");
  return [Number(least), Number(most)];
}
