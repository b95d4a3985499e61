import { randomBytes } from "node:crypto";
import { lstatSync, readdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const DRAFT = /^\.clew-[0-9a-f]{12}\.tmp$/;

/** No write takes so long, so a draft of this age was left by a process that was killed. */
const ABANDONED_MS = 10 * 60_000;

/** A hidden path, at which a file can be written before it takes its real name. */
export const newDraftIn = (folder: string): string => join(folder, `.clew-${randomBytes(6).toString("hex")}.tmp`);

export function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => DRAFT.test(each))) {
      const draft = join(folder, name);
      if (Date.now() - lstatSync(draft).mtimeMs > ABANDONED_MS) unlinkSync(draft);
    }
  } catch {
    // Another process swept first, or the draft is another user's. Neither is a reason not to write.
  }
}
