/** A story's rooms, ways and things, as an editor lists them. */

import { fold } from "../../core/fold.ts";
import { DIRECTIONS, type Direction, OPPOSITE } from "../../story/directions.ts";
import { type Exit, HERE, type Room, type Story, type Thing } from "../../story/form.ts";
import { destinationOf, type ExitDetails, exitOf } from "./exits.ts";
import { Manuscript, type Source } from "./manuscript.ts";
import { Table } from "./yaml/data.ts";

export interface Outline {
  story: Story;
  title: string;
  /** The room where play starts. */
  start: string;
  rooms: RoomOutline[];
  things: ThingOutline[];
}

export interface RoomOutline {
  id: string;
  name: string;
  /** With the implied ways back. */
  exits: ExitOutline[];
}

export interface ExitOutline extends Omit<ExitDetails, "to"> {
  direction: Direction;
  /** Null for an exit that only answers, or whose end changes in play. */
  to: string | null;
  /** The flag that reveals it, if it is hidden. */
  flag?: string;
}

export interface ThingOutline extends Pick<Thing, "id" | "name" | "the" | "traits"> {
  /** What it starts in, on or behind: a room, a thing, `player` or `nowhere`. */
  place: string;
  /** The rooms that it starts in, however deep inside other things. */
  rooms: string[];
  /** It stands for a `count` of things, and so can't be named as one. */
  isSeveral: boolean;
}

export const outline = (source: Source): Outline => outlineOf(new Manuscript(source));

export function outlineOf(manuscript: Manuscript): Outline {
  const { story, data } = manuscript;
  return {
    story,
    title: story.title,
    start: story.entities[story.variables[HERE].start].id,
    rooms: data.at("rooms").entries.map(([id, fields]) => {
      const room = manuscript.room(id);
      const exits = DIRECTIONS.flatMap((direction) => exitOf(room, direction) ?? []);
      const written = fields instanceof Table ? fields.at("exits") : new Table();
      return { id, name: room.name, exits: exits.map((exit) => exitOutline(manuscript, room, exit, written)) };
    }),
    things: data.at("things").entries.map(([id]) => {
      const thing = (manuscript.entity(id) ?? manuscript.entity(`${id}_1`)) as Thing;
      const { name, the, traits } = thing;
      const rooms = roomsOf(story, thing);
      const place = thing.rooms.length > 0 ? rooms[0] : holderOf(story, thing).id;
      return { id, name, the, traits, place, rooms, isSeveral: thing.generated ?? false };
    }),
  };
}

function exitOutline(manuscript: Manuscript, room: Room, exit: Exit, written: Table): ExitOutline {
  const there = destinationOf(manuscript, exit);
  const test = written.at(exit.direction).text("when");
  const variables = test === undefined || exit.otherwise ? [] : manuscript.data.at("vars").entries;
  const flag = variables.find(([id]) => fold(id) === fold(test ?? ""))?.[0];
  return {
    direction: exit.direction,
    to: there?.id ?? null,
    oneWay: !there || destinationOf(manuscript, exitOf(there, OPPOSITE[exit.direction])) !== room,
    door: exit.door === null ? null : manuscript.story.entities[exit.door].id,
    hidden: flag !== undefined,
    flag,
  };
}

const holderOf = ({ entities, variables }: Story, thing: Thing) =>
  entities[thing.hiddenBy ?? variables[thing.place].start];

function roomsOf(story: Story, thing: Thing, passed: Thing[] = []): string[] {
  if (thing.rooms.length > 0) return thing.rooms.map((room) => story.entities[room].id);
  const holder = holderOf(story, thing);
  if (holder.kind === "thing") return passed.includes(holder) ? [] : roomsOf(story, holder, [...passed, thing]);
  return holder.kind === "room" ? [holder.id] : [];
}
