import type { PlayerFiles } from "../export/page.ts";

/** What the studio needs besides its own script. */
export interface Supplies {
  /** What an exported page is made with. */
  player: PlayerFiles;
  startWorker(job: "hints" | "chart" | "proof"): Worker;
}

/** The same as texts, which `clew studio` serves and the one-file studio carries. */
export interface SupplyFiles {
  player: PlayerFiles;
  worker: string;
}

export function suppliesFrom({ player, worker }: SupplyFiles): Supplies {
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { player, startWorker: (name) => new Worker(address, { name }) };
}
