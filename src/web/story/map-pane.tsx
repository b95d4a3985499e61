import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { StoryMap } from "../../author/map/model.ts";
import { mapToSvg } from "../../author/map/svg.ts";
import type { Theme } from "../../author/map/svg-style.ts";

interface MapPaneProps {
  map: StoryMap;
  label: string;
  bare?: boolean;
  theme?: Theme;
}

/** The player's map, kept scrolled to where they are. */
export function MapPane({ map, label, bare, theme }: MapPaneProps): VNode {
  const pane = useRef<HTMLElement>(null);
  // Most turns change nothing on the map, and laying it out is the dear part.
  const svg = useMemo(() => mapToSvg(map, { bare, theme }), [JSON.stringify(map), bare, theme]);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const room = element.querySelector(".room.current")?.getBoundingClientRect();
      const frame = element.getBoundingClientRect();
      if (!room) return;
      element.scrollLeft += room.x + room.width / 2 - (frame.x + frame.width / 2);
      element.scrollTop += room.y + room.height / 2 - (frame.y + frame.height / 2);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [svg]);

  return (
    <section
      ref={pane}
      class="map-pane"
      dir="ltr"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      // mapToSvg escapes all of a story's text
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
