import { placesOfKind } from "../../story/entities.ts";
import { type Command, orderedIn } from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import type { About } from "./prose.ts";
import type { Stage } from "./turn.ts";

/**
 * The reply to a command that no rule has handled. "Not here" would send the player off to try it in other rooms, so
 * a command on a thing gets that only if some other room has a rule for it, or the story has its own words for it.
 */
export function replyToUnanswered({ world, rulebook }: Stage, command: Command): [MessageKey, About?] {
  if (!command.understood) return ["cant.understand"];
  const { story } = world;
  const x = command.words
    .slice(1)
    .flatMap((word) => rulebook.thingByWord.get(word) ?? [])
    .find((thing) => world.sees(thing));
  const key = orderedIn(command) ? "other.unable" : "cant.do_with";
  if (x === undefined || (story.messages["cant.do"].replaced && !story.messages[key].replaced)) return ["cant.do"];
  const isForElsewhere = placesOfKind(story, "room").some(
    (room) => room !== world.here && rulebook.isHeardIn(room, command),
  );
  return isForElsewhere ? ["cant.do"] : [key, { x }];
}
