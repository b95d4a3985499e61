import type { VNode } from "preact";
import { type ButtonProps, Glyph } from "../parts.tsx";

export function Adder({ label, ...button }: ButtonProps): VNode {
  return (
    <button type="button" class="adder" {...button}>
      <Glyph name="plus" />
      {label}
    </button>
  );
}
