import { useLayoutEffect } from "preact/hooks";
import { useCounter } from "../parts/use-counter.ts";
import type { Table } from "./table.ts";

/** Redraws a component whenever its table changes, and keeps an unfinished game when the player leaves. */
export function useTable(table: Table, start: () => unknown): void {
  const [, redraw] = useCounter();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const keep = () => {
      table.markTime();
      table.session.saves.keep();
    };
    table.onChange = redraw;
    addEventListener("pagehide", keep, { signal });
    addEventListener("focus", () => table.refreshSaves(), { signal });
    // A phone may end a hidden page with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && table.markTime(), { signal });
    start();
    return () => {
      listening.abort();
      table.onChange = () => {};
      keep();
    };
  }, [table]);
}
