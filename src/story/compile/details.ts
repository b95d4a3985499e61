/** A detail is scenery in its room, or a part of its thing, that has no id of the author's. */

import { fold } from "../../core/fold.ts";
import type { Draft } from "./draft.ts";
import { madeUp } from "./kinds.ts";
import type { Written } from "./things.ts";

export function declareDetails(
  rooms: Written<"a room">[],
  things: Written<"a thing">[],
  draft: Draft,
): Written<"a thing">[] {
  const counts = new Map<string, number>();
  const freshId = (name: string): string => {
    const stem = fold(name).replace(/[^\p{L}\p{M}\p{N}]+/gu, "_");
    let count = (counts.get(stem) ?? 0) + 1;
    while (draft.ids.has(`${stem}_${count}`)) count++;
    counts.set(stem, count);
    return `${stem}_${count}`;
  };
  return [...rooms, ...things].flatMap(({ place, fields }, index) =>
    draft.read.entries(fields.details, "details: { drain|grating: Too narrow for you. }").flatMap(({ key, value }) => {
      const [name, ...aliases] = key.text.split("|").map((each) => madeUp(each.trim(), key));
      if ([name, ...aliases].some(({ text }) => !/[\p{L}\p{N}]/u.test(text))) {
        draft.report.error(key, 'A detail needs a word on each side of every "|".', "For example: drain|grating");
        return [];
      }
      return {
        key: madeUp(freshId(name.text), key),
        place: draft.places++,
        fields: { name, aliases: { ...key, kind: "list", items: aliases }, description: value },
        generated: true,
        detailOf: { place, isThing: index >= rooms.length },
      } satisfies Written<"a thing">;
    }),
  );
}
