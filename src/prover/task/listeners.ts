import { append } from "../../core/collections.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { perStory, placesOfKind, roomAt } from "../../story/entities.ts";
import type { Command, Place, Story } from "../../story/form.ts";
import { exitRules } from "../../story/library/rules/index.ts";

/** Rooms by what their own rules and exits hear. */
const indexOf = perStory((story) => {
  const book = rulebookOf(story);
  const ofAny: Place[] = [];
  const ofUnparsed: Place[] = [];
  /** By the first word, and then by the second or by undefined for any. */
  const byWords = new Map<string | undefined, Map<string | undefined, Place[]>>();
  for (const place of placesOfKind(story, "room")) {
    const room = roomAt(story, place);
    for (const pattern of [...room.rules, ...exitRules(story, room)].flatMap((rule) => rule.patterns)) {
      if (pattern.kind === "any") ofAny.push(place);
      if (pattern.kind === "unparsed") ofUnparsed.push(place);
      if (pattern.kind !== "command") continue;
      const [verb, second] = pattern.tokens.map((token) => book.wordOf(token));
      const bySecond = byWords.get(verb) ?? new Map();
      byWords.set(verb, bySecond);
      append(bySecond, second, place);
    }
  }
  return { ofAny: story.parser === "literal" ? [...ofAny, ...ofUnparsed] : ofAny, ofUnparsed, byWords };
});

/** The rooms that may answer a command in a way of their own. All others answer it alike. */
export function roomsThatHear(story: Story, { words, understood }: Command): Place[] {
  const { ofAny, ofUnparsed, byWords } = indexOf(story);
  const bySecond = byWords.get(words[0]);
  const rooms = understood ? ofAny.concat(bySecond?.get(undefined) ?? [], bySecond?.get(words[1]) ?? []) : ofUnparsed;
  return rooms.length === 0 ? [] : [...new Set(rooms)];
}
