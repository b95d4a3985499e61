/** An imported room lists its exits in its description, so an edit that changes them must write the list again. */

import { capitalise } from "../../core/words.ts";
import type { Story } from "../../story/form.ts";
import { andThen, type Edit, edit } from "./manuscript.ts";

const ORDER = ["north", "south", "east", "west", "up", "down"];

export function obviousExits(directions: readonly string[]): string {
  const listed = ORDER.filter((direction) => directions.includes(direction));
  return `Obvious exits: ${listed.map(capitalise).join(", ") || "none"}.`;
}

/** Only a list that was true `before` is the import's own. */
export function withExitsListed(before: Story, done: Edit): Edit {
  if (!before.twoWords) return done;
  const earlier = listsOf(before);
  return andThen(done, (source) =>
    edit(source, ({ story, data }) => {
      for (const [id, list] of listsOf(story)) {
        const [fields, old] = [data.at("rooms").at(id), earlier.get(id)];
        const description = fields.text("description");
        if (old && description?.includes(old)) fields.set("description", description.replace(old, list));
      }
    }),
  );
}

/** By room. An exit with a condition is not obvious. */
function listsOf({ entities }: Story): Map<string, string> {
  const rooms = entities.filter((entity) => entity.kind === "room");
  return new Map(
    rooms.map(({ id, exits }) => [
      id,
      obviousExits(exits.flatMap(({ direction, when }) => (when.op === "value" ? direction : []))),
    ]),
  );
}
