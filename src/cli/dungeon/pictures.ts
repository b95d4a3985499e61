/** The dungeon's two pages with a drawing: the quest, and its close. */

import { counted } from "../../core/words.ts";
import { YOU_ARE_HERE } from "../../games/dungeon/dungeon.ts";
import type { DungeonAdventure } from "../../games/dungeon/dungeon-adventure.ts";
import { drawRooms, UNEXPLORED } from "../../games/dungeon/map.ts";
import { PILLARS } from "../../games/dungeon/room.ts";
import { DRAUGHT, KEY } from "../../games/dungeon/text.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Point, Size } from "../../games/grid/grid.ts";
import type { Window } from "../../games/grid/plan.ts";
import { windowOn } from "../../games/maze/drawing.ts";
import { out, type Style } from "../output.ts";
import { centred, type Keys, legend, lowered } from "../screen/layout.ts";
import { wrap } from "../wrap.ts";
import { levelOf } from "./cards.ts";

const PANEL = { width: 18, height: 11 };
const GUTTER = "    ";
const BAR_WIDTH = 10;
const MESSAGE_ROWS = 4;
const TEXT_WIDTH = 76;
/** The rows of a page that are not its drawing: the status, the letters, the message, the keys and two gaps. */
const OTHER_ROWS = MESSAGE_ROWS + 5;

/** Every mark differs in shape as well. */
const MARK_STYLES: Record<string, Style> = {
  [YOU_ARE_HERE]: ["bold", "cyan"],
  [UNEXPLORED]: "dim",
  "*": "dim",
  X: ["bold", "red"],
  O: ["bold", "green"],
  H: "magenta",
  V: "magenta",
  M: "yellow",
  ...Object.fromEntries(PILLARS.map((pillar) => [pillar[0], ["bold", "yellow"]])),
};

/** The part of the map that fits beside the panel. */
export function mapWindow(view: DungeonView, size: Size, previous?: Point): Window {
  const { width, height } = roomForWhole(size);
  const room = { width: Math.max(1, width - PANEL.width - GUTTER.length), height };
  return windowOn({ grid: view, player: view.position }, room, previous);
}

/** The last column stays free for erasing. */
export function roomForWhole({ width, height }: Size): Size {
  return { width: Math.max(1, width - 1), height: Math.max(3, height - OTHER_ROWS) };
}

export function questPage(size: Size, game: DungeonAdventure, window: Window, event: string, keys: Keys): string[] {
  const view = game.view();
  const map = drawRooms(view.rooms, view.position, window);
  const panel = panelOf(game, view);
  const height = Math.min(Math.max(map.length, PANEL.height), roomForWhole(size).height);
  const indent = indentFor(window.width + GUTTER.length + PANEL.width, size);
  const body = Array.from(
    { length: height },
    (_, row) => indent + painted((map[row] ?? "").padEnd(window.width)) + GUTTER + (panel[row] ?? ""),
  );
  const message = [...textLines(event, size), ...(view.draught ? textLines(DRAUGHT, size, "cyan") : [])];
  return framed(size, centred(statusParts(view), size), body, message, keys);
}

/** `corner` is the top left of the part shown. */
export function closingPage(size: Size, drawing: string[], corner: Point, verdict: string, keys: Keys): string[] {
  const room = roomForWhole(size);
  const shown = drawing
    .slice(corner.y, corner.y + room.height)
    .map((row) => row.slice(corner.x, corner.x + room.width));
  const isWhole = shown.length === drawing.length && shown[0] === drawing[0];
  const heading = centred([out.paint("The whole dungeon", "bold"), ...(isWhole ? [] : ["←↑↓→ scroll"])], size);
  const body = shown.map((row) => indentFor(row.length, size) + painted(row));
  return framed(size, heading, body, textLines(verdict.replaceAll("\n", " "), size), keys);
}

/** The message has rows of its own, so that nothing jumps. One that needs more takes the letters' row and its gap. */
function framed(size: Size, heading: string, body: string[], message: string[], keys: Keys): string[] {
  const letters = size.width > KEY.length ? centred([out.paint(KEY, "dim")], size) : "";
  const padded = [letters, "", ...message, ...Array<string>(Math.max(0, MESSAGE_ROWS - message.length)).fill("")];
  const below =
    message.length > MESSAGE_ROWS + 2 ? message.slice(0, MESSAGE_ROWS + 2) : padded.slice(-MESSAGE_ROWS - 2);
  return lowered([heading, "", ...body, ...below, legend(keys, size)], size);
}

/** The room as line play draws it, or the nine that a vision potion shows. */
function panelOf({ dungeon }: DungeonAdventure, view: DungeonView): string[] {
  const here = view.position.y * view.width + view.position.x;
  const drawn = (drawing: string): string[] => drawing.split("\n").map((row) => `  ${painted(row)}`);
  if (view.rooms.some(({ inVision }) => inVision)) {
    return [out.paint("Through the walls", "bold"), "", ...drawn(dungeon.draw(dungeon.around(here), here))];
  }
  const room = dungeon.rooms[here];
  const { healingPotions, visionPotions } = view.adventurer;
  return [
    out.paint("This room", "bold"),
    "",
    ...drawn(String(room)),
    "",
    counted(healingPotions, "healing potion"),
    counted(visionPotions, "vision potion"),
    "",
    counted(view.turns, "turn"),
    `Score ${view.score}`,
  ];
}

/** Most needed first, since a narrow terminal drops the last. */
function statusParts(view: DungeonView): string[] {
  const { name, hitPoints, maxHitPoints, pillars } = view.adventurer;
  const share = hitPoints / maxHitPoints;
  const filled = Math.ceil(share * BAR_WIDTH);
  const bar =
    out.paint("█".repeat(filled), share < 0.25 ? "red" : undefined) + out.paint("░".repeat(BAR_WIDTH - filled), "dim");
  const initials = PILLARS.map((pillar) => (pillars.includes(pillar) ? pillar[0] : "_")).join(" ");
  return [
    `Hit points ${hitPoints}/${maxHitPoints} ${bar}`,
    `Pillars ${painted(initials)}`,
    out.paint(name, "bold"),
    levelOf(view),
  ];
}

function textLines(text: string, size: Size, style?: Style): string[] {
  const width = Math.min(TEXT_WIDTH, size.width - 1);
  return wrap(out.paint(text), width)
    .split("\n")
    .map((line) => indentFor(width, size) + out.paint(line, style));
}

function painted(row: string): string {
  return row.replace(/\S/g, (mark) => out.paint(mark, MARK_STYLES[mark]));
}

function indentFor(width: number, size: Size): string {
  return " ".repeat(Math.max(0, Math.floor((size.width - width) / 2)));
}
