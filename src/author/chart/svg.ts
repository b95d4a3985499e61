import { counted } from "../../core/words.ts";
import { type Chart, chartOf } from "../../prover/chart/chart.ts";
import type { Proof } from "../../prover/report/types.ts";
import type { Story } from "../../story/form.ts";
import { lineNumber } from "../../story/parts.ts";
import { breakLines } from "../map/labels.ts";
import { type Picture, widthOf, xml } from "../map/svg-parts.ts";
import { styleOf, type Theme } from "../map/svg-style.ts";
import { layOut } from "./layout.ts";
import { at, badgeOf, boxOf, JUNCTION, lineOf, STYLE } from "./parts.ts";

export interface ChartOptions {
  /** `auto`, the default, follows the reader's setting. */
  theme?: Theme;
  /** In seconds, for working out what needs what. If they run out, the chart says that it lacks some arrows. */
  timeLimit?: number;
}

const DEFAULT_SECONDS = 20;
const MARGIN = 24;
const GAP = 18;
const LEAST_WIDTH = 560;
const NOTE = { size: 11.8, height: 17, width: 960 };

/** The story's puzzle chart, as one SVG element for a file or a page. Without a proof, no move is marked. */
export function chartToSvg(story: Story, proof: Proof | null = null, options: ChartOptions = {}): string {
  return drawChart(chartOf(story, proof, options.timeLimit ?? DEFAULT_SECONDS), story.title, proof, options.theme);
}

function drawChart(chart: Chart, title: string, proof: Proof | null, theme: Theme = "auto"): string {
  const boxes = chart.puzzles.map((puzzle) => boxOf(puzzle, chart.hazards));
  const laid = layOut(chart.puzzles, boxes);
  const width = Math.max(laid.width, LEAST_WIDTH);
  const graph = [
    ...laid.lines.map(lineOf),
    ...laid.junctions.map((point) => at(point, JUNCTION)),
    ...[...laid.boxes].map(([index, point]) => at(point, boxes[index].markup)),
  ];
  const apart = boxes.filter((_, index) => !laid.boxes.has(index));
  const page = column([
    paragraph(title, width, { style: "title", size: 23, height: 28 }),
    paragraph(remarksOn(chart, proof).join(" "), width),
    { width, height: laid.height, markup: at({ x: (width - laid.width) / 2, y: 0 }, graph.join("")) },
    ...(apart.length > 0 && laid.boxes.size > 0 ? [caption("On their own")] : []),
    rows(apart.map(fromCorner), width),
    rows(keyOf(chart), width, 0),
    notesOf(chart, width),
  ]);
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, Math.ceil(page.height) + 2 * MARGIN];
  const name = xml(`Puzzle chart: ${title}`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="map-${theme} chart" role="img" aria-label="${name}" ` +
    `viewBox="0 0 ${outerWidth} ${outerHeight}" width="${outerWidth}" height="${outerHeight}">` +
    `<title>${name}</title><style>${styleOf(theme)}${STYLE}</style>` +
    `<rect class="paper" width="${outerWidth}" height="${outerHeight}"/>${at({ x: MARGIN, y: MARGIN }, page.markup)}</svg>`
  );
}

function remarksOn({ puzzles, isWhole }: Chart, proof: Proof | null): string[] {
  const hasWin = puzzles.some(({ kind }) => kind === "win");
  return [
    ...(puzzles.length > 0 ? ["An arrow leads from what must be done first."] : []),
    ...(isWhole ? [] : ["Time ran out, so puzzles and arrows may be missing."]),
    ...(proof ? proof.summary.slice(0, 1) : isWhole && !hasWin ? ["No win can be reached."] : []),
  ];
}

/** An entry for each mark that the chart uses. */
function keyOf({ puzzles, hazards }: Chart): Picture[] {
  const swatch = (style: string, radius = 4): string =>
    `<g class="box ${style}"><rect y="-8" width="28" height="16" rx="${radius}"/></g>`;
  const marked = puzzles.flatMap((puzzle) => puzzle.hazards.map((index) => hazards[index]));
  const has = (...kinds: string[]): boolean => puzzles.some(({ kind }) => kinds.includes(kind));
  const entries: [isUsed: boolean, string, string][] = [
    [has("puzzle"), "a rule or a lock", swatch("puzzle")],
    [has("step", "event"), "a step on the way", swatch("step")],
    [has("win"), "a win", swatch("win", 8)],
    [
      puzzles.some(({ needs }) => needs.some(({ length }) => length > 1)),
      "at least one",
      at({ x: 15, y: 0 }, JUNCTION),
    ],
    [marked.some(({ isFatal }) => isFatal), "can leave the player stuck", swatch("fatal")],
    [marked.some(({ isFatal }) => !isFatal), "not shown to be safe", swatch("open")],
  ];
  return entries
    .filter(([isUsed]) => isUsed)
    .map(([, text, mark]) => ({
      width: Math.ceil(widthOf(text) * 10.5) + 30,
      height: 26,
      markup: at({ x: 0, y: 13 }, `${mark}<text x="35" y="4">${text}</text>`),
    }));
}

/** Each fatal move is numbered. Open ones come by the dozen when a proof is cut short, so they are only counted. */
function notesOf({ hazards }: Chart, width: number): Picture {
  const fatal = hazards.filter(({ isFatal }) => isFatal);
  const notes = fatal.map((hazard, index): Picture => {
    const text = paragraph(`Line ${lineNumber(hazard)}: ${hazard.message}`, width - 26);
    return { ...text, markup: at({ x: 9, y: 9 }, badgeOf(index)) + at({ x: 26, y: 0 }, text.markup) };
  });
  const open = hazards.length - fatal.length;
  const rest = `The proof left ${counted(open, "move")} open, as neither safe nor fatal. "clew check" has the details.`;
  return column([...notes, paragraph(open > 0 ? rest : "", width)], 6);
}

function paragraph(
  text: string,
  room: number,
  { style = "note", size = NOTE.size, height = NOTE.height } = {},
): Picture {
  const lines = text === "" ? [] : breakLines(text, Math.min(room, NOTE.width) / size, widthOf, 6);
  const markup = lines.map(
    (line, index) => `<text class="${style}" y="${Math.round((index + 0.75) * height)}">${xml(line)}</text>`,
  );
  return { width: room, height: lines.length * height, markup: markup.join("") };
}

const caption = (text: string): Picture => ({
  width: 0,
  height: 12,
  markup: `<text class="caption" y="12">${text}</text>`,
});

const fromCorner = (box: Picture): Picture => ({
  ...box,
  markup: at({ x: box.width / 2, y: box.height / 2 }, box.markup),
});

function rows(pictures: Picture[], width: number, gap = GAP): Picture {
  const all = { width, height: 0, markup: "" };
  let [x, y] = [0, 0];
  for (const picture of pictures) {
    if (x > 0 && x + picture.width > width) [x, y] = [0, all.height + gap];
    all.markup += at({ x, y }, picture.markup);
    all.height = Math.max(all.height, y + picture.height);
    x += picture.width + GAP;
  }
  return all;
}

function column(pictures: Picture[], gap = GAP): Picture {
  const all = { width: 0, height: 0, markup: "" };
  for (const { width, height, markup } of pictures.filter((picture) => picture.height > 0)) {
    const y = all.height === 0 ? 0 : all.height + gap;
    Object.assign(all, {
      width: Math.max(all.width, width),
      height: y + height,
      markup: all.markup + at({ x: 0, y }, markup),
    });
  }
  return all;
}
