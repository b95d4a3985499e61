import * as z from "zod/mini";
import type { Json } from "../../core/game.ts";
import { distancesFrom, UNREACHABLE } from "../grid/distances.ts";
import { Grid } from "../grid/grid.ts";
import { SnapshotReader, seedShape, whole } from "../grid/saves.ts";
import { Adventurer, cleanName, faultOfName } from "./adventurer.ts";
import { Dungeon } from "./dungeon.ts";
import { Quest } from "./quest.ts";
import { PILLARS, Room } from "./room.ts";
import { type DungeonSettings, MAX_POINTS, settingsFrom } from "./settings.ts";

const range = z.tuple([z.number(), z.number()]);
const cells = z.array(whole(0));
const points = whole(0, MAX_POINTS);

// The rooms are stored, not just the seed, so that a save outlives a change to the generator.
const shape = z.lazy(() =>
  z.object({
    seed: seedShape,
    settings: z.object({
      width: z.number(),
      height: z.number(),
      pitChance: z.number(),
      healingChance: z.number(),
      visionChance: z.number(),
      hitPoints: range,
      pitDamage: range,
      healing: range,
    }),
    doors: z.string(),
    /** Only those that hold something. */
    rooms: z.array(
      z.object({
        cell: whole(0),
        gate: z.nullable(z.enum(["entrance", "exit"])),
        pit: points,
        healingPotion: points,
        visionPotion: z.boolean(),
        pillar: z.nullable(z.enum(PILLARS)),
      }),
    ),
    adventurer: z.object({
      name: z.string(),
      hitPoints: points,
      doses: z.array(whole(1, MAX_POINTS)),
      visionPotions: points,
      pillars: z.array(z.enum(PILLARS)),
    }),
    askingName: z.boolean(),
    position: whole(0),
    visited: cells,
    seen: cells,
    vision: cells,
    turns: whole(0),
    revealed: z.boolean(),
  }),
);

type Saved = z.infer<typeof shape>;

const reader: SnapshotReader<typeof shape> = new SnapshotReader("dungeon", 1, shape);

export function writeQuest(quest: Quest, askingName: boolean): Json {
  const { name, hitPoints, doses, visionPotions, pillars } = quest.adventurer;
  const saved: Saved = {
    seed: quest.seed,
    settings: structuredClone(quest.settings),
    doors: quest.dungeon.grid.toData().doors,
    rooms: quest.dungeon.rooms.flatMap(({ contents, gate, pit, healingPotion, visionPotion, pillar }, cell) =>
      contents.length > 0 ? [{ cell, gate, pit, healingPotion, visionPotion, pillar }] : [],
    ),
    adventurer: { name, hitPoints, doses: [...doses], visionPotions, pillars: [...pillars] },
    askingName,
    position: quest.position,
    visited: [...quest.visited],
    seen: [...quest.seen],
    vision: [...quest.vision],
    turns: quest.turns,
    revealed: quest.revealed,
  };
  return { game: reader.game, version: reader.version, ...saved };
}

export function readQuest(snapshot: unknown): { quest: Quest; askingName: boolean } {
  const saved = reader.read(snapshot);
  const settings = reader.settings(() => settingsFrom(saved.settings));
  const quest = new Quest(settings, saved.seed, readDungeon(saved, settings), readAdventurer(saved, settings));
  quest.position = saved.position;
  quest.visited = new Set(saved.visited);
  quest.seen = new Set(saved.seen);
  quest.vision = saved.vision;
  quest.turns = saved.turns;
  quest.revealed = saved.revealed;

  const { rooms } = quest.dungeon;
  const pillars = [...quest.adventurer.pillars, ...rooms.flatMap((room) => room.pillar ?? [])];
  reader.require(pillars.toSorted().join() === PILLARS.join(), "it does not have each pillar once");
  reader.require(
    quest.visited.has(saved.position) &&
      saved.seen.every((cell) => cell < rooms.length) &&
      [...saved.visited, ...saved.vision].every((cell) => quest.seen.has(cell)),
    "the adventurer or the map is out of place",
  );
  return { quest, askingName: saved.askingName };
}

function readDungeon(saved: Saved, { width, height }: DungeonSettings): Dungeon {
  const grid = Grid.fromData({ width, height, doors: saved.doors });
  reader.require(grid && !distancesFrom(grid, 0).includes(UNREACHABLE), "its doors do not join up");
  const rooms = Array.from({ length: grid.cells }, (_, cell) => new Room(grid.exits(cell)));
  for (const { cell, ...contents } of saved.rooms) {
    reader.require(rooms[cell]?.contents.length === 0, "a room is off the map or listed twice");
    Object.assign(rooms[cell], contents);
  }
  const gates = rooms.filter((room) => room.gate).map((room) => room.contents.join());
  reader.require(gates.toSorted().join() === "the entrance,the exit", "it needs one empty entrance and one empty exit");
  return new Dungeon({ grid, rooms });
}

function readAdventurer({ adventurer: saved }: Saved, settings: DungeonSettings): Adventurer {
  const { name, hitPoints, ...carried } = saved;
  const maxHitPoints = Quest.maxHitPoints(settings);
  reader.require(!faultOfName(cleanName(name)), "the adventurer's name is too long");
  reader.require(hitPoints <= maxHitPoints, "the adventurer has too many hit points");
  return Object.assign(new Adventurer(name, hitPoints, maxHitPoints), carried);
}
