/** A story's state by ids and names, so that a saved game outlives the author's edits. */

import { Chance, isSeed } from "../core/chance.ts";
import { fold } from "../core/fold.ts";
import { RestoreError, type Status } from "../core/game.ts";
import { hashOf } from "../core/hash.ts";
import { perStory, placesOfKind, roomAt, stateSlot, thingAt } from "../story/entities.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Slot, type Story, type Variable } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import type { Showings } from "./machine/variety.ts";

const VERSION = 2;
/** Secrets that a save lacks are drawn from far along the seed's draws, which leaves the game's own as they were. */
const SPARE_DRAWS = 2 ** 30;

type Value = boolean | number | string;

export type Snapshot = {
  version: number;
  seed: number;
  draws: number;
  turns: number;
  status: Status;
  room: string;
  /**
   * By `Variable.key`, where the value is not the story's first, or would be taken for the work of an edit.
   * Also by its key, how often each varied text was shown.
   */
  values: Record<string, Value>;
  /** Since version 2: under KEY its variable's signs, if it has any, and under KEY= the sign of a choice's value. */
  signs?: Record<string, string>;
};

export interface Restored {
  values: Int32Array;
  showings: Showings;
  chance: Chance;
  turns: number;
  status: Status;
}

const indexOf = perStory((story) => ({
  slots: new Map(story.variables.map(({ key }, slot) => [fold(key), slot])),
  signed: new Map(story.variables.flatMap(({ signs }, slot) => signs?.split(" ").map((sign) => [sign, slot]) ?? [])),
  places: new Map(story.entities.map(({ id }, place) => [fold(id), place])),
  secrets: new Set(story.secrets.flatMap(({ value }) => ("slot" in value ? [value.slot] : []))),
  clothes: placesOfKind(story, "thing").flatMap((x) => {
    const { traits, place } = thingAt(story, x);
    return traits.wearable ? [{ place, worn: stateSlot(story, x, "worn") as Slot }] : [];
  }),
}));

/** A rule can leave a thing so, and so can an edit. A save tells the two apart by stating both of these slots. */
function wornButNotHeld(story: Story, values: Int32Array): { place: Slot; worn: Slot }[] {
  return indexOf(story).clothes.filter(({ place, worn }) => values[worn] !== 0 && values[place] !== PLAYER);
}

export function takeSnapshot({ story, world, variety, turns, status }: Machine, { seed, draws }: Chance): Snapshot {
  const { secrets } = indexOf(story);
  const stated = new Set(wornButNotHeld(story, world.values).flatMap(({ place, worn }) => [place, worn]));
  const signs: [string, string][] = [];
  const values = story.variables.flatMap((variable, slot) => {
    const value = world.values[slot];
    const kept = slot !== HERE && (value !== variable.start || secrets.has(slot) || stated.has(slot));
    if (!kept) return [];
    if (variable.signs) signs.push([variable.key, variable.signs]);
    else if (variable.values) signs.push([`${variable.key}=`, signOfValue(variable.values, value)]);
    return [[variable.key, write(story, variable, value)] as const];
  });
  const room = roomAt(story, world.here).id;
  const { showings } = variety;
  const shown = (story.variations ?? []).flatMap((key, index) =>
    showings.has(index) ? [[key, showings.get(index)]] : [],
  );
  const state = { values: Object.fromEntries([...values, ...shown]), signs: Object.fromEntries(signs) };
  return { version: VERSION, seed, draws, turns, status, room, ...state };
}

/** The values on either side of this one, by which it is known when it alone has been renamed, as a liquid may be. */
function signOfValue(values: string[], index: number): string {
  return hashOf(values.map((name, at) => (at === index ? "" : fold(name))).join()).toString(36);
}

/** Where each saved value belongs now. A variable goes to the value that has the surest sign of it. */
function slotsFor(story: Story, { values, signs = {} }: Snapshot): Map<Slot, string> {
  const { slots, signed } = indexOf(story);
  const claims = Object.keys(values).flatMap((key) => {
    const found = Object.hasOwn(signs, key)
      ? signs[key].split(" ").map((sign) => signed.get(sign))
      : [slots.get(fold(key))];
    return found.flatMap((slot, rank) => (slot === undefined ? [] : [{ key, slot, rank }]));
  });
  const keys = new Map<Slot, string>();
  const placed = new Set<string>();
  for (const { key, slot } of claims.sort((a, b) => a.rank - b.rank)) {
    if (keys.has(slot) || placed.has(key)) continue;
    keys.set(slot, key);
    placed.add(key);
  }
  return keys;
}

function write(story: Story, variable: Variable, value: number): Value {
  if (variable.kind === "flag") return value !== 0;
  if (variable.kind === "place") return story.entities[value].id;
  return variable.values?.[value] ?? value;
}

/** Changes nothing. Throws a `RestoreError` if the snapshot is malformed or no longer fits the story. */
export function readSnapshot(machine: Machine, data: unknown): Restored {
  const { story } = machine;
  const { places, secrets } = indexOf(story);
  if (isRecord(data) && isCount(data.version) && data.version > VERSION) {
    throw new RestoreError(machine.message("unfit.version"));
  }
  if (!isSnapshot(data)) throw new RestoreError(machine.message("unfit.damaged"));
  const here = places.get(fold(data.room));
  if (here === undefined || story.entities[here].kind !== "room") {
    const room = data.room.replace(/[^\p{L}\p{M}\p{N}_]/gu, "").slice(0, 80);
    throw new RestoreError(machine.message("unfit.room", { given: { room } }));
  }

  const values = Int32Array.from(story.variables, ({ start }) => start);
  const spare = new Chance(data.seed, SPARE_DRAWS);
  for (const slot of secrets) values[slot] = spare.between(story.variables[slot].min, story.variables[slot].max);
  const stated = new Set<Slot>();
  for (const [slot, key] of slotsFor(story, data)) {
    const value = read(story, slot, data.values[key], data.signs?.[`${key}=`]);
    if (value === undefined) continue;
    values[slot] = value;
    stated.add(slot);
  }
  values[HERE] = here;
  values[roomAt(story, here).visited] = 1;
  settleThings(machine, values);
  for (const { place, worn } of wornButNotHeld(story, values)) {
    if (!stated.has(place) || !stated.has(worn)) values[worn] = 0;
  }
  const showings = new Map<number, number>();
  for (const [index, key] of story.variations?.entries() ?? []) {
    const count = data.values[key];
    if (isCount(count) && count < Number.MAX_SAFE_INTEGER) showings.set(index, count);
  }
  return { values, showings, chance: new Chance(data.seed, data.draws), turns: data.turns, status: data.status };
}

/** Undefined where the story no longer has such a value. */
function read(story: Story, slot: Slot, saved: Value, sign?: string): number | undefined {
  const { kind, min, max, values } = story.variables[slot];
  const inRange = (value = -1) => (value >= min && value <= max ? value : undefined);
  if (typeof saved === "boolean") return kind === "flag" ? Number(saved) : undefined;
  if (typeof saved === "number") {
    if (kind !== "number") return undefined;
    return indexOf(story).secrets.has(slot) ? inRange(saved) : Math.max(min, Math.min(max, saved));
  }
  if (kind === "place") return inRange(indexOf(story).places.get(fold(saved)));
  if (!values) return undefined;
  return (
    inRange(values.findIndex((name) => fold(name) === fold(saved))) ??
    inRange(values.findIndex((_, index) => signOfValue(values, index) === sign))
  );
}

function settleThings(machine: Machine, values: Int32Array): void {
  const { story, world } = machine;
  const things = placesOfKind(story, "thing");
  for (const x of things) {
    const { place, rooms } = thingAt(story, x);
    if (values[place] === ITS_ROOMS && rooms.length === 0) values[place] = story.variables[place].start;
  }
  const grounded = new Set<Place>();
  for (const thing of things) {
    const path = new Set<Place>();
    for (let x = thing; world.isThing(x) && !grounded.has(x); x = values[thingAt(story, x).place]) {
      if (path.has(x)) throw new RestoreError(machine.message("unfit.loop", { x }));
      path.add(x);
    }
    for (const x of path) grounded.add(x);
  }
}

function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

function isCount(data: unknown): data is number {
  return Number.isSafeInteger(data) && (data as number) >= 0;
}

function isSnapshot(data: unknown): data is Snapshot {
  if (!isRecord(data)) return false;
  const { version, seed, draws, turns, status, room, values, signs = {} } = data;
  const isValue = (value: unknown) =>
    typeof value === "boolean" || typeof value === "string" || Number.isInteger(value);
  return (
    (version === 1 || version === VERSION) &&
    isSeed(seed) &&
    isCount(draws) &&
    isCount(turns) &&
    (status === "playing" || status === "won" || status === "lost") &&
    typeof room === "string" &&
    isRecord(values) &&
    Object.values(values).every(isValue) &&
    isRecord(signs) &&
    Object.values(signs).every((each) => typeof each === "string")
  );
}
