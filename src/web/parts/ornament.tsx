import type { VNode } from "preact";

/** A length of thread with a loop in it. */
export function Ornament(): VNode {
  return (
    <svg class="ornament" viewBox="0 0 120 24" aria-hidden="true">
      <path d="M2 15c14-6 24 3 40 3 14 0 26-4 26-11 0-7-16-7-16 0s12 11 26 11c16 0 26-9 40-3" />
    </svg>
  );
}
