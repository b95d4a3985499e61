import { breakLines } from "./labels.ts";
import { isInOrOut, layOut, levelName } from "./layout.ts";
import type { MapLink, StoryMap } from "./model.ts";
import { notesOf } from "./notes.ts";
import { routeLinks } from "./routes.ts";
import { drawPart, MARKS, type Picture, placed, type Scene, widthOf, xml } from "./svg-parts.ts";
import { styleOf, type Theme } from "./svg-style.ts";

export interface SvgOptions {
  /** The id of the room to mark. By default the player's, on a player's map. */
  current?: string;
  /** Room ids in the order walked. Those rooms are highlighted, with the links between them. */
  path?: readonly string[];
  /** `auto`, the default, follows the reader's setting. */
  theme?: Theme;
  /** Leaves out the title, the key and the background, for a map within a page. */
  bare?: boolean;
}

const MARGIN = 20;
const GAP = 12;
const CAPTION = 18;

/** One SVG element, for a file or a page. Each room is a group with its id in `data-room`. */
export function mapToSvg(map: StoryMap, options: SvgOptions = {}): string {
  const { current = map.here, path = [], theme = "auto", bare = false } = options;
  const levels = layOut(map);
  const routes = new Map(
    levels.flatMap(({ parts }) => parts.map((part) => [part, routeLinks(part, { detours: true })])),
  );
  const drawn = new Set([...routes.values()].flatMap((lines) => [...lines.keys()]));
  const onPath = new Set(path);
  const steps = new Set(path.slice(1).map((room, index) => `${path[index]} ${room}`));
  const scene: Scene = {
    map,
    // A dotted line cannot be dashed as well.
    notes: notesOf(map, (link) => drawn.has(link) && !(isInOrOut(link) && link.conditional)),
    current,
    start: map.here === undefined ? map.rooms[0]?.id : undefined,
    isOnPath: (room) => onPath.has(room),
    isTrodden: ({ from, to, back }) =>
      from !== to && (steps.has(`${from} ${to}`) || (back === "yes" && steps.has(`${to} ${from}`))),
  };

  const body = stack(
    levels.map((level) => ({
      picture: shelve(level.parts.map((part) => drawPart(part, routes.get(part) ?? new Map(), scene))),
      caption: levels.length > 1 ? levelName(map, level) : "",
    })),
  );
  const { width, height, markup } = bare ? body : framed(body, map.title, keyOf(scene, [...drawn]));
  const title = xml(`${map.words.title}: ${map.title}`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="map-${theme}" lang="${xml(map.language)}" role="img" ` +
    `aria-label="${title}" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">` +
    `<title>${title}</title><style>${styleOf(theme)}</style>${markup}</svg>`
  );
}

/** Sets pictures in rows, by default in a shape like a screen's. */
function shelve(pictures: Picture[], gap = 0, room = widthFor(pictures)): Picture {
  const all = { width: 0, height: 0, markup: "" };
  let [x, y] = [0, 0];
  for (const { width, height, markup } of pictures) {
    if (x > 0 && x + width > room) [x, y] = [0, all.height + gap];
    all.markup += placed([x, y], markup);
    all.width = Math.max(all.width, x + width);
    all.height = Math.max(all.height, y + height);
    x += width + gap;
  }
  return all;
}

function widthFor(pictures: Picture[]): number {
  const area = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  return pictures.reduce((most, { width }) => Math.max(most, width), Math.max(800, Math.sqrt(area * 2.5)));
}

/** One above another, as floors are, each centred on a ground of the same width. */
function stack(floors: { picture: Picture; caption: string }[]): Picture {
  const width = floors.reduce(
    (most, { picture, caption }) => Math.max(most, picture.width, Math.ceil(widthOf(caption.toUpperCase()) * 12) + 28),
    0,
  );
  const panels = floors.map(({ picture, caption }) => {
    const top = caption === "" ? 0 : CAPTION;
    const height = picture.height + top;
    const markup =
      `<rect class="level" width="${width}" height="${height}" rx="12"/>` +
      (caption === "" ? "" : `<text class="caption" x="14" y="20">${xml(caption)}</text>`) +
      placed([Math.round((width - picture.width) / 2), top], picture.markup);
    return { width, height, markup };
  });
  return shelve(panels, GAP, width);
}

/** An entry for each mark that the map uses. */
function keyOf({ map: { words, rooms }, start, current }: Scene, drawn: MapLink[]): Picture[] {
  const line = (marks: string, attributes = "", length = 28) =>
    `<g class="link"><path ${attributes} d="M0 0h${length}"/>${marks}</g>`;
  const has = (test: (link: MapLink) => unknown) => drawn.some(test);
  const entries: [shown: boolean, string, string][] = [
    [start !== undefined, words.start, placed([18, 0], MARKS.start)],
    [rooms.some(({ id }) => id === current), words.here, placed([18, 0], MARKS.pin)],
    [
      rooms.some(({ dark }) => dark),
      words.dark,
      '<g class="room dark"><rect y="-8" width="28" height="16" rx="4"/></g>',
    ],
    [has(({ door }) => door && !door.locked), words.door, line(placed([14, 0], MARKS.door(false)))],
    [has(({ door }) => door?.locked), words.locked, line(placed([14, 0], MARKS.door(true)))],
    [has(({ back }) => back === "no"), words.one_way, line(placed([28, 0], MARKS.arrow), "", 22)],
    [has(({ conditional }) => conditional), words.sometimes, line("", 'class="sometimes"')],
    [has(isInOrOut), `${words.in} / ${words.out}`, line("", 'class="inout"')],
    [has(({ to }) => to === null), words.unexplored, line(placed([24, 0], MARKS.end), "", 24)],
  ];
  return entries
    .filter(([shown]) => shown)
    .map(([, text, mark]) => ({
      width: Math.ceil(widthOf(text) * 10) + 50,
      height: 24,
      markup: placed([0, 12], `${mark}<text x="35" y="4">${xml(text)}</text>`),
    }));
}

function framed(body: Picture, title: string, key: Picture[]): Picture {
  const room = Math.max(body.width, 340);
  const lines = breakLines(title, room / 23, widthOf, 3);
  const heading: Picture = {
    width: Math.ceil(Math.max(...lines.map(widthOf)) * 23),
    height: lines.length * 28,
    markup: lines.map((line, index) => `<text class="title" y="${20 + index * 28}">${xml(line)}</text>`).join(""),
  };
  const page = shelve([heading, body, shelve(key, 0, room)], GAP, 0);
  const [width, height] = [page.width + 2 * MARGIN, page.height + 2 * MARGIN];
  const paper = `<rect class="paper" width="${width}" height="${height}"/>`;
  return { width, height, markup: paper + placed([MARGIN, MARGIN], page.markup) };
}
