import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { FileError } from "./text-file.ts";
import { writeWhole } from "./write-whole.ts";

/** Names share this many files, so the cache has a bound and nothing need ever be cleared out. */
const SLOTS = 64;

/**
 * What `make` gives for these inputs: from the disk if it was the last thing made under this name.
 * An entry starts with a hash of its inputs and itself, so one that is stale or damaged is made afresh.
 * `stillHolds` tests the inputs that only the making brings to light.
 */
export async function cached<T>(
  name: string,
  inputs: string[],
  make: () => Promise<T>,
  stillHolds: (value: T) => boolean = () => true,
): Promise<T> {
  const file = join(cacheFolder(), `${hashOf([name]).readUInt8() % SLOTS}.cache`);
  const seal = (json: string) => hashOf([...inputs, json]).toString("hex");
  const [storedSeal, stored] = linesOf(file);
  if (stored && storedSeal === seal(stored)) {
    const recalled: T = JSON.parse(stored);
    if (stillHolds(recalled)) return recalled;
  }

  const value = await make();
  const json = JSON.stringify(value);
  try {
    writeWhole(file, `${seal(json)}\n${json}`, { mode: 0o600 });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  return value;
}

function cacheFolder(): string {
  const home = process.env.CLEW_HOME;
  return home ? resolve(home, "cache") : envPaths("clew", { suffix: "" }).cache;
}

function hashOf(texts: string[]): Buffer {
  return texts.reduce((hash, text) => hash.update(`${text.length} `).update(text), createHash("sha256")).digest();
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, "utf8").split("\n");
  } catch {
    return [];
  }
}
