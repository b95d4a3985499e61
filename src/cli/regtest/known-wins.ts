import type { KnownWin } from "../../prover/planner/route.ts";
import type { Story } from "../../story/form.ts";
import { storyFileOf } from "../stories.ts";
import { winsBeside } from "./wins-beside.ts";

/** `name` is the story's file, or its bundled name. The build has put a bundled story's wins into its compiled form. */
export const knownWinsOf = (story: Story, name: string): KnownWin[] =>
  story.knownWins ?? winsBeside(story, storyFileOf(name));

/** The story as a page gets it. */
export const withKnownWins = (story: Story, name: string): Story => ({ ...story, knownWins: knownWinsOf(story, name) });
