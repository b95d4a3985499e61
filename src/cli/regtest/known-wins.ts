import type { KnownWin } from "../../prover/planner/route.ts";
import type { Story } from "../../story/form.ts";
import { storyFileOf } from "../stories.ts";
import { winsBeside } from "./wins-beside.ts";

/**
 * `name` is the story's file, or its bundled name. The build has put a bundled story's wins into its compiled form.
 * Any others are played only if they are asked for, since the search seldom needs them.
 */
export function knownWinsOf(story: Story, name: string): Iterable<KnownWin> {
  let wins = story.knownWins;
  return {
    [Symbol.iterator]: () => {
      wins ??= winsBeside(story, storyFileOf(name));
      return wins.values();
    },
  };
}

/** The story as a page gets it. */
export const withKnownWins = (story: Story, name: string): Story => ({
  ...story,
  knownWins: [...knownWinsOf(story, name)],
});
