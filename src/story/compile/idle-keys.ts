/** Warns of keys that can have no effect, as the rest of the story stands. */

import { roomAt, startOf, thingAt } from "../entities.ts";
import type { Expr, Place, Story } from "../form.ts";
import { quoted } from "../source/report.ts";
import { storyEffects } from "../walk.ts";
import type { Draft } from "./draft.ts";
import type { Written } from "./things.ts";

/** Call it before the library's own moves are added to the story. */
export function warnOfIdleKeys(story: Story, things: Written<"a thing">[], draft: Draft): void {
  const { report } = draft;
  let moved: Expr[] | undefined;
  const isMoved = (thing: Place): boolean => {
    moved ??= [...storyEffects(story)].flatMap((effect) => (effect.do === "move" ? effect.what : []));
    return moved.some((what) => what.op !== "value" || what.value === thing);
  };
  for (const { key, place, fields } of things) {
    const { traits, vehicle } = thingAt(story, place);
    const start = startOf(story, place);
    const holder = story.entities[start];
    if (fields.transparent && traits.transparent && !traits.openable) {
      report.warn(
        fields.transparent,
        "This matters only for a thing that can be closed.",
        'Add "open: false", or remove it.',
      );
    }
    if (fields.holdall && traits.holdall && traits.fixed && holder.kind === "room") {
      report.warn(
        fields.holdall,
        "A holdall works only while the player has it, and this one is fixed.",
        'Remove "fixed".',
      );
    }
    if (fields.in && traits.enterable && holder.kind === "thing" && !isMoved(place)) {
      report.warn(fields.in, "A thing can be entered only while it is directly in a room.", "Put it in the room.");
    }
    const list = (["vehicle", "route", "wanders"] as const).find((each) => fields[each]);
    const range = list && draft.resolveAll(fields[list], "room");
    const mayFollow = fields.follows ?? fields.leadable;
    if (fields.in && holder.kind === "room" && range && !range.includes(start) && !mayFollow && !isMoved(place)) {
      const room = quoted(roomAt(story, start).id);
      const fate = vehicle ? "can never come back there" : "will never move";
      report.warn(fields.in, `${quoted(key.text)} starts in ${room}, and so ${fate}.`, `List ${room} under "${list}".`);
    }
  }
}
