import { useEffect } from "preact/hooks";
import type { Source } from "./source/source.ts";

/** Ctrl-Z and Ctrl-Y reach the story from anywhere, but for a dialog and a field that has typing of its own to undo. */
export function useUndoKeys(source: Source): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (event.defaultPrevented || event.altKey || !(event.ctrlKey || event.metaKey)) return;
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]") || holdsTyping(event.target)) return;
      event.preventDefault();
      if (key === "z" && !event.shiftKey) source.undo();
      else source.redo();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [source]);
}

const holdsTyping = (target: EventTarget | null): boolean =>
  (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
  target.matches(":read-write") &&
  target.value !== "";
