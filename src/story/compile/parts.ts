import { isMerePart, startOf, thingAt } from "../entities.ts";
import type { Story } from "../form.ts";
import { quoted } from "../source/report.ts";
import type { Draft } from "./draft.ts";
import type { Written } from "./things.ts";

/** A part that holds things or gives light must be in sight exactly when the inside of its whole is. */
export function checkParts(story: Story, things: Written<"a thing">[], { report }: Draft): void {
  for (const { key, place, fields } of things) {
    const { traits } = thingAt(story, place);
    const holder = startOf(story, place);
    const whole = story.entities[holder];
    const at = fields.part_of ?? fields.in ?? key;
    if (fields.part_of && traits.door)
      report.error(at, "A door stands between rooms, so it can't be a part.", 'Remove "part_of".');
    if (whole.kind !== "thing" || isMerePart(story, place)) continue;
    if (isMerePart(story, holder)) {
      report.error(
        at,
        `${quoted(whole.id)} is a part that holds nothing.`,
        'Give it "container: true" or "supporter: true".',
      );
    } else if (traits.part && whole.traits.openable && !whole.traits.transparent) {
      const message = `${quoted(whole.id)} can be closed, so a part of it can't hold things or give light.`;
      report.error(at, message, 'Write "in" in place of "part_of", with "scenery: true", to have it inside.');
    }
  }
}
