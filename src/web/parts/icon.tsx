import type { VNode } from "preact";
import { keepFocus } from "./keys.ts";

/** Strokes on a square of 24. */
export const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  hint: "M9 17v-1.5c0-1.7-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.8-3 6.5V17zM10 21h4",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  saves: "M6 3.5h12V21l-6-4.5L6 21z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8v.1",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  close: "m6 6 12 12M18 6 6 18",
  send: "M5 12h14m-6-6 6 6-6 6",
  back: "M19 12H5m6-6-6 6 6 6",
  bin: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  up: "m6 15 6-6 6 6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return <Strokes path={ICONS[name]} directed={name === "undo" || name === "send"} />;
}

/** One that is `directed` points along the text, whichever way that runs. */
export function Strokes({ path, directed }: { path: string; directed?: boolean }): VNode {
  return (
    <svg class={directed ? "icon directed" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** A button for a bar. Where room is short it shows its icon alone. */
export function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="tool" title={label} data-repeats onMouseDown={keepFocus} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
