import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { directionOf } from "../direction.ts";

interface PlayerProps {
  language: string;
  /** Values for the theme's variables. */
  style?: Record<string, string>;
  children: ComponentChildren;
}

const DOUBLE_TAP = { ms: 400, pixels: 40 };

/**
 * What every player is drawn in. A tap often moves the buttons, so the second half of a double tap is dropped. A button
 * marked `data-repeats` stays where it is, and may be tapped as fast as anyone likes.
 */
export function Player({ language, style, children }: PlayerProps): VNode {
  const isTouch = useRef(false);
  const last = useRef<{ button: Element; click: MouseEvent } | undefined>(undefined);
  const dropSecondTap = (click: MouseEvent) => {
    const button = (click.target as Element).closest("button");
    // A click with no count came from a keyboard.
    if (!button || click.detail === 0) return;
    const repeats = button === last.current?.button && button.hasAttribute("data-repeats");
    const isSecond = last.current && (isTouch.current || click.detail > 1) && areClose(last.current.click, click);
    if (isSecond && !repeats) click.stopPropagation();
    else last.current = { button, click };
  };
  return (
    <div
      class="clew player"
      style={style}
      lang={language}
      dir={directionOf(language)}
      onPointerDownCapture={({ pointerType }) => {
        isTouch.current = pointerType !== "mouse";
      }}
      onClickCapture={dropSecondTap}
    >
      {children}
    </div>
  );
}

function areClose(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}
