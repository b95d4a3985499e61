import type { Project } from "./project.ts";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1000;

/** Saves at each pause in the typing, follows what others do to the files, and guards the tab against closing. */
export function keepSaving(project: Project, signal?: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stepIn = (delay: number) => {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  };
  const step = async () => {
    if (signal?.aborted) return;
    const isIdle = document.hidden && !project.sheets.some(([, sync]) => sync.hasChanges);
    await (isIdle ? project.main.step() : project.step());
    if (project.main.trouble?.state !== "refused") stepIn(LOOK_EVERY_MS);
  };
  project.onEdit = () => stepIn(SAVE_AFTER_MS);
  addEventListener("focus", step, { signal });
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void step();
    },
    { signal },
  );
  addEventListener(
    "beforeunload",
    (event) => {
      if (project.needsDownload) event.preventDefault();
      for (const [, sync] of project.sheets) {
        // With the file gone or unreadable, the page may hold the only copy.
        if (sync.hasChanges || sync.trouble?.state === "missing" || sync.trouble?.state === "failed")
          event.preventDefault();
        if (sync.hasChanges) void sync.step();
      }
    },
    { signal },
  );
  void step();
}
