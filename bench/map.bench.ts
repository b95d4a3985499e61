/** How long a map takes to lay out and draw, for tidy and for tangled geography. */

import { mapToSvg } from "../src/author/map/svg.ts";
import { mapToText } from "../src/author/map/text.ts";
import { wholeMap } from "../src/author/map/whole.ts";
import { Chance } from "../src/core/chance.ts";
import { DIRECTIONS, type Direction, OPPOSITE } from "../src/story/directions.ts";
import { loadStory } from "../src/story/load.ts";

type Exits = Partial<Record<Direction, string>>;

function grid(count: number): Exits[] {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, room) => ({
    ...((room + 1) % side !== 0 && room + 1 < count ? { east: `r${room + 1}` } : {}),
    ...(room + side < count ? { south: `r${room + side}` } : {}),
  }));
}

/** A random tree on the compass, and half as many links again between rooms drawn at random. */
function tangle(count: number): Exits[] {
  const chance = new Chance(1);
  const rooms = Array.from({ length: count }, (): Exits => ({}));
  const join = (from: number, to: number) => {
    const way = DIRECTIONS[chance.below(8)];
    if (from === to || rooms[from][way] || rooms[to][OPPOSITE[way]]) return false;
    rooms[from][way] = `r${to}`;
    rooms[to][OPPOSITE[way]] = `r${from}`;
    return true;
  };
  for (let room = 1; room < count; ) if (join(chance.below(room), room)) room += 1;
  for (let added = 0; added < count / 2; ) if (join(chance.below(count), chance.below(count))) added += 1;
  return rooms;
}

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const rows = [grid, tangle].flatMap((make) =>
  [30, 300, 1000].map((count) => {
    const rooms = make(count).map((exits, room) => `  r${room}: ${JSON.stringify({ exits })}`);
    const story = loadStory(`clew: 1\ntitle: Bench\nrooms:\n${rooms.join("\n")}`);
    return {
      geography: make.name,
      rooms: count,
      "SVG, CPU ms": cpuMs(() => mapToSvg(wholeMap(story))),
      "text, CPU ms": cpuMs(() => mapToText(wholeMap(story))),
    };
  }),
);
console.table(rows);
