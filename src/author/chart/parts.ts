/** The marks that a chart is drawn with. */

import { counted, list } from "../../core/words.ts";
import type { Hazard, Puzzle } from "../../prover/chart/chart.ts";
import { lineNumber } from "../../story/parts.ts";
import { breakLines } from "../map/labels.ts";
import { classes, type Picture, widthOf, xml } from "../map/svg-parts.ts";
import { JUNCTION_RADIUS, type Line, type Point } from "./layout.ts";

/** It adds to the map's style, whose colours it shares. */
export const STYLE = `
.chart text{text-anchor:start}
.chart .box text,.chart .junction text,.chart .badge text{text-anchor:middle}
.chart .box rect{fill:var(--r);stroke:var(--w);stroke-width:1.6}
.chart .box .name{font-size:12px}
.chart .box .detail{font-size:10px}
.chart .step rect,.chart .event rect{fill:var(--l);stroke:var(--e);stroke-width:1}
.chart .step .name,.chart .event .name{font-weight:400}
.chart .event .name{font-style:italic}
.chart .win rect{fill:var(--w)}
.chart .win .name,.chart .win .detail{fill:var(--p)}
.chart .fatal rect{fill:var(--h);stroke:var(--a);stroke-width:2.2}
.chart .open rect{stroke:var(--a);stroke-width:2;stroke-dasharray:5 3}
.chart .link{stroke-width:1.4}
.chart .junction circle{fill:var(--p);stroke:var(--k);stroke-width:1.4}
.chart .badge circle{fill:var(--a);stroke:var(--a);stroke-width:1.5}
.chart .badge text{fill:var(--p);font-size:10px;font-weight:700}
.chart .note{font-size:12px;fill:var(--i)}`.replaceAll("\n", "");

const TEXT_WIDTH = 150;
const PADDING = 7;
const NAME = { size: 13, height: 15 };
const DETAIL = { size: 10, height: 13 };
const ARROW = 7;
const MAX_BADGES = 4;

export const at = ({ x, y }: Point, markup: string): string =>
  `<g transform="translate(${Math.round(x)} ${Math.round(y)})">${markup}</g>`;

/** Around its middle. A rule's box has its position in `data-line` and `data-file`. */
export function boxOf(puzzle: Puzzle, hazards: readonly Hazard[]): Picture {
  const { title, kind, room, points, changes, at: position } = puzzle;
  const facts = [kind === "win" && "wins", room, points !== 0 && counted(points, "point")].flatMap(
    (fact) => fact || [],
  );
  const fitsOneRow = widthOf(facts.join(" · ")) * DETAIL.size <= TEXT_WIDTH;
  const details = fitsOneRow && facts.length > 0 ? [facts.join(" · ")] : facts;
  const rowsOf = (text: string, style: string, { size, height }: typeof NAME, most: number) =>
    breakLines(text, TEXT_WIDTH / size, widthOf, most).map((line) => ({ text: line, style, size, height }));
  const rows = [...rowsOf(title, "name", NAME, 3), ...details.flatMap((text) => rowsOf(text, "detail", DETAIL, 1))];
  const width = 2 * Math.ceil(Math.max(28, ...rows.map(({ text, size }) => (widthOf(text) * size) / 2)) + PADDING);
  const height = rows.reduce((sum, row) => sum + row.height, 2 * PADDING);
  let baseline = PADDING - height / 2 - 4;
  const texts = rows.map(({ text, style, height: step }) => {
    baseline += step;
    return `<text class="${style}" y="${baseline}">${xml(text)}</text>`;
  });
  const own = puzzle.hazards.map((index) => hazards[index]);
  const danger = own.some(({ isFatal }) => isFatal) ? "fatal" : own.length > 0 && "open";
  const badges = puzzle.hazards
    .filter((index) => hazards[index].isFatal)
    .slice(0, MAX_BADGES)
    .map((index, place) => at({ x: width / 2 - 2 - 18 * place, y: -height / 2 }, badgeOf(index)));
  const tip = [
    position ? `${title}, line ${lineNumber(position)}.` : `${title}.`,
    ...(changes.length > 0 ? [`Afterwards ${list(changes.slice(0, 6))}.`] : []),
    ...own.map(({ message }) => message),
  ];
  const data = position
    ? ` data-line="${position.line}"${position.file ? ` data-file="${xml(position.file)}"` : ""}`
    : "";
  const frame = `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${kind === "win" ? 16 : 5}"/>`;
  const markup = `<g ${classes("box", kind, danger)}${data}><title>${tip.map(xml).join("\n")}</title>${frame}${texts.join("")}</g>`;
  return { width, height, markup: markup + badges.join("") };
}

export const badgeOf = (index: number): string =>
  `<g class="badge"><circle r="8"/><text y="3.5">${index + 1}</text></g>`;

export const JUNCTION = `<g class="junction"><circle r="${JUNCTION_RADIUS}"/><text y="3.5">or</text></g>`;

export function lineOf({ points, isAlternative }: Line): string {
  const last = points[points.length - 1];
  const way = Math.sign(last.y - points[0].y);
  const end = last.y - (isAlternative ? 0 : way * ARROW);
  const stops = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(way * y > way * end ? end : y) }));
  const curves = stops.slice(1).map(({ x, y }, index) => {
    const middle = (y + stops[index].y) / 2;
    return `C${stops[index].x} ${middle} ${x} ${middle} ${x} ${y}`;
  });
  const path = `<path ${classes("link", isAlternative && "sometimes")} d="M${stops[0].x} ${stops[0].y}${curves.join("")}"/>`;
  return isAlternative ? path : path + at(last, `<path class="head" d="M0 0l-4 ${-way * ARROW}h8z"/>`);
}
