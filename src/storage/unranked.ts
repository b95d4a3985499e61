import { existsSync } from "node:fs";
import { join } from "node:path";
import type { UnrankedRuns } from "../play/saves.ts";
import { causeOf } from "../play/wording.ts";
import { folderFor, type Warn } from "./files.ts";
import type { Profile } from "./profiles.ts";
import { writeWhole } from "./write-whole.ts";

/** An empty file for each run. */
export function unrankedRuns(profile: Profile, warn: Warn): UnrankedRuns {
  const fileOf = (run: string): string => join(profile.folder, "unranked", folderFor(run));
  // A profile that cannot be written to still knows for this sitting.
  const known = new Set<string>();
  return {
    has: (run) => known.has(run) || existsSync(fileOf(run)),
    add(run) {
      known.add(run);
      try {
        // A player who has kept nothing has no save to go back to.
        if (profile.exists) writeWhole(fileOf(run), "");
      } catch (error) {
        warn(causeOf(error));
      }
    },
  };
}
