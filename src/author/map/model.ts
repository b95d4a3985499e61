import type { Machine } from "../../engine/machine/machine.ts";
import { DIRECTIONS, type Direction } from "../../story/directions.ts";
import { MAP_MESSAGES } from "../../story/library/messages/map.ts";

/** What a map shows, before it is laid out. It is plain JSON. */
export interface StoryMap {
  title: string;
  language: string;
  /** The first is where play starts. */
  rooms: MapRoom[];
  /** The layout honours them in this order, so a map that grows at the end keeps its shape. */
  links: MapLink[];
  /** The id of the player's room, on a player's map. */
  here?: string;
  words: MapWords;
}

export interface MapRoom {
  id: string;
  name: string;
  dark: boolean;
  items: string[];
  /** How the game can end here, where the map is to show that. */
  outcomes?: Outcome[];
}

export type Outcome = "win" | "lose";

export const OUTCOMES: Record<Outcome, string> = { win: "★ win", lose: "✕ lose" };

export function withEndings(map: StoryMap, endings: { room?: string; outcomes: Outcome[] }[]): StoryMap {
  const outcomesIn = (id: string) => [
    ...new Set(endings.flatMap(({ room, outcomes }) => (room === id ? outcomes : []))),
  ];
  return { ...map, rooms: map.rooms.map((room) => ({ ...room, outcomes: outcomesIn(room.id) })) };
}

export interface MapLink {
  /** Null for a rule that works from anywhere. */
  from: string | null;
  /** Null for an exit not yet taken, or to a place variable that could hold any room. */
  to: string | null;
  /** Null where a rule moves the player. */
  direction: Direction | null;
  /** What sets that rule off. */
  action?: string;
  /** The place variable that decides where it leads. */
  variable?: string;
  /** The way back is `unknown` from a room that the player has only been in without light. */
  back: "yes" | "no" | "unknown";
  door?: { name: string; locked: boolean };
  /** The ends from which it works only sometimes. */
  conditional?: "out" | "back" | "both";
}

type MapWord = keyof typeof MAP_MESSAGES extends `map.${infer Word}` ? Word : never;

export type MapWords = Record<MapWord | Direction, string>;

export function wordsOf(machine: Machine): MapWords {
  const keys = [
    ...(Object.keys(MAP_MESSAGES) as (keyof typeof MAP_MESSAGES)[]),
    ...DIRECTIONS.map((direction) => `direction.${direction}` as const),
  ];
  return Object.fromEntries(keys.map((key) => [key.split(".")[1], machine.message(key)])) as MapWords;
}
