import { hasDoor, type Point, type Side, type Size } from "../grid/grid.ts";
import { centreOf, type HasWall, Plan, SQUARE_CELL, type Window } from "../grid/plan.ts";
import type { MazeView } from "./view.ts";

export const MARKS = { player: "P", goal: "G", trail: "·" } as const;

export const ARROWS: Record<Side, string> = { north: "↑", east: "→", south: "↓", west: "←" };

/** The part that fits in `room`. It moves on from `previous` only when the player nears its edge. */
export function windowOn(view: { grid: Size; player: Point }, room: Size, previous?: Point): Window {
  const centre = centreOf(view.player);
  const axis = (along: "x" | "y", extent: "width" | "height"): [number, number] => {
    const whole = view.grid[extent] * SQUARE_CELL[extent] + 1;
    const shown = Math.min(whole, room[extent]);
    const margin = Math.floor(shown / 3);
    const from = previous?.[along] ?? centre[along] - Math.floor(shown / 2);
    const following = clamp(from, centre[along] + margin + 1 - shown, centre[along] - margin);
    return [clamp(following, 0, whole - shown), shown];
  };
  const [x, width] = axis("x", "width");
  const [y, height] = axis("y", "height");
  return { x, y, width, height };
}

export function drawMaze({ grid, trail, solution, goal, player }: MazeView, window: Window): string[] {
  // The bottom and right edges are the north and west walls of the cells just beyond them.
  const hasWall: HasWall = (cell, side) =>
    (side === "north" ? cell.x >= 0 && cell.x < grid.width : cell.y >= 0 && cell.y < grid.height) &&
    !hasDoor(grid, cell, side);
  const plan = new Plan(hasWall, window);
  for (const cell of trail) plan.mark(cell, MARKS.trail);
  for (const step of solution ?? []) plan.mark(step, ARROWS[step.side]);
  plan.mark(goal, MARKS.goal);
  plan.mark(player, MARKS.player);
  return plan.lines;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
