import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { StoryMap } from "../../../author/map/model.ts";
import { mapToSvg } from "../../../author/map/svg.ts";

interface MapViewProps {
  map: StoryMap;
  /** Where the player is, in the play pane. */
  current: string | undefined;
  path: string[] | undefined;
  selected: string;
  /** Undefined fits the map to the pane. */
  zoom: number | undefined;
  select: (room: string) => void;
  /** Hears the scale that fitting gives. */
  onFit: (zoom: number) => void;
}

/** A fitted map stays legible, and scrolls if it must. */
const FITTED = { least: 0.62, most: 1.15 };
const MARGIN = 8;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The map, with rooms to click. It is one stop for Tab, and the arrow keys go from room to room. */
export function MapView({ map, current, path, selected, zoom, select, onFit }: MapViewProps): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const svg = useMemo(() => mapToSvg(map, { bare: true, current, path }), [map, current, path]);
  const rooms = () => [...(pane.current?.querySelectorAll<SVGElement>("[data-room]") ?? [])];
  const roomOf = (id: string | undefined) => rooms().find(({ dataset }) => dataset.room === id);

  useLayoutEffect(() => {
    const element = pane.current as HTMLDivElement;
    const drawing = element.querySelector("svg") as SVGSVGElement;
    const { width, height } = drawing.viewBox.baseVal;
    drawing.setAttribute("role", "group");
    const resize = () => {
      const fitting = Math.min(
        (element.offsetWidth - 2 * MARGIN) / width,
        (element.offsetHeight - 2 * MARGIN) / height,
      );
      const scale = zoom ?? Math.max(FITTED.least, Math.min(FITTED.most, fitting));
      Object.assign(drawing.style, { width: `${width * scale}px`, height: `${height * scale}px` });
      if (zoom === undefined) onFit(scale);
      reveal(element, roomOf(path?.at(-1) ?? selected));
    };
    resize();
    const observer = new ResizeObserver(resize);
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, [svg, zoom]);

  useLayoutEffect(() => {
    for (const room of rooms()) {
      const isSelected = room.dataset.room === selected;
      room.setAttribute("role", "button");
      room.setAttribute("aria-pressed", String(isSelected));
      room.setAttribute("tabindex", isSelected ? "0" : "-1");
    }
  }, [svg, selected]);
  useLayoutEffect(() => reveal(pane.current, roomOf(selected)), [selected]);
  useLayoutEffect(() => reveal(pane.current, roomOf(current)), [current]);

  const choose = (room: SVGElement | null | undefined) => {
    if (room?.dataset.room === undefined) return;
    room.focus({ preventScroll: true });
    select(room.dataset.room);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const from = roomOf(selected);
    if (!from || !(event.key in ARROWS)) return;
    event.preventDefault();
    choose(nearest(from, ARROWS[event.key], rooms()));
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for the rooms, which are buttons
    <div
      ref={pane}
      class="map-view"
      style={{ padding: `${MARGIN}px` }}
      onClick={({ target }) => choose((target as Element).closest<SVGElement>("[data-room]"))}
      onKeyDown={onKeyDown}
      onPointerMove={({ pointerType, buttons, movementX, movementY, currentTarget }) => {
        if (pointerType === "mouse" && buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
      }}
      // mapToSvg escapes all of a story's text
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function reveal(pane: HTMLElement | null, room: Element | undefined): void {
  if (!pane || !room) return;
  const [frame, box] = [pane, room].map((each) => each.getBoundingClientRect());
  if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
  const [[x, y], [paneX, paneY]] = [room, pane].map(centreOf);
  pane.scrollBy(x - paneX, y - paneY);
}

/** The next room that way. One in line counts as nearer than one off to the side. */
function nearest(from: Element, [east, south]: [number, number], rooms: SVGElement[]): SVGElement | undefined {
  const [fromX, fromY] = centreOf(from);
  const ahead = rooms.flatMap((room) => {
    const [x, y] = centreOf(room);
    const along = (x - fromX) * east + (y - fromY) * south;
    const aside = Math.abs((x - fromX) * south + (y - fromY) * east);
    return along > 10 ? [{ room, distance: along + 3 * aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.room;
}
