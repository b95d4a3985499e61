/** A story as an editor's forms show it. */

import { fold } from "../../core/fold.ts";
import { DIRECTIONS, type Direction, OPPOSITE } from "../../story/directions.ts";
import { type Exit, HERE, type Room, type Story, type Thing } from "../../story/form.ts";
import type { Node } from "../../story/source/tree.ts";
import type { Action } from "./actions/model.ts";
import { readAction } from "./actions/read.ts";
import { labelOf, type Slot, slotsOf } from "./actions/slots.ts";
import { destinationOf, type ExitDetails, exitOf } from "./exits.ts";
import { Manuscript } from "./manuscript.ts";
import { type Prose, readProse } from "./prose.ts";
import type { RoomDetails } from "./rooms.ts";
import type { Settings } from "./settings.ts";
import { type Lid, QUALITIES, type Quality, type ThingDetails } from "./things.ts";
import type { VariableDetails } from "./variables.ts";
import { type Data, Table } from "./yaml/data.ts";
import { Page } from "./yaml/page.ts";

export interface Outline extends Omit<Settings, "intro"> {
  /** Null where it is a hand-written block. */
  intro: Prose | null;
  story: Story;
  rooms: RoomOutline[];
  things: ThingOutline[];
  variables: VariableOutline[];
  /** Those in the main file. */
  actions: ActionOutline[];
}

interface Named {
  id: string;
  name: string;
}

export interface RoomOutline extends Named, RoomDetails {
  /** A hand-written condition that `dark` stands for. */
  darkWhen?: string;
  /** With the implied ways back. */
  exits: ExitOutline[];
}

export interface ExitOutline extends Omit<ExitDetails, "to"> {
  direction: Direction;
  /** Null for an exit that only answers, or whose end changes in play. */
  to: string | null;
  /** The flag that reveals it, if it is hidden. */
  flag?: string;
  /** It has a condition or effects of its own. */
  handWritten: boolean;
}

export interface ThingOutline extends Named, ThingDetails {
  /** Such as "the brass key". */
  the: string;
  door: boolean;
  /** The rooms of a door, or of scenery that is in several. `place` is then the first. */
  rooms: string[];
  /** A hand-written condition that `light` stands for. */
  lightWhen?: string;
  /** The names of its flags: `open`, `locked`, `worn` and its own. */
  flags: string[];
}

export type VariableOutline = Named & (VariableDetails | { kind: "choice" | "place" | "secret" | "timer" });

export interface ActionOutline {
  /** For `changeAction` and `removeAction`. */
  key: string;
  /** Undefined for a hand-written rule that says more than an `Action` can. */
  action?: Action;
  /** Such as: The action “ring brass bell” in “Tower”. */
  label: string;
  /** The room or thing that it is written under. */
  owner?: string;
  endsGame: boolean;
  line: number;
  /** As it stands in the file. */
  source: string;
}

export function outline(text: string): Outline {
  const manuscript = new Manuscript(text);
  const { story, data } = manuscript;
  const intro = data.get("intro") ?? "";
  const each = <Item>(section: string, read: (id: string, fields: Table) => Item) =>
    data.at(section).entries.map(([id, fields]) => read(id, fields instanceof Table ? fields : new Table()));
  return {
    story,
    title: story.title,
    author: story.author ?? "",
    intro: typeof intro === "string" ? readProse(intro) : null,
    start: story.entities[story.variables[HERE].start].id,
    rooms: each("rooms", (id, fields) => roomOutline(manuscript, manuscript.room(id), fields)),
    things: each("things", (id, fields) =>
      // The forms have no place for a `count` of things.
      manuscript.entity(id) ? [thingOutline(story, manuscript.thing(id), fields)] : [],
    ).flat(),
    variables: [
      ...each("vars", (id) => variableOutline(manuscript, id)),
      ...each("secrets", (id) => ({ id, name: manuscript.nameOf(id), kind: "secret" as const })),
      ...each("timers", (id) => ({ id, name: manuscript.nameOf(id), kind: "timer" as const })),
    ],
    actions: slotsOf(manuscript)
      .filter(({ rule }) => manuscript.origins.nodeOf(rule))
      .map((slot) => actionOutline(manuscript, slot)),
  };
}

function conditionAt(fields: Table, key: string): string | undefined {
  return /^\s*(?:true|false)?\s*$/i.test(fields.text(key) ?? "") ? undefined : fields.text(key);
}

function roomOutline(manuscript: Manuscript, room: Room, fields: Table): RoomOutline {
  const darkWhen = conditionAt(fields, "dark");
  const exits = DIRECTIONS.flatMap((direction) => exitOf(room, direction) ?? []);
  return {
    id: room.id,
    name: room.name,
    description: readProse(fields.text("description") ?? ""),
    dark: fields.isTrue("dark") || darkWhen !== undefined,
    darkWhen,
    score: Number(fields.text("score") ?? 0),
    exits: exits.map((exit) => exitOutline(manuscript, room, exit, fields.at("exits").at(exit.direction))),
  };
}

function exitOutline(manuscript: Manuscript, room: Room, exit: Exit, fields: Table): ExitOutline {
  const there = destinationOf(manuscript, exit);
  const test = fields.text("when");
  const variables = test === undefined || exit.otherwise ? [] : manuscript.data.at("vars").entries;
  const flag = variables.find(([id]) => fold(id) === fold(test ?? ""))?.[0];
  return {
    direction: exit.direction,
    to: there?.id ?? null,
    oneWay: !there || destinationOf(manuscript, exitOf(there, OPPOSITE[exit.direction])) !== room,
    door: exit.door === null ? null : manuscript.story.entities[exit.door].id,
    hidden: flag !== undefined,
    flag,
    handWritten: !there || exit.effects.length > 0 || (test !== undefined && flag === undefined),
  };
}

function thingOutline({ entities, variables }: Story, thing: Thing, fields: Table): ThingOutline {
  const { traits } = thing;
  const rooms = thing.rooms.map((room) => entities[room].id);
  const startsAs = (name: string) => thing.state.some((each) => each.name === name && variables[each.slot].start === 1);
  const lid: Lid = !traits.openable ? "none" : startsAs("locked") ? "locked" : startsAs("open") ? "open" : "closed";
  const lightWhen = conditionAt(fields, "light");
  const light = fields.isTrue("light") || lightWhen !== undefined;
  const qualities = QUALITIES.map((quality) => [quality, quality === "light" ? light : traits[quality]]);
  return {
    id: thing.id,
    name: thing.name,
    the: thing.the,
    description: readProse(fields.text("description") ?? ""),
    place: rooms[0] ?? entities[thing.hiddenBy ?? variables[thing.place].start].id,
    rooms,
    aliases: thing.aliases,
    pickable: !traits.fixed,
    droppable: traits.droppable,
    ...(Object.fromEntries(qualities) as Record<Quality, boolean>),
    lightWhen,
    door: traits.door,
    lid,
    key: thing.key === null ? null : entities[thing.key].id,
    score: Number(fields.text("score") ?? 0),
    flags: thing.state.filter(({ slot }) => variables[slot].kind === "flag").map(({ name }) => name),
  };
}

function variableOutline(manuscript: Manuscript, id: string): VariableOutline {
  const { kind, start, min, max } = manuscript.story.variables.find(
    ({ key }) => key === fold(id),
  ) as Story["variables"][number];
  const named = { id, name: manuscript.nameOf(id) };
  if (kind === "flag") return { ...named, kind, start: start === 1 };
  return kind === "number" ? { ...named, kind, start, min, max } : { ...named, kind };
}

function actionOutline(manuscript: Manuscript, slot: Slot): ActionOutline {
  const { key, rule } = slot;
  const node = manuscript.origins.nodeOf(rule) as Node;
  const page = new Page(manuscript.source);
  const indent = new RegExp(`\\r?\\n {0,${page.column(node.start)}}`, "g");
  return {
    key,
    action: readAction(manuscript, slot),
    label: labelOf(manuscript, slot),
    owner: slot.owner?.id,
    endsGame: holdsEnding(rule),
    line: manuscript.report.position(node).line,
    source: manuscript.source.slice(node.start, page.endOf(node)).replace(indent, "\n"),
  };
}

function holdsEnding(data: Data): boolean {
  if (typeof data === "string") return false;
  if (Array.isArray(data)) return data.some(holdsEnding);
  return data.entries.some(
    ([key, value]) => /^(?:win|lose)$/i.test(key) || (!/^(?:set|move)$/i.test(key) && holdsEnding(value)),
  );
}
