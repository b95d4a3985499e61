import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { despiteLocks } from "./despite-locks.ts";
import { newDraftIn, sweepDrafts } from "./drafts.ts";
import { FileError, tryTo } from "./text-file.ts";

export interface WriteOptions {
  /** The default is that of the file being replaced. */
  mode?: number;
  /** Asked at the last moment. True leaves the file as it is. */
  unless?: () => boolean;
}

/**
 * Writes the whole file or leaves the old one, and tells whether it wrote. A link is followed.
 * It is ours because the `atomically` library takes a short write on a full disk for a whole one.
 */
export function writeWhole(path: string, data: string | Uint8Array, { mode, unless }: WriteOptions = {}): boolean {
  return tryTo(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      throw new FileError(`Cannot write ${path}: it is ${old.isDirectory() ? "a folder" : "not an ordinary file"}.`);
    }
    // A rename would replace even a read-only file.
    if (old) accessSync(path, constants.W_OK);
    else mkdirSync(dirname(path), { recursive: true });

    const target = old ? realpathSync(path) : path;
    sweepDrafts(dirname(target));
    const draft = newDraftIn(dirname(target));
    try {
      writeFileSync(draft, data, { flag: "wx", mode: mode ?? old?.mode, flush: true });
      if (old) {
        keepOwner(draft, old);
        chmodSync(draft, mode ?? old.mode);
      }
      return despiteLocks(() => {
        if (unless?.()) return false;
        renameSync(draft, target);
        return true;
      });
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    chownSync(path, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Only a member may give a file to a group.
  }
}
