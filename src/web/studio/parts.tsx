import type { ComponentChildren, VNode } from "preact";
import { ICONS, Strokes } from "../parts/icon.tsx";

export type PaneName = "source" | "map" | "chart" | "proof" | "play";

interface PaneProps {
  name: PaneName;
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Pane({ name, title, tools, children }: PaneProps): VNode {
  return (
    <section class={`pane pane-${name}`} aria-labelledby={`title-${name}`} tabIndex={-1}>
      <div class="pane-head">
        <h2 id={`title-${name}`} class="label">
          {title}
        </h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Strokes on a square of 24. */
const PATHS = {
  undo: ICONS.undo,
  redo: "m15 5 5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h3",
  export: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  back: "M15 5l-7 7 7 7",
  files: "M3 6h6l2 2.5h10V19H3z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: ICONS.close,
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  good: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.5l2.8 2.8L16 9.5",
  bad: "M12 4 2.8 20h18.4zM12 10v4.5M12 17.2v.1",
  unsure: ICONS.help,
  busy: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
};

export type GlyphName = keyof typeof PATHS;

export function Glyph({ name }: { name: GlyphName }): VNode {
  return <Strokes path={PATHS[name]} />;
}

export interface ButtonProps {
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function GlyphButton({ glyph, label, disabled, onClick }: ButtonProps & { glyph: GlyphName }): VNode {
  return (
    <button type="button" class="tool glyph" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Glyph name={glyph} />
    </button>
  );
}

export function SmallButton({ label, ...button }: ButtonProps): VNode {
  return (
    <button type="button" class="small" {...button}>
      {label}
    </button>
  );
}
