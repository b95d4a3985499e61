import { fold } from "../core/fold.ts";
import type { Json, Lineage } from "../core/game.ts";
import type { Story } from "../story/form.ts";
import { isIfid } from "../story/ifid.ts";
import { likenessOf, resembles } from "../story/likeness.ts";

/** A story's saves are those under its `ifid`, and those under its title that are not some other story's. */
export function lineageOf(story: Story): Lineage {
  const { ifid, title } = story;
  // An author may have copied the capitals from the story's page.
  const stated = ifid === undefined ? [] : isIfid(ifid) ? [ifid, ifid.toLowerCase()] : [ifid];
  const keys = [...new Set([...stated, title])];
  return {
    formerKeys: keys.slice(1),
    likeness: () => (isIfid(ifid) ? undefined : likenessOf(story)),
    owns({ game, state }) {
      // Two stories that were both renamed may have one old title for an ifid.
      if (stated.includes(game.key) && (isIfid(ifid) || game.title === title)) return true;
      return keys.includes(game.key) && (game.likeness ? resembles(story, game.likeness) : fits(story, state));
    },
    mayOwn: ({ key, title, likeness }) =>
      keys.includes(key) || (key === title && likeness !== undefined && resembles(story, likeness)),
  };
}

/** A save with no likeness is judged by whether the story has at least half of the variables that it sets. */
function fits({ variables }: Story, state: Json): boolean {
  const known = new Set(variables.map(({ key }) => fold(key)));
  const saved = Object.keys((state as { values?: object } | null)?.values ?? {});
  return 2 * saved.filter((key) => known.has(fold(key))).length >= saved.length;
}
