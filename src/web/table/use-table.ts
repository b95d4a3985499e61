import { useLayoutEffect } from "preact/hooks";
import { useCounter } from "../parts/use-counter.ts";
import type { Table } from "./table.ts";

/** Redraws a component whenever its table changes, and keeps an unfinished game when the player leaves. */
export function useTable(table: Table, start: () => unknown): void {
  const [, redraw] = useCounter();
  useLayoutEffect(() => {
    const keep = () => table.session.saves.keep();
    const refresh = () => table.refreshSaves();
    table.onChange = redraw;
    addEventListener("pagehide", keep);
    addEventListener("focus", refresh);
    start();
    return () => {
      removeEventListener("pagehide", keep);
      removeEventListener("focus", refresh);
      table.onChange = () => {};
      keep();
    };
  }, [table]);
}
