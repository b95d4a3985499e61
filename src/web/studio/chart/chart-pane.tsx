import "./chart.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../parts/files.ts";
import { GlyphButton, Pane } from "../parts.tsx";
import type { Charting } from "./use-chart.ts";

interface ChartPaneProps extends Charting {
  /** For a download. */
  fileName: string;
  hasErrors: boolean;
}

export function ChartPane({ svg, failure, isCurrent, fileName, hasErrors }: ChartPaneProps): VNode {
  const [isFitted, setFitted] = useState(true);
  const note = hasErrors ? "As the story last worked" : isCurrent ? "" : "Drawing…";
  const tools = svg && (
    <>
      <p class="pane-note">{note}</p>
      <GlyphButton
        glyph={isFitted ? "plus" : "fit"}
        label={isFitted ? "Show the chart at full size" : "Fit the chart"}
        onClick={() => setFitted(!isFitted)}
      />
      <GlyphButton glyph="export" label="Download the chart" onClick={() => download(fileName, svg, "image/svg+xml")} />
    </>
  );
  const waiting = hasErrors ? "This appears once the errors in the source are mended." : "Drawing…";
  return (
    <Pane name="chart" title="Puzzle chart" tools={tools}>
      {svg ? (
        <Drawing svg={svg} isFitted={isFitted} />
      ) : (
        <p class="pane-message">{failure ? `The chart could not be drawn: ${failure}` : waiting}</p>
      )}
    </Pane>
  );
}

/** In a shadow root, since the drawing brings a style sheet of its own. */
function Drawing({ svg, isFitted }: { svg: string; isFitted: boolean }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = holder.current?.shadowRoot ?? holder.current?.attachShadow({ mode: "open" });
    if (root) root.innerHTML = svg;
    root?.firstElementChild?.setAttribute("part", "drawing");
  }, [svg]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  return <div ref={holder} class={isFitted ? "chart-view fitted" : "chart-view"} tabIndex={0} />;
}
