import { fold } from "../../core/fold.ts";
import { DIRECTIONS, type Direction, isDirection, OPPOSITE } from "../directions.ts";
import { FALSE, TRUE } from "../expressions.ts";
import type { Exit, Place, Room, Slot, Thing } from "../form.ts";
import { DIRECTION_WORDS } from "../language/english/small-words.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { didYouMean, oneOf } from "../source/suggest.ts";
import { inQuotes } from "../source/traps.ts";
import type { Entry, Node, Scalar, Span } from "../source/tree.ts";
import { compileGuarded, marked } from "./blocks.ts";
import { compileCondition, compilePlace } from "./conditions.ts";
import { type Draft, ID } from "./draft.ts";
import { compileHints } from "./hints.ts";
import type { Patterns } from "./patterns.ts";
import { compileRules } from "./rules.ts";
import { vehiclesIn } from "./seats.ts";
import { compileText } from "./text.ts";
import { defaultName, type Written } from "./things.ts";

export interface WrittenExit {
  direction: Direction;
  at: Span;
  fields: Fields<"an exit">;
  door: Place | null;
  /** Written as a room's id alone. */
  short: boolean;
}

export interface WrittenRoom extends Written<"a room"> {
  exits: WrittenExit[];
}

/** Exits are read early, since they decide which things are doors. */
export function readExits(node: Node | undefined, draft: Draft): WrittenExit[] {
  const { read } = draft;
  return byDirection(node, "exits: { north: hall }", draft).map(([direction, { key, value }]) => {
    const short = value.kind !== "table";
    const fields = short ? { to: value } : read.fields(value, "an exit", "");
    const door = draft.resolve(read.scalar(fields.door, "a thing's id"), ["thing"])?.place ?? null;
    return { direction, at: key, fields, door, short };
  });
}

function byDirection(node: Node | undefined, example: string, { read, report }: Draft): [Direction, Entry][] {
  return read.entries(node, example).flatMap((entry): [Direction, Entry][] => {
    const word = fold(entry.key.text);
    if (isDirection(word)) return [[word, entry]];
    const meant = DIRECTIONS.find((direction) => DIRECTION_WORDS[direction].includes(word));
    const fix = meant ? report.corrected(entry.key, meant) : oneOf(word, DIRECTIONS);
    report.misfit(entry.key, `${quoted(entry.key.text)} is not a direction.`, fix);
    return [];
  });
}

export function compileRoom({ key, place, fields, exits }: WrittenRoom, patterns: Patterns): Room {
  const { draft } = patterns;
  const name = draft.read.phrase(fields.name) ?? defaultName(key.text);
  const views = byDirection(fields.views, "views: { north: A white tower. }", draft);
  return {
    kind: "room",
    id: key.text,
    name,
    heading: compileText(fields.heading, { draft }) ?? [name],
    description: draft.media.above(compileText(fields.description, { draft }), fields) ?? [],
    dark: compileCondition(fields.dark, { draft, decidesLight: true }) ?? FALSE,
    visited: draft.visited.get(place) as Slot,
    views: views.map(([direction, { value }]) => ({ direction, text: compileText(value, { draft }) ?? [] })),
    exits: exits.map((exit) => compileExit(exit, key, patterns)),
    ...(fields.only_by && { onlyBy: vehiclesIn(fields.only_by, place, draft) }),
    rules: compileRules(fields.rules, { kind: "room", place, word: fold(key.text) }, patterns),
    at: draft.report.position(key),
  };
}

function compileExit({ direction, at, fields, door, short }: WrittenExit, room: Scalar, patterns: Patterns): Exit {
  const { draft } = patterns;
  const origin = `${fold(room.text)}:exit ${direction}`;
  const context = { draft, patterns, origin, label: `the exit ${direction} from ${room.text}` };
  const block = compileGuarded(fields, context);
  return {
    direction,
    to: (fields.to && destination(fields.to, short, draft)) ?? null,
    door,
    oneWay: draft.read.flag(fields.one_way) ?? false,
    implied: false,
    ...compileHints(fields.hint, { draft }),
    ...(block.effects.length > 0 ? marked(block, "exit", at, context) : block),
    at: draft.report.position(at),
  };
}

function destination(node: Node, short: boolean, draft: Draft): Exit["to"] | undefined {
  if (
    node.kind !== "scalar" ||
    node.text === "" ||
    /^[^\s.]+\.[^\s.]+$/.test(node.text) ||
    draft.ids.has(fold(node.text))
  ) {
    return compilePlace(node, ["room", "place"], { draft });
  }
  if (fold(node.text) === "here") return compilePlace(node, ["room", "place"], { draft });
  const isSentence = short && !ID.test(node.text);
  const otherwise = isSentence
    ? `An exit that only answers is a block. ${draft.report.corrected(node, `{ say: ${inQuotes(node.text)} }`)}`
    : 'Declare it under "rooms".';
  draft.report.error(
    node,
    `There is no room with the id ${quoted(node.text)}.`,
    didYouMean(node.text, draft.idsOf(["room"])) ?? otherwise,
  );
  return undefined;
}

export function checkRoomNames(rooms: Map<Place, Room>, written: WrittenRoom[], { report }: Draft): void {
  const byName = new Map<string, Room>();
  for (const { place, key, fields } of written) {
    const room = rooms.get(place) as Room;
    const name = room.name.normalize().toUpperCase().toLowerCase();
    const earlier = byName.get(name);
    if (earlier) {
      const message = `The name ${quoted(room.name)} is taken by the room ${quoted(earlier.id)} on ${report.lineOf(earlier.at)}.`;
      report.error(
        fields.name ?? key,
        message,
        'Give each room its own name. Rooms that should look alike can share a "heading".',
      );
    } else byName.set(name, room);
  }
}

/** Writes out the implied ways back, and puts each door in its rooms. */
export function joinRooms(
  rooms: Map<Place, Room>,
  written: WrittenRoom[],
  things: Map<Place, Thing>,
  draft: Draft,
): void {
  const doorRooms = new Map<Place, Set<Place>>();
  for (const { place, exits } of written) {
    const room = rooms.get(place) as Room;
    exits.forEach(({ at, door }, index) => {
      const exit = room.exits[index];
      const to = exit.to?.op === "value" ? exit.to.value : undefined;
      if (door !== null) {
        const sides = doorRooms.get(door) ?? new Set(things.get(door)?.rooms);
        doorRooms.set(door, sides.add(place).add(to ?? place));
      }
      if (to === undefined || exit.oneWay) return;
      const fault = addWayBack(place, exit, rooms.get(to) as Room, rooms, draft);
      if (fault) draft.report.error(at, ...fault);
    });
  }
  for (const [door, sides] of doorRooms) (things.get(door) as Thing).rooms = [...sides];
}

/** Returns the cause and the fix, if the other room's exit is at odds with this one. */
function addWayBack(
  from: Place,
  exit: Exit,
  there: Room,
  rooms: Map<Place, Room>,
  { report }: Draft,
): [string, string] | undefined {
  const direction = OPPOSITE[exit.direction];
  const back = there.exits.find((each) => each.direction === direction);
  if (!back) {
    const plain = { oneWay: false, implied: true, when: TRUE, effects: [], otherwise: null };
    there.exits.push({ direction, to: { op: "value", value: from }, door: exit.door, ...plain, at: exit.at });
    return undefined;
  }
  if (back.to?.op !== "value") return undefined;
  const wayBack = `The way back, ${direction} from ${quoted(there.id)},`;
  if (back.to.value !== from) {
    const cause = back.implied ? `as the exit on ${report.lineOf(back.at)} implies` : `on ${report.lineOf(back.at)}`;
    const message = `${wayBack} leads to ${quoted(rooms.get(back.to.value)?.id ?? "")} instead (${cause}).`;
    return [
      message,
      `Change a direction, or make this exit one-way: ${exit.direction}: { to: ${there.id}, one_way: true }`,
    ];
  }
  if (exit.door !== null && back.door !== null && exit.door !== back.door) {
    const isLater = exit.at.line > back.at.line || (exit.at.line === back.at.line && exit.at.column > back.at.column);
    if (!isLater && !back.oneWay) return undefined;
    return [
      `${wayBack} has a different door (on ${report.lineOf(back.at)}).`,
      'Name the same door, or make both exits "one_way: true".',
    ];
  }
  back.door ??= exit.door;
  return undefined;
}
