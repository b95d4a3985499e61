/** Draws one part of a map in characters. */

import stringWidth from "string-width";
import { along, heading, isDiagonal, type Point, reversed, same } from "./compass.ts";
import { breakLines } from "./labels.ts";
import { isInOrOut, type Part, type PlacedRoom } from "./layout.ts";
import type { MapLink } from "./model.ts";
import { routeLinks } from "./routes.ts";

export interface Drawing {
  rooms: PlacedRoom[];
  /** Each is `width` columns wide. */
  lines: string[];
  width: number;
  /** The links that have a line, and whether it says all that there is to say. */
  links: Map<MapLink, "whole" | "partly">;
}

/** As many of a part's columns as fit the width. */
interface Strip extends Part {
  nameWidth: number;
}

/** The widths to try for names. */
const NAME_WIDTHS = [18, 14, 11, 9];
/** A box's borders and the spaces inside them. */
const FRAME = 4;
const LANE: Point = [3, 1];
/** All round a drawing, for the marks of exits not yet taken. */
const MARGIN = 1;

/** Marks for the eight points of the compass, laid out as they lie. */
const ARROWS = ["↖↑↗", "← →", "↙↓↘"];
const PLAIN = { border: ["┌─┐", "│ │", "└─┘"], joints: ["┌┴┐", "┤ ├", "└┬┘"] };
const MARKED = { border: ["╔═╗", "║ ║", "╚═╝"], joints: ["╔╧╗", "╢ ╟", "╚╤╝"] };
const pointing = (marks: string[], [x, y]: Point): string => marks[y + 1][x + 1];

/** One drawing or, if the part is too wide, one for each strip from west to east. */
export function drawPart(part: Part, width: number, marked: string): Drawing[] {
  return stripsOf(part, width).map((strip) => new Sheet(strip, marked).drawing());
}

function stripsOf(part: Part, width: number): Strip[] {
  const cut = (nameWidth: number) => {
    const firstColumns = [0];
    let used = MARGIN;
    columnWidths({ ...part, nameWidth }).forEach((box, column) => {
      if (column > 0 && used + box + MARGIN > width) {
        firstColumns.push(column);
        used = MARGIN;
      }
      used += box + LANE[0];
    });
    return { nameWidth, firstColumns };
  };
  const options = NAME_WIDTHS.filter((name) => name + FRAME + 2 * MARGIN <= width).map(cut);
  const [{ nameWidth, firstColumns }] = options.sort((a, b) => a.firstColumns.length - b.firstColumns.length);
  return firstColumns.map((first, index) => {
    const end = firstColumns[index + 1] ?? part.columns;
    const within = part.rooms.filter(({ at: [x] }) => x >= first && x < end);
    const rows = [...new Set(within.map(({ at }) => at[1]))].sort((one, other) => one - other);
    const rooms = within.map((room) => ({ ...room, at: [room.at[0] - first, rows.indexOf(room.at[1])] as Point }));
    rooms.sort((one, other) => one.at[1] - other.at[1] || one.at[0] - other.at[0]);
    return { rooms, links: part.links, columns: end - first, rows: rows.length, nameWidth };
  });
}

const nameLines = ({ name }: PlacedRoom, width: number): string[] => breakLines(name, width, stringWidth, 4);

function columnWidths({ rooms, columns, nameWidth }: Strip): number[] {
  const widths: number[] = new Array(columns).fill(3 + FRAME);
  for (const room of rooms) {
    const [column] = room.at;
    widths[column] = Math.max(widths[column], ...nameLines(room, nameWidth).map((line) => stringWidth(line) + FRAME));
  }
  return widths;
}

class Sheet {
  /** The widths of the columns and the heights of the rows, and where each starts. */
  readonly #sizes: number[][];
  readonly #starts: number[][];
  readonly #cells: string[][];

  constructor(
    private readonly strip: Strip,
    private readonly marked: string,
  ) {
    const heights: number[] = new Array(strip.rows).fill(0);
    for (const room of strip.rooms) {
      heights[room.at[1]] = Math.max(heights[room.at[1]], nameLines(room, strip.nameWidth).length + 2);
    }
    this.#sizes = [columnWidths(strip), heights];
    this.#starts = this.#sizes.map((lengths, axis) => {
      const starts = [MARGIN];
      for (const length of lengths) starts.push(starts[starts.length - 1] + length + LANE[axis]);
      return starts;
    });
    const [width, height] = this.#starts.map((starts, axis) => starts[starts.length - 1] - LANE[axis] + MARGIN);
    this.#cells = Array.from({ length: height }, () => new Array(width).fill(" "));
  }

  drawing(): Drawing {
    const { rooms } = this.strip;
    for (const room of rooms) this.#box(room);
    const links: Drawing["links"] = new Map();
    for (const [link, route] of routeLinks(this.strip, { detours: false })) {
      links.set(link, this.#link(link, route) ? "whole" : "partly");
    }
    return { rooms, links, width: this.#cells[0].length, lines: this.#cells.map((row) => row.join("")) };
  }

  #box(room: PlacedRoom): void {
    const [left, top] = this.#cell(along(room.at, room.at), [-1, -1]);
    const [right, bottom] = this.#cell(along(room.at, room.at), [1, 1]);
    const names = nameLines(room, this.strip.nameWidth);
    for (let y = top; y <= bottom; y++) {
      const [first, middle, last] = this.#styleOf(room.id).border[y === top ? 0 : y === bottom ? 2 : 1];
      const row = this.#cells[y].fill(middle, left, right);
      [row[left], row[right]] = [first, last];
      const name = names[y - top - 1];
      if (name === undefined) continue;
      // A name sits in one cell, and empties as many more as it covers.
      const width = stringWidth(name);
      const start = left + 1 + Math.floor((right - left - 1 - width) / 2);
      row.fill("", start, start + width);
      row[start] = name + row[start];
    }
  }

  /** Returns whether the line says it all. It has room for one mark, and a slant is one already. */
  #link(link: MapLink, route: Point[]): boolean {
    const { from, to, door, back, conditional } = link;
    const step = heading(route[0], route[1]);
    const port = this.#cell(route[0], step);
    const middle = this.#cell(route[1]);
    const arrow = back === "no" ? pointing(ARROWS, step) : undefined;
    this.#put(port, pointing(this.#styleOf(from).joints, step));
    if (to === null) {
      this.#put(along(port, step), "?");
      return !door;
    }
    if (isDiagonal(step)) {
      const crosses = this.#cells[middle[1]][middle[0]] !== " ";
      this.#put(middle, crosses ? "╳" : (arrow ?? (step[0] === step[1] ? "╲" : "╱")));
      return !(door || arrow || conditional || isInOrOut(link));
    }
    const end = this.#cell(route[route.length - 1], reversed(step));
    const stroke = (isInOrOut(link) ? "··" : conditional ? "╌╎" : "─│")[Math.abs(step[1])];
    for (let cell = along(port, step); !same(cell, end); cell = along(cell, step)) this.#put(cell, stroke);
    if (!arrow) this.#put(end, pointing(this.#styleOf(to).joints, reversed(step)));
    const mark = arrow ?? (door && (door.locked ? "■" : "□"));
    if (mark) this.#put(middle, mark);
    return !(isInOrOut(link) || (arrow && door) || (mark && conditional && step[0] === 0));
  }

  #styleOf(room: string | null): typeof PLAIN {
    return room === this.marked ? MARKED : PLAIN;
  }

  /** The middle of a room or a lane, or with `side` a cell of a room's border. */
  #cell(point: Point, side: Point = [0, 0]): Point {
    return point.map((fine, axis) => {
      if (fine % 2 !== 0) return this.#starts[axis][(fine + 1) / 2] - (LANE[axis] + 1) / 2;
      return this.#starts[axis][fine / 2] + Math.floor(((this.#sizes[axis][fine / 2] - 1) * (side[axis] + 1)) / 2);
    }) as Point;
  }

  #put([x, y]: Point, mark: string): void {
    this.#cells[y][x] = mark;
  }
}
