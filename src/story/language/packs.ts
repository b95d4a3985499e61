import { english } from "./english/pack.ts";
import { french } from "./french/pack.ts";
import { german } from "./german/pack.ts";
import type { Pack } from "./pack.ts";
import { spanish } from "./spanish/pack.ts";

/** A pack takes a moment to put together, so that is left until a story asks for it. */
export const PACKS: ReadonlyMap<string, () => Pack> = new Map([
  ["en", english],
  ["es", spanish],
  ["fr", french],
  ["de", german],
]);

const built = new Map<() => Pack, Pack>();

/** `es-MX` gets the pack of `es`, and a language that has none gets English. */
export function packFor(tag: string): Pack {
  const build = PACKS.get(tag.toLowerCase().split("-")[0]) ?? english;
  const pack = built.get(build) ?? build();
  built.set(build, pack);
  return pack;
}
