import stringWidth from "string-width";
import { breakLines, itemList } from "./labels.ts";
import { layOut, levelName, type PlacedRoom } from "./layout.ts";
import { OUTCOMES, type StoryMap } from "./model.ts";
import { notesOf } from "./notes.ts";
import { type Drawing, drawPart } from "./text-parts.ts";

const MIN_WIDTH = 24;
const GAP = "   ";

/** A drawing with no line wider than `columns`. Under each part stand its things, and the ways that have no line. */
export function mapToText(map: StoryMap, columns = 80): string {
  const width = Math.max(columns, MIN_WIDTH);
  const levels = layOut(map).map((level) => ({
    name: levelName(map, level),
    drawings: level.parts.flatMap((part) => drawPart(part, width, map.here ?? map.rooms[0].id)),
  }));
  const drawings = levels.flatMap((level) => level.drawings);
  const shown = new Map(drawings.flatMap(({ links }) => [...links]));
  const notes = notesOf(map, (link) => shown.get(link) === "whole");

  const hanging = (text: string) => breakLines(text, width - 2, stringWidth).join("\n  ");
  const remarksOn = ({ id, name, items, dark, outcomes = [] }: PlacedRoom) => {
    const ways = (notes.get(id) ?? []).map(({ way, remarks }) => `${way} ${remarks}`.trim());
    const said = [itemList(items), ...ways, ...outcomes.map((each) => OUTCOMES[each])].filter(Boolean).join("; ");
    const title = dark && map.here === undefined ? `${name} (${map.words.dark})` : name;
    if (said !== "") return [hanging(`${title}: ${said}`)];
    return title === name ? [] : [hanging(title)];
  };
  const blocks = levels.flatMap((level) => [
    ...(levels.length > 1 ? [hanging(`── ${level.name} ──`)] : []),
    ...inRows(level.drawings, width, (drawing) => drawing.width).map((row) =>
      [...sideBySide(row), ...row.flatMap(({ rooms }) => rooms.flatMap(remarksOn))].join("\n"),
    ),
  ]);
  const key = keyOf(map, drawings).flatMap((entry) => breakLines(entry, width, stringWidth));
  const keyLines = inRows(key, width, stringWidth).map((row) => row.join(GAP));
  return [...blocks, keyLines.join("\n")].join("\n\n");
}

function inRows<T>(items: T[], width: number, widthOf: (item: T) => number): T[][] {
  const rows: T[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (used + widthOf(item) > width) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(item);
    used += widthOf(item) + GAP.length;
  }
  return rows;
}

function sideBySide(drawings: Drawing[]): string[] {
  const length = Math.max(...drawings.map(({ lines }) => lines.length));
  const all = Array.from({ length }, (_, row) =>
    drawings
      .map(({ lines, width }) => lines[row] ?? " ".repeat(width))
      .join(GAP)
      .trimEnd(),
  );
  return all.filter((line, row) => line !== "" || (row > 0 && row < length - 1));
}

/** An entry for each mark that the drawings use. */
function keyOf({ words, here }: StoryMap, drawings: Drawing[]): string[] {
  const drawn = drawings.flatMap(({ lines }) => lines).join("");
  const marks: [RegExp, string][] = [
    [/╔/, `╔╗ ${here === undefined ? words.start : words.here}`],
    [/□/, `□ ${words.door}`],
    [/■/, `■ ${words.locked}`],
    [/[←-↓↖-↙]/, `→ ${words.one_way}`],
    [/[╌╎]/, `╌ ${words.sometimes}`],
  ];
  const hasStubs = drawings.some(({ links }) => [...links.keys()].some(({ to }) => to === null));
  return [
    ...marks.flatMap(([mark, entry]) => (mark.test(drawn) ? [entry] : [])),
    ...(hasStubs ? [`? ${words.unexplored}`] : []),
  ];
}
