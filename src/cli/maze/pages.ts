import { capitalise, counted } from "../../core/words.ts";
import type { Size } from "../../games/grid/grid.ts";
import type { Window } from "../../games/grid/plan.ts";
import { bearing } from "../../games/grid/words.ts";
import { ARROWS, drawMaze, MARKS } from "../../games/maze/drawing.ts";
import type { MazeGame } from "../../games/maze/maze-game.ts";
import type { MazeRules } from "../../games/maze/rules.ts";
import type { MazeView } from "../../games/maze/view.ts";
import type { Run } from "../../play/run.ts";
import type { Score } from "../../storage/scores.ts";
import { out, type Style } from "../output.ts";
import { boardLines, card, centred, choiceLines, type Keys, legend, lowered, noticeLines } from "../screen/layout.ts";

const LOGO = ["╭─┬─╮ ╭───╮ ╶───╮ ╭───╴", "│ │ │ ├───┤ ╭───╯ ├──╴ ", "╵ ╵ ╵ ╵   ╵ ╰───╴ ╰───╴"];
const BAR_WIDTH = 20;

/** Walls keep the terminal's own colour, and every mark differs in shape as well. */
const MARK_STYLES: Record<string, Style> = {
  [MARKS.player]: ["bold", "cyan"],
  [MARKS.goal]: ["bold", "green"],
  [MARKS.trail]: "dim",
  ...Object.fromEntries(Object.values(ARROWS).map((arrow) => [arrow, "magenta"])),
};
const ANY_MARK = new RegExp(`[${Object.keys(MARK_STYLES).join("")}]`, "g");

export function menuPage(size: Size, player: string, keys: Keys, notices: string[]): string[] {
  const logo = size.height < keys.choices.length + LOGO.length + 2 ? [] : [...LOGO, ""];
  const heading = [...logo.map((line) => out.paint(line, "bold")), "Guide P to G before the clock runs out."];
  const playing = out.paint(`Playing as ${player}`, "dim");
  return card(size, [heading, choiceLines(keys), [playing], noticeLines(notices, size)], 1);
}

export interface Results {
  rules: MazeRules;
  view: MazeView;
  board: Score[];
  run: Run;
}

export function resultsPage(size: Size, results: Results, keys: Keys, notices: string[]): string[] {
  const { rules, view, run } = results;
  const figures = [
    ...(view.limitMs === null ? [] : [`Time   ${(view.elapsedMs / 1000).toFixed(2)} s of ${view.limitMs / 1000}`]),
    `Moves  ${view.moves} (the shortest way takes ${view.fewestMoves})`,
    `Score  ${out.paint(String(view.score), "bold")}${run.ranked || view.score === 0 ? "" : " (unranked)"}`,
  ];
  const heading = out.paint(`${titleOf(rules)}: ${verdictOf(results)}`, "bold");
  return card(
    size,
    [[heading], figures, boardLines(results.board, run), choiceLines(keys), noticeLines(notices, size)],
    3,
  );
}

/** What is left for the maze between the status line and the keys. The last column stays free for erasing. */
export function roomForMaze({ width, height }: Size): Size {
  return { width: Math.max(1, width - 1), height: Math.max(1, height - 2) };
}

export function mazePage(size: Size, rules: MazeRules, view: MazeView, window: Window, keys: Keys): string[] {
  const indent = " ".repeat(Math.floor((size.width - window.width) / 2));
  const drawing = drawMaze(view, window);
  const maze = drawing.map((row) => indent + row.replace(ANY_MARK, (mark) => out.paint(mark, MARK_STYLES[mark])));
  const goalHidden = view.status === "playing" && !drawing.some((row) => row.includes(MARKS.goal));
  const gap = size.height >= maze.length + 4 ? [""] : [];
  const status = statusParts(rules, view, goalHidden);
  const rows = [centred(status, size), ...gap, ...maze, ...gap, legend(keys, size)];
  return lowered(rows, size);
}

export function titleOf({ kind, daily, size }: MazeRules): string {
  if (daily) return `Daily ${daily}`;
  return kind === "custom" ? `${size.width}×${size.height}` : capitalise(kind);
}

/** Most needed first, since a narrow terminal drops the last. */
function statusParts(rules: MazeRules, view: MazeView, goalHidden: boolean): string[] {
  const title = out.paint(titleOf(rules), "bold");
  if (view.status !== "playing") {
    return [view.status === "lost" ? "You gave up." : "You got through.", `Score ${view.score}`, title];
  }
  const moves = counted(view.moves, "move").padEnd("000 moves".length);
  const compass = goalHidden ? [`Goal: ${bearing(view.player, view.goal)}`] : [];
  if (view.helped) return ["Solution shown: this round scores 0.", ...compass, moves, title];
  if (view.limitMs === null || view.leftMs === null) return [moves, ...compass, title];
  if (view.leftMs === 0)
    return [out.paint("Time is up! You can still finish, for 0.", "red"), ...compass, moves, title];

  const share = view.leftMs / view.limitMs;
  const filled = Math.ceil(share * BAR_WIDTH);
  const bar =
    out.paint("█".repeat(filled), share < 0.25 ? "red" : undefined) + out.paint("░".repeat(BAR_WIDTH - filled), "dim");
  const seconds = (Math.ceil(view.leftMs / 100) / 10).toFixed(1).padStart((view.limitMs / 1000).toFixed(1).length);
  return [`${seconds} s left`, bar, ...compass, moves, title];
}

function verdictOf({ view, board, run }: Results): string {
  if (view.status === "lost") return "you gave up.";
  if (view.helped) return "through, by following the solution.";
  if (view.leftMs === 0) return "through, but out of time.";
  return board[0]?.run === run.id ? "a new best score!" : "you got through!";
}

/** What the menu says of a level. */
export function summaryOf(rules: MazeRules, best?: Score): string {
  const limit = rules.limitMs(0);
  return [
    `${rules.size.width}×${rules.size.height}`.padEnd(5),
    limit === null ? "no clock" : `${limit / 1000} s`,
    best ? `best ${best.score}, ${best.profile}` : "",
  ].join("   ");
}

/** What the menu says of a round that can be resumed. */
export function progressOf(game: MazeGame): string {
  const { moves, leftMs } = game.view();
  const time = leftMs === null ? "" : `, ${Math.ceil(leftMs / 1000)} s left`;
  return `${titleOf(game.rules)}, ${counted(moves, "move")}${time}`;
}
