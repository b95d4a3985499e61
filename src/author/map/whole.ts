import { Chance } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import { Machine } from "../../engine/machine/machine.ts";
import type { World } from "../../engine/machine/world.ts";
import { OPPOSITE } from "../../story/directions.ts";
import { perStory, placesOfKind, roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import type { Place, Story } from "../../story/form.ts";
import { stepOf } from "./compass.ts";
import { itemList } from "./labels.ts";
import { type MapLink, type MapRoom, type StoryMap, wordsOf } from "./model.ts";
import { isAlways, Moves } from "./moves.ts";

/** The author's map: every room, every way between rooms, and things where they start. */
export function wholeMap(story: Story): StoryMap {
  const machine = new Machine(story, new Chance(0));
  const { world } = machine;
  const places = [...new Set([world.here, ...placesOfKind(story, "room")])];
  const tests = new Set(places.map((place) => JSON.stringify(roomAt(story, place).dark)));
  // One switch for the whole world, as in an imported story, tells nothing about any room.
  const isShared = places.length > 1 && tests.size === 1;
  const rooms = places.map((place): MapRoom => {
    const { id, name, dark } = roomAt(story, place);
    return { id, name, dark: dark.op === "value" ? dark.value !== 0 : !isShared, items: itemsIn(world, place) };
  });
  const links = inGrowingOrder(rooms, joinWaysBack(waysOut(world, places)));
  return { title: story.title, language: story.language, rooms, links, words: wordsOf(machine) };
}

const hiddenOf = perStory((story) => {
  const byCover = new Map<Place | undefined, Place[]>();
  for (const thing of placesOfKind(story, "thing")) append(byCover, thingAt(story, thing).hiddenBy, thing);
  return byCover;
});

/** "crate (brass key)". Doors are drawn on their links, and scenery is left out unless it holds something. */
function itemsIn(world: World, place: Place): string[] {
  return [...world.contents(place), ...(hiddenOf(world.story).get(place) ?? [])].flatMap((thing) => {
    const { name, traits } = thingAt(world.story, thing);
    const inside = itemsIn(world, thing);
    if (inside.length > 0) return [`${name} (${itemList(inside)})`];
    return traits.scenery || traits.door ? [] : [name];
  });
}

function waysOut(world: World, places: Place[]): MapLink[] {
  const { story } = world;
  const moves = new Moves(story);
  const idOf = (place: Place | null) => (place === null ? null : roomAt(story, place).id);
  const ways = new Map<string, MapLink>();
  const add = (way: Omit<MapLink, "back">) => {
    const key = [way.from, way.direction, way.action, way.to].join("|");
    if (!ways.has(key)) ways.set(key, { ...way, back: "no" });
  };

  for (const from of places) {
    for (const { direction, to, door, when } of roomAt(story, from).exits) {
      if (to === null) continue;
      const { rooms, variable } = moves.destinations(to);
      for (const room of rooms) {
        const needsVehicle = room !== null && roomAt(story, room).onlyBy !== undefined;
        const conditional = isAlways(when) && variable === undefined && !needsVehicle ? undefined : "out";
        add({ from: idOf(from), to: idOf(room), direction, variable, conditional, door: doorOf(world, door) });
      }
    }
  }
  for (const { from, rooms, direction, action, variable, conditional } of moves.byEffects()) {
    const sometimes = conditional || variable !== undefined ? "out" : undefined;
    for (const start of from ?? [null]) {
      for (const room of rooms) {
        // Moving the player to where they are is only a way to describe the room.
        if (direction === null && (room === start || places.length === 1)) continue;
        add({ from: idOf(start), to: idOf(room), direction, action, variable, conditional: sometimes });
      }
    }
  }
  return [...ways.values()].filter(({ from, to }) => from !== null || to !== null);
}

function doorOf({ story, values }: World, door: Place | null): MapLink["door"] {
  if (door === null) return undefined;
  const lock = stateSlot(story, door, "locked");
  return { name: thingAt(story, door).name, locked: lock !== undefined && values[lock] !== 0 };
}

/** Makes one link of each way and its way back. */
function joinWaysBack(ways: MapLink[]): MapLink[] {
  const awaited = new Map<string, MapLink>();
  return ways.filter((way) => {
    const { from, to, direction } = way;
    if (direction === null || from === null || to === null || from === to) return true;
    const out = awaited.get(`${from}|${direction}|${to}`);
    if (!out) return awaited.set(`${to}|${OPPOSITE[direction]}|${from}`, way);
    out.back = "yes";
    out.door ??= way.door;
    if (way.conditional) out.conditional = out.conditional ? "both" : "back";
    return false;
  });
}

/** Outwards from the start, with two-way compass links first, since those are likeliest to fit a grid. */
function inGrowingOrder(rooms: MapRoom[], links: MapLink[]): MapLink[] {
  const touching = new Map<string | null, MapLink[]>(rooms.map(({ id }) => [id, []]));
  for (const link of links) {
    if (!stepOf(link.direction) || link.from === null || link.to === null) continue;
    for (const end of [link.from, link.to]) touching.get(end)?.push(link);
  }
  const ordered = new Set<MapLink>();
  const twoWay: MapLink[] = [];
  const oneWay: MapLink[] = [];
  const reach = (room: string | null) => {
    for (const link of touching.get(room) ?? []) (link.back === "yes" ? twoWay : oneWay).push(link);
    touching.delete(room);
  };
  for (const { id } of rooms) {
    reach(id);
    for (let link = twoWay.shift() ?? oneWay.shift(); link; link = twoWay.shift() ?? oneWay.shift()) {
      ordered.add(link);
      reach(link.from);
      reach(link.to);
    }
  }
  return [...new Set([...[...ordered].filter(({ back }) => back === "yes"), ...ordered, ...links])];
}
