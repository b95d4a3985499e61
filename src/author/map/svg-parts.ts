/** Draws one part of a map: its rooms as boxes, and its links as lines. */

import { escapeMarkup } from "../../core/markup.ts";
import { along, heading, isDiagonal, type Point, same } from "./compass.ts";
import { breakLines, itemList, label } from "./labels.ts";
import { isInOrOut, type Part, type PlacedRoom } from "./layout.ts";
import { type MapLink, OUTCOMES, type StoryMap } from "./model.ts";
import type { Note } from "./notes.ts";
import type { Routes } from "./routes.ts";

export interface Picture {
  width: number;
  height: number;
  markup: string;
}

export interface Scene {
  map: StoryMap;
  notes: Map<string, Note[]>;
  current: string | undefined;
  start: string | undefined;
  isOnPath(room: string): boolean;
  isTrodden(link: MapLink): boolean;
}

const BOX_WIDTH = 136;
const LANE: Point = [48, 44];
/** Between the outermost lane and the edge. */
const CLEARANCE = 10;
const PADDING = 9;
const NAME = { size: 14, height: 16 };
const SMALL = { size: 11, height: 14 };
const REMARK = { size: 10, height: 11 };
const STUB = 14;
const BEND = 9;
const ARROWS: Record<string, string> = { "1,0": "→", "-1,0": "←", "0,1": "↓", "0,-1": "↑" };

export const xml = (text: string): string => escapeMarkup(label(text));

export const classes = (...names: (string | false | undefined)[]): string =>
  `class="${names.filter(Boolean).join(" ")}"`;

/** In ems, and on the generous side, since the reader's fonts are unknown. */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text.replace(/\p{M}/gu, "")) {
    if (/[ijlftrI .,:;'!()|]/.test(letter)) width += 0.36;
    else if (/[mwMW@%шщжюШЩЖЮ]/.test(letter) || letter >= "\u1100") width += 1;
    else width += /\p{Lu}/u.test(letter) ? 0.73 : 0.62;
  }
  return width;
}

export const MARKS = {
  arrow: '<path class="head" stroke="none" d="M0 0l-9-4.5v9z"/>',
  door: (locked: boolean) =>
    `<path class="${locked ? "locked" : "door"}" stroke-dasharray="none" stroke-width="1.4" d="M-3.5-8h7v16h-7z"/>`,
  end: '<circle class="end" r="3" stroke-width="1.4"/>',
  start: '<path class="start" d="M0-8l8 8-8 8-8-8z"/>',
  pin: '<circle class="pin" r="7"/>',
};

export function placed([x, y]: Point, markup: string, facing: Point = [1, 0]): string {
  const angle = Math.round((Math.atan2(facing[1], facing[0]) * 180) / Math.PI);
  return `<g transform="translate(${x} ${y})${angle === 0 ? "" : `rotate(${angle})`}">${markup}</g>`;
}

interface Line {
  text: string;
  style: string;
  height: number;
}

export function drawPart(part: Part, routes: Routes, scene: Scene): Picture {
  const contents = part.rooms.map((room) => linesOf(room, scene));
  const heights: number[] = new Array(part.rows).fill(46);
  part.rooms.forEach(({ at: [, row] }, index) => {
    heights[row] = Math.max(heights[row], heightOf(contents[index]) + 2 * PADDING);
  });
  const grid = new Grid([new Array(part.columns).fill(BOX_WIDTH), heights]);
  const links = [...routes].map(([link, route]) => drawLink(link, route, grid, scene));
  const rooms = part.rooms.map((room, index) => drawRoom(room, contents[index], grid, scene));
  return { width: grid.extent(0), height: grid.extent(1), markup: links.join("") + rooms.join("") };
}

/** Turns the points of routes into pixels, leaving a lane all round. */
class Grid {
  readonly #starts: number[][];

  constructor(readonly sizes: number[][]) {
    this.#starts = sizes.map((lengths, axis) => {
      const starts = [LANE[axis] / 2 + CLEARANCE];
      for (const length of lengths) starts.push(starts[starts.length - 1] + length + LANE[axis]);
      return starts;
    });
  }

  extent(axis: number): number {
    return (this.#starts[axis].at(-1) as number) - LANE[axis] / 2 + CLEARANCE;
  }

  /** The middle of a room or lane, or with `side` a point on a room's edge. */
  pixel(point: Point, side: Point = [0, 0]): Point {
    const inset = isDiagonal(side) ? 2 : 0;
    return point.map((fine, axis) => {
      const line = Math.max(0, Math.min(Math.ceil(fine / 2), this.sizes[axis].length));
      const start = this.#starts[axis][line];
      if (fine !== line * 2 || line === this.sizes[axis].length) return start - LANE[axis] / 2;
      const half = this.sizes[axis][line] / 2;
      return start + half + side[axis] * (half - inset);
    }) as Point;
  }
}

const heightOf = (lines: Line[]): number => lines.reduce((sum, { height }) => sum + height, 0);

function linesOf(room: PlacedRoom, scene: Scene): Line[] {
  const block = (text: string, style: string, { size, height }: typeof NAME, maxLines: number) =>
    breakLines(text, (BOX_WIDTH - PADDING) / size, widthOf, maxLines).map((line, index) => ({
      text: line,
      style,
      height: height + (index === 0 && size === SMALL.size ? 2 : 0),
    }));
  return [
    ...block(room.name, "name", NAME, 3),
    ...(room.items.length > 0 ? block(itemList(room.items), "item", SMALL, 4) : []),
    ...(room.outcomes ?? []).flatMap((outcome) => block(OUTCOMES[outcome], `ending ${outcome}`, SMALL, 1)),
    ...(scene.notes.get(room.id) ?? []).flatMap(({ link, way, remarks }) => [
      ...block(way, scene.isTrodden(link) ? "way path" : "way", SMALL, 3),
      ...(remarks === "" ? [] : block(remarks, "remark", REMARK, 3)),
    ]),
  ];
}

function drawRoom(room: PlacedRoom, lines: Line[], grid: Grid, scene: Scene): string {
  const [x, y] = grid.pixel(along(room.at, room.at));
  const height = grid.sizes[1][room.at[1]];
  const corner: Point = [x - BOX_WIDTH / 2, y - height / 2];
  let baseline = y - heightOf(lines) / 2 - 4;
  const texts = lines.map(({ text, style, height: leading }) => {
    baseline += leading;
    return `<text x="${x}" y="${baseline}" class="${style}">${xml(text)}</text>`;
  });
  const isCurrent = room.id === scene.current;
  const style = classes("room", room.dark && "dark", scene.isOnPath(room.id) && "path", isCurrent && "current");
  return (
    `<g ${style} data-room="${xml(room.id)}">` +
    `<title>${xml(room.items.length > 0 ? `${room.name}: ${itemList(room.items)}` : room.name)}</title>` +
    `<rect x="${corner[0]}" y="${corner[1]}" width="${BOX_WIDTH}" height="${height}" rx="7"/>${texts.join("")}` +
    (room.id === scene.start ? placed(along(corner, [20, 0]), MARKS.start) : "") +
    (isCurrent ? placed(along(corner, [BOX_WIDTH - 20, 0]), MARKS.pin) : "") +
    "</g>"
  );
}

function drawLink(link: MapLink, route: Point[], grid: Grid, scene: Scene): string {
  const leaving = heading(route[0], route[1]);
  const start = grid.pixel(route[0], leaving);
  const { door, direction } = link;
  const style = classes("link", scene.isTrodden(link) && "path");
  const doorAt = (at: Point, facing: Point) =>
    door ? placed(at, `<title>${xml(door.name)}</title>${MARKS.door(door.locked)}`, facing) : "";
  if (link.to === null) {
    const end = along(start, leaving, door ? STUB + 4 : STUB);
    const marks = doorAt(along(start, leaving, 8), leaving) + placed(end, MARKS.end);
    return `<g ${style}><path d="M${start}L${end}"/>${marks}</g>`;
  }

  const [last, room] = route.slice(-2);
  const end = grid.pixel(room, heading(room, last));
  const isTurn = (index: number) =>
    !same(heading(route[index - 1], route[index]), heading(route[index], route[index + 1]));
  const turns = route.flatMap((point, index) =>
    index > 0 && index < route.length - 1 && isTurn(index) ? [point] : [],
  );
  const corners = [start, ...turns.map((point) => grid.pixel(point)), end];
  const bends = corners.slice(1, -1).map((corner, index) => {
    const [before, after] = [corners[index], corners[index + 2]].map((to) => along(corner, heading(corner, to), BEND));
    return `L${before}Q${corner} ${after}`;
  });
  const dashes = isInOrOut(link) ? ' class="inout"' : link.conditional ? ' class="sometimes"' : "";
  const middle = turns.length > 0 ? along(start, leaving, 10) : grid.pixel(route[1]);
  const arrow = link.back === "no" ? placed(end, MARKS.arrow, along(end, corners[corners.length - 2], -1)) : "";
  const line = `<g ${style}><path${dashes} d="M${start}${bends.join("")}L${end}"/>${arrow}${doorAt(middle, leaving)}</g>`;
  if (!direction || !isInOrOut(link)) return line;
  const [x, y] = along(middle, leaving[1] === 0 ? [0, door ? -13 : -7] : [door ? 28 : 22, 4]);
  const tag = `${scene.map.words[direction]} ${ARROWS[`${leaving}`] ?? ""}`;
  return `${line}<text class="tag" x="${x}" y="${y}">${xml(tag)}</text>`;
}
