import { format, parse } from "node:path";
import { byName, stepsOf } from "../../author/regtest/includes.ts";
import { DEFAULT_SEED } from "../../author/regtest/run.ts";
import { isPartial, type Script } from "../../author/regtest/script.ts";
import { createGame } from "../../play/create-game.ts";
import type { KnownWin } from "../../prover/planner/route.ts";
import type { Story } from "../../story/form.ts";
import { openScript } from "./harness.ts";

/** The transcript tests beside a story that win it, shortest first. */
export function winsBeside(story: Story, storyFile: string): KnownWin[] {
  const file = format({ ...parse(storyFile), base: "", ext: ".regtest" });
  try {
    return winsIn(openScript(file), story);
  } catch {
    // There may be no such file, and it is for `clew test` to say what is wrong with one.
    return [];
  }
}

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
