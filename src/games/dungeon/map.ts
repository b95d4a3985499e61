import { opposite, type Point, type Side } from "../grid/grid.ts";
import { type HasWall, Plan, SQUARE_CELL, type Window } from "../grid/plan.ts";
import { roomId } from "../grid/words.ts";
import { YOU_ARE_HERE } from "./dungeon.ts";
import type { Quest } from "./quest.ts";
import type { RoomView } from "./view.ts";

export const UNEXPLORED = "?";

/** A wider map has narrower rooms, so that it still fits in 80 columns. */
const MAX_SQUARE_ROOMS = 19;
const NARROW_CELL = { width: 2, height: 2 };

type KnownRoom = Pick<RoomView, "x" | "y" | "doors" | "symbol">;

/** The rooms seen, as a plan that is quicker to read than tiled rooms, and the rooms that their doors lead on to. */
export function drawMap({ dungeon, seen, position }: Quest): string {
  const { grid, rooms } = dungeon;
  const known = [...seen].map((cell) => ({
    ...grid.pointOf(cell),
    doors: [...rooms[cell].doors],
    symbol: rooms[cell].symbol,
  }));
  const points = [...known, ...known.flatMap(neighbours)];
  const [left, columns] = extent(points.map(({ x }) => x));
  const [top, rows] = extent(points.map(({ y }) => y));

  const size = columns > MAX_SQUARE_ROOMS ? NARROW_CELL : SQUARE_CELL;
  const { width, height } = size;
  const window = { x: left * width, y: top * height, width: columns * width + 1, height: rows * height + 1 };
  return drawRooms(known, grid.pointOf(position), window, size)
    .map((line) => line.trimEnd())
    .filter((line) => line !== "")
    .join("\n");
}

/** As much of the plan of the `known` rooms as lies in the window. */
export function drawRooms(known: KnownRoom[], position: Point, window: Window, size = SQUARE_CELL): string[] {
  const doorsAt = new Map(known.map((room) => [roomId(room), room.doors]));
  const knownWall = (point: Point, side: Side): boolean => doorsAt.get(roomId(point))?.includes(side) === false;
  const hasWall: HasWall = (point, side) => knownWall(point, side) || knownWall(beyond(point, side), opposite(side));

  const plan = new Plan(hasWall, window, size);
  for (const point of known.flatMap(neighbours)) plan.mark(point, UNEXPLORED);
  for (const room of known) plan.mark(room, room.symbol);
  plan.mark(position, YOU_ARE_HERE);
  return plan.lines;
}

function neighbours(room: KnownRoom): Point[] {
  return room.doors.map((side) => beyond(room, side));
}

function beyond({ x, y }: Point, side: Side): Point {
  return { north: { x, y: y - 1 }, east: { x: x + 1, y }, south: { x, y: y + 1 }, west: { x: x - 1, y } }[side];
}

function extent(values: number[]): [first: number, count: number] {
  const first = Math.min(...values);
  return [first, Math.max(...values) - first + 1];
}
