import { OPPOSITE } from "../../story/directions.ts";
import type { MapLink, StoryMap } from "./model.ts";

/** A way out of a room, in words: "up → Attic (trapdoor, locked)". */
export interface Note {
  link: MapLink;
  way: string;
  /** In brackets, or empty. */
  remarks: string;
}

/** For each room, the links that the drawing does not show as lines. */
export function notesOf(map: StoryMap, isDrawn: (link: MapLink) => boolean): Map<string, Note[]> {
  const { words } = map;
  const names = new Map<string | null, string>(map.rooms.map(({ id, name }) => [id, name]));
  const notes = new Map(map.rooms.map(({ id }): [string, Note[]] => [id, []]));

  const add = (room: string | null, link: MapLink, way: string, sometimes: boolean) => {
    const { door, direction, back, from, to } = link;
    const isOneWay = back === "no" && direction !== null && from !== null && to !== null && from !== to;
    const remarks = [door?.name, door?.locked && words.locked, isOneWay && words.one_way, sometimes && words.sometimes];
    const said = remarks.filter(Boolean).join(", ");
    notes.get(room as string)?.push({ link, way, remarks: said && `(${said})` });
  };
  for (const link of map.links) {
    if (isDrawn(link)) continue;
    const { from, to, direction, conditional } = link;
    const way = direction ? words[direction] : (link.action ?? "");
    const sometimes = conditional === "out" || conditional === "both";
    if (from === null) add(to, link, `${words.anywhere}: ${way}`, sometimes);
    else if (from === to) add(from, link, `${way} ↺`, sometimes);
    else add(from, link, `${way} → ${names.get(to) ?? (link.variable ? `{${link.variable}}` : "?")}`.trim(), sometimes);
    if (direction && link.back === "yes" && from !== to) {
      const text = `${words[OPPOSITE[direction]]} → ${names.get(from)}`;
      add(to, link, text, conditional === "back" || conditional === "both");
    }
  }
  return notes;
}
