import { english } from "./english/pack.ts";
import { french } from "./french/pack.ts";
import { german } from "./german/pack.ts";
import type { Pack } from "./pack.ts";
import { spanish } from "./spanish/pack.ts";

export const PACKS: ReadonlyMap<string, Pack> = new Map([
  ["en", english],
  ["es", spanish],
  ["fr", french],
  ["de", german],
]);

/** `es-MX` gets the pack of `es`, and a language that has none gets English. */
export const packFor = (tag: string): Pack => PACKS.get(tag.toLowerCase().split("-")[0]) ?? english;
