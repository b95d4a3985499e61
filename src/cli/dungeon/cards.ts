/** The dungeon's pages of words. */

import { capitalise, counted } from "../../core/words.ts";
import { DEFAULT_NAME } from "../../games/dungeon/adventurer.ts";
import { ASK_NAME } from "../../games/dungeon/text.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Size } from "../../games/grid/grid.ts";
import type { Run } from "../../play/run.ts";
import type { Score } from "../../storage/scores.ts";
import { out } from "../output.ts";
import { boardLines, card, choiceLines, holderOf, type Keys, noticeLines } from "../screen/layout.ts";

const TITLE = "DUNGEON ADVENTURE";

const AIM =
  "Find the four Pillars of OO and carry them to the exit. Pits will hurt you, but a cold draught gives them away. " +
  "Healing potions mend you, and vision potions let you see through walls.";

const HELP = [
  "The arrows, or W, A, S and D, go through a door. H drinks a healing potion, and V a vision potion. You pick things up as you come to them.",
  "A pit hurts every time you enter its room. Every dungeon starts with a way through that you can survive.",
  "On the map, @ is you and ? is a room that you have not seen. In the drawing of a room, - and | are doors and * is wall.",
];

export function menuPage(size: Size, player: string, keys: Keys, notices: string[]): string[] {
  const playing = out.paint(`Playing as ${player}`, "dim");
  return card(size, [...introduction(size), choiceLines(keys), [playing], noticeLines(notices, size)], 2);
}

export function namePage(size: Size, typed: string): string[] {
  const field = [ASK_NAME, `${out.paint("›", ["bold", "cyan"])} ${out.paint(typed, "bold")}█`];
  const hint = out.paint(`Enter begins. With no name, you are ${DEFAULT_NAME}.`, "dim");
  return card(size, [...introduction(size), field, [hint]], 2);
}

export function helpPage(size: Size): string[] {
  const paragraphs = HELP.map((paragraph) => noticeLines([paragraph], size));
  return card(size, [...introduction(size), ...paragraphs, [out.paint("Any key goes back.", "dim")]], 2);
}

export function scoresPage(
  size: Size,
  view: DungeonView,
  board: Score[],
  run: Run,
  keys: Keys,
  notices: string[],
): string[] {
  const result = `${levelOf(view)}: ${view.adventurer.name} scored ${view.score}${run.ranked ? "" : " (unranked)"}.`;
  return card(
    size,
    [[out.paint(result, "bold")], boardLines(board, run), choiceLines(keys), noticeLines(notices, size)],
    2,
  );
}

/** What the menu says of a level. */
export function summaryOf({ width, height }: Size, best?: Score): string {
  return `${`${width}×${height}`.padEnd(4)} rooms${best ? `   best ${best.score}, ${holderOf(best)}` : ""}`;
}

/** What the menu says of a quest that can be resumed. */
export function progressOf(view: DungeonView): string {
  const { name, pillars } = view.adventurer;
  return `${levelOf(view)}, ${name}, ${counted(pillars.length, "pillar")}, ${counted(view.turns, "turn")}`;
}

export function levelOf({ difficulty, width, height }: DungeonView): string {
  return difficulty === "custom" ? `${width}×${height}` : capitalise(difficulty);
}

function introduction(size: Size): string[][] {
  return [[out.paint(TITLE, "bold")], noticeLines([AIM], size)];
}
