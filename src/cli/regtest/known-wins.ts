import { format, parse } from "node:path";
import { byName, stepsOf } from "../../author/regtest/includes.ts";
import { DEFAULT_SEED } from "../../author/regtest/run.ts";
import { isPartial, type Script } from "../../author/regtest/script.ts";
import { createGame } from "../../play/create-game.ts";
import type { KnownWin } from "../../prover/planner/route.ts";
import type { Story } from "../../story/form.ts";
import { isFile, storyFileOf } from "../stories.ts";
import { openScript } from "./harness.ts";

/** The transcript tests beside a story that win it, shortest first. `name` is the story's file, or its bundled name. */
export function knownWinsOf(story: Story, name: string): KnownWin[] {
  const file = format({ ...parse(storyFileOf(name)), base: "", ext: ".regtest" });
  try {
    return isFile(file) ? winsIn(openScript(file), story) : [];
  } catch {
    // It is for `clew test` to say what is wrong with the file.
    return [];
  }
}

/** The story as a page gets it. */
export const withKnownWins = (story: Story, name: string): Story => ({ ...story, knownWins: knownWinsOf(story, name) });

function winsIn(script: Script, story: Story): KnownWin[] {
  const [named, unhinted] = [byName(script.tests), { ...story, hints: false }];
  const wins = script.tests.flatMap((test) => {
    if (isPartial(test)) return [];
    const { session, command } = createGame(unhinted, { seed: test.seed ?? script.seed ?? DEFAULT_SEED });
    for (const step of stepsOf([...(test.pre ?? script.pre), ...test.steps], named)) {
      if (command(step.command).status !== "won") continue;
      // A run's deeds are one turn each, and hold nothing that was undone.
      const { seed, deeds } = session.run;
      return deeds ? [{ seed, lines: [...deeds] }] : [];
    }
    return [];
  });
  return wins.sort((a, b) => a.lines.length - b.lines.length);
}
