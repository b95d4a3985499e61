import { list } from "../../core/words.ts";
import type { Size } from "../grid/grid.ts";

/** How likely a room is to hold a pit, a healing potion or a vision potion, each rolled by itself. */
const ITEM_CHANCE = 0.1;

/** A row of this many rooms fits in 80 columns. */
const MAX_DUNGEON_SIDE = 25;

/** The entrance, the exit and four pillars. */
const MIN_ROOMS = 6;

export const MAX_POINTS = 9999;

/** Least and most, both included. */
export type Range = [number, number];

export type DungeonSettings = {
  width: number;
  height: number;
  /** From 0 to 1, as are the next two. */
  pitChance: number;
  healingChance: number;
  visionChance: number;
  hitPoints: Range;
  pitDamage: Range;
  healing: Range;
};

export const DUNGEON_LEVELS = {
  easy: { width: 5, height: 5 },
  medium: { width: 8, height: 6 },
  hard: { width: 12, height: 7 },
} as const satisfies Record<string, Size>;

export type DungeonLevel = keyof typeof DUNGEON_LEVELS;

export const USUAL_SETTINGS: Omit<DungeonSettings, keyof Size> = {
  pitChance: ITEM_CHANCE,
  healingChance: ITEM_CHANCE,
  visionChance: ITEM_CHANCE,
  hitPoints: [75, 100],
  pitDamage: [1, 20],
  healing: [5, 15],
};

export interface DungeonOptions extends Partial<DungeonSettings> {
  difficulty?: DungeonLevel;
  /** Sets all three chances at once. */
  chance?: number;
}

export function isDungeonLevel(name: string): name is DungeonLevel {
  return Object.hasOwn(DUNGEON_LEVELS, name);
}

/** Fills in what the options leave out. Throws a RangeError, worded for the player. */
export function settingsFrom(options: DungeonOptions = {}): DungeonSettings {
  const { difficulty = "easy", chance = ITEM_CHANCE } = options;
  if (!isDungeonLevel(difficulty)) {
    throw new RangeError(`The dungeon's difficulty is ${list(Object.keys(DUNGEON_LEVELS), "or")}.`);
  }
  const { width = DUNGEON_LEVELS[difficulty].width, height = DUNGEON_LEVELS[difficulty].height } = options;
  if (![width, height].every((side) => isWithin(side, MAX_DUNGEON_SIDE)) || width * height < MIN_ROOMS) {
    throw new RangeError(
      `A dungeon has at least ${MIN_ROOMS} rooms, and at most ${MAX_DUNGEON_SIDE} each way, not ${width}x${height}.`,
    );
  }
  return {
    width,
    height,
    pitChance: checkChance("a pit", options.pitChance ?? chance),
    healingChance: checkChance("a healing potion", options.healingChance ?? chance),
    visionChance: checkChance("a vision potion", options.visionChance ?? chance),
    hitPoints: checkRange("hit points", options.hitPoints ?? USUAL_SETTINGS.hitPoints),
    pitDamage: checkRange("pit damage", options.pitDamage ?? USUAL_SETTINGS.pitDamage),
    healing: checkRange("healing", options.healing ?? USUAL_SETTINGS.healing),
  };
}

/** Any departure from a level makes the dungeon custom, and keeps it off that level's score table. */
export function difficultyOf(settings: DungeonSettings): DungeonLevel | "custom" {
  const wanted = JSON.stringify(settingsFrom(settings));
  const levels = Object.keys(DUNGEON_LEVELS) as DungeonLevel[];
  return levels.find((difficulty) => JSON.stringify(settingsFrom({ difficulty })) === wanted) ?? "custom";
}

function isWithin(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}

function checkChance(of: string, chance: number): number {
  if (chance >= 0 && chance <= 1) return chance;
  throw new RangeError(`The chance of ${of} is from 0 to 1, not ${chance}.`);
}

function checkRange(of: string, [least, most]: Range): Range {
  if (isWithin(most, MAX_POINTS) && isWithin(least, most)) return [least, most];
  throw new RangeError(`The range of ${of} runs from low to high within 1 to ${MAX_POINTS}, not ${least}-${most}.`);
}
