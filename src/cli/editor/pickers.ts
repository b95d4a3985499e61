/** Questions whose answer is a part of the story. */

import { addRoom, addThing, directionsOf, EditError, type ThingOutline } from "../../author/edit/index.ts";
import { type Direction, OPPOSITE } from "../../story/directions.ts";
import type { Desk } from "./desk.ts";
import type { Option } from "./screen.ts";
import { nameOf, placeWords } from "./words.ts";

const NEW = Symbol("new");

export const optionsOf = (named: readonly { id: string; name: string }[]): Option<string>[] =>
  named.map(({ id, name }) => [name, id]);

/** Starts on the present answer. */
export function pick<Value>(
  desk: Desk,
  message: string,
  options: readonly Option<Value>[],
  present?: Value,
  help?: string,
): Promise<Value> {
  return desk.screen.choose(message, options, {
    help,
    at: Math.max(
      options.findIndex(([, value]) => value === present),
      0,
    ),
  });
}

/** Turns a yes into a no and back. Where a hand-written condition decides, it asks before replacing that. */
export async function toggled(
  desk: Desk,
  present: boolean,
  condition: string | undefined,
): Promise<boolean | undefined> {
  if (condition === undefined) return !present;
  const options: Option<boolean | undefined>[] = [
    ["Keep the condition", undefined],
    ["Always", true],
    ["Never", false],
  ];
  return pick(desk, "When?", options, undefined, `For now, a hand-written condition decides: ${condition}`);
}

export async function pickRoom(
  desk: Desk,
  message: string,
  { except, present }: { except?: string; present?: string } = {},
): Promise<string> {
  const rooms = optionsOf(desk.outline.rooms.filter(({ id }) => id !== except));
  const id = await pick<string | typeof NEW>(desk, message, [...rooms, ["+ A new room", NEW]], present);
  return id === NEW ? newRoom(desk) : id;
}

export function newRoom(desk: Desk): Promise<string> {
  return desk.ask("What is the new room called?", { example: "Wine Cellar" }, async (name) => {
    return (await desk.apply(`add the room “${name}”`, (text) => addRoom(text, name))).id;
  });
}

interface ThingChoice {
  only?: (thing: ThingOutline) => boolean;
  /** Offers to make one, which starts in the place that this gives. */
  placeOfNew?: () => Promise<string>;
  present?: string;
}

export async function pickThing(
  desk: Desk,
  message: string,
  { only = () => true, placeOfNew, present }: ThingChoice = {},
): Promise<string> {
  const things: Option<string | typeof NEW>[] = optionsOf(desk.outline.things.filter(only));
  if (placeOfNew) things.push(["+ A new thing", NEW]);
  if (things.length === 0)
    throw new EditError("The story has no thing that would do for this yet. Add one under Things.");
  const id = await pick(desk, message, things, present);
  return id === NEW ? newThing(desk, await (placeOfNew as () => Promise<string>)()) : id;
}

export function newThing(desk: Desk, place: string): Promise<string> {
  const question = { example: "brass key", help: "Leave out “a” and “the”. The player can type any word of the name." };
  return desk.ask("What is the new thing called?", question, async (name) => {
    return (await desk.apply(`add “${name}”`, (text) => addThing(text, name, { place }))).id;
  });
}

export function pickPlace(
  desk: Desk,
  message: string,
  { except, present }: { except?: string; present?: string } = {},
): Promise<string> {
  const { outline } = desk;
  const holders = outline.things.filter(
    ({ id, container, supporter, person }) => id === present || (id !== except && (container || supporter || person)),
  );
  const places = [...outline.rooms, ...holders].map(({ id }): Option<string> => [placeWords(outline, id), id]);
  return pick(
    desk,
    message,
    [...places, ["carried by the player", "player"], ["nowhere (until an action brings it in)", "nowhere"]],
    present,
  );
}

/** Offers only the directions that are free in `from` and, the other way round, in `to`. */
export function pickDirection(desk: Desk, from: string, to: string): Promise<Direction> {
  const { outline } = desk;
  const isFree = (id: string, way: Direction) =>
    !outline.rooms.find((room) => room.id === id)?.exits.some(({ direction }) => direction === way);
  const usualFirst = directionsOf(outline.story).toSorted(
    (one, other) => Number(one.length > 5) - Number(other.length > 5),
  );
  const free = usualFirst.filter((direction) => isFree(from, direction) && isFree(to, OPPOSITE[direction]));
  if (free.length === 0) throw new EditError("No direction is free between these two rooms.");
  const message = `Which way does the player go from ${nameOf(outline, from)} to ${nameOf(outline, to)}?`;
  return pick(
    desk,
    message,
    free.map((direction) => [direction, direction]),
  );
}
