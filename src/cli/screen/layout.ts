import stringWidth from "string-width";
import type { Size } from "../../games/grid/grid.ts";
import type { Run } from "../../play/run.ts";
import type { Score } from "../../storage/scores.ts";
import { out } from "../output.ts";
import { adventurerOf } from "../play/adventurer.ts";
import { wrap } from "../wrap.ts";

const TOP_SCORES = 5;

export interface Choice {
  key: string;
  label: string;
  detail?: string;
}

/** What can be pressed on a page. */
export interface Keys {
  choices: Choice[];
  /** In a menu, the index of the choice that Enter takes. */
  selected?: number;
  /** What the choices answer. */
  question?: string;
}

export function choiceLines({ choices, selected }: Keys): string[] {
  const width = Math.max(...choices.map(({ label, detail }) => (detail ? label.length : 0)));
  return choices.map(({ key, label, detail }, index) => {
    const pointer = index === selected ? out.paint("›", ["bold", "cyan"]) : " ";
    return `${pointer} ${out.paint(key, "bold")}  ${label.padEnd(width)}  ${out.paint(detail ?? "")}`.trimEnd();
  });
}

/** The keys on one row. */
export function legend({ choices, question }: Keys, size: Size): string {
  const parts = choices.map(({ key, label }) => `${out.paint(key, "bold")} ${label}`);
  return centred(question ? [out.paint(question, ["bold", "yellow"]), ...parts] : parts, size);
}

/** The top of the table, and this run wherever it came. */
export function boardLines(board: Score[], run: Run): string[] {
  return board.flatMap((entry, index) => {
    if (index >= TOP_SCORES && entry.run !== run.id) return [];
    const line = `${String(index + 1).padStart(2)}. ${String(entry.score).padStart(5)}  ${holderOf(entry)}`;
    return entry.run === run.id ? out.paint(`${line}  ← this round`, "bold") : out.paint(line);
  });
}

export function holderOf(score: Score): string {
  const adventurer = adventurerOf(score);
  return adventurer && adventurer !== score.profile ? `${adventurer} (${score.profile})` : score.profile;
}

export function noticeLines(notices: string[], { width }: Size): string[] {
  const room = Math.max(1, Math.min(width - 1, 60));
  // A file's path is one long word.
  const pieces = new RegExp(`.{1,${room}}`, "gu");
  return notices.flatMap((notice) => wrap(out.paint(notice), room).match(pieces) ?? []);
}

/** Blocks of lines as one centred column. A short terminal loses the gaps, then lines outside the `vital` block. */
export function card(size: Size, blocks: string[][], vital: number): string[] {
  let lines = blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ["", ...block] : block));
  if (lines.length > size.height) {
    const spare = Math.max(0, size.height - blocks[vital].length);
    const above = blocks.slice(0, vital).flat().slice(0, spare);
    lines = [...above, ...blocks.slice(vital).flat()];
  }
  const widest = Math.max(...lines.map((line) => stringWidth(line)));
  const indent = " ".repeat(Math.max(0, Math.floor((size.width - widest) / 2)));
  return lowered(
    lines.map((line) => line && indent + line),
    size,
  );
}

/** As many of the parts as fit on a row. */
export function centred(parts: string[], { width }: Size): string {
  const line = parts.join("   ");
  const spare = width - 1 - stringWidth(line);
  if (spare < 0 && parts.length > 1) return centred(parts.slice(0, -1), { width, height: 1 });
  return " ".repeat(Math.max(0, Math.ceil(spare / 2))) + line;
}

export function lowered(rows: string[], { height }: Size): string[] {
  const above = Math.max(0, Math.floor((height - rows.length) / 2));
  return [...Array<string>(above).fill(""), ...rows].slice(0, height);
}
