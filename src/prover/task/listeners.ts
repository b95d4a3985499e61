import { append } from "../../core/collections.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { perStory, placesOfKind, roomAt } from "../../story/entities.ts";
import type { Command, Place, Story } from "../../story/form.ts";
import { exitRules } from "../../story/library/rules/index.ts";

const EVERY_COMMAND = "";

/** Rooms by the first one or two words of the commands that their own rules and exits hear. */
const indexOf = perStory((story) => {
  const book = rulebookOf(story);
  const index = new Map<string, Place[]>();
  for (const place of placesOfKind(story, "room")) {
    const room = roomAt(story, place);
    for (const pattern of [...room.rules, ...exitRules(story, room)].flatMap((rule) => rule.patterns)) {
      if (pattern.kind === "arrive") continue;
      const [verb, second] = pattern.kind === "command" ? pattern.tokens.map((token) => book.wordOf(token)) : [];
      append(index, verb === undefined ? EVERY_COMMAND : second === undefined ? verb : `${verb} ${second}`, place);
    }
  }
  return index;
});

/** The rooms that may answer a command in a way of their own. All others answer it alike. */
export function roomsThatHear(story: Story, { words: [verb, second] }: Command): Place[] {
  const index = indexOf(story);
  return [...new Set([EVERY_COMMAND, verb, `${verb} ${second}`].flatMap((key) => index.get(key) ?? []))];
}
