import type { ComponentChildren, VNode } from "preact";

/** A label over a reading. */
export function Gauge({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={wide ? "gauge wide" : "gauge"}>
      <span class="label">{label}</span>
      <div class="reading">{children}</div>
    </div>
  );
}

/** A bar beside a figure that says the same. It turns red in its last quarter. */
export function Bar({ fraction }: { fraction: number }): VNode {
  return (
    <span class={fraction <= 0.25 ? "meter low" : "meter"}>
      <span style={{ width: `${fraction * 100}%` }} />
    </span>
  );
}
