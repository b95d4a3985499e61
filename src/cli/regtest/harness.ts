import { createContext, Script as Program } from "node:vm";
import { MAX_SCRIPT_BYTES, readScript } from "../../author/regtest/read.ts";
import type { Player, RunOptions } from "../../author/regtest/run.ts";
import { type Script, ScriptError } from "../../author/regtest/script.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import { playInMemory } from "../../play/create-game.ts";
import { readTextFile } from "../../storage/text-file.ts";
import type { Story } from "../../story/form.ts";
import { CliError, EXIT } from "../errors.ts";

const REGEX_SECONDS = 2;

export function openScript(file: string): Script {
  try {
    return readScript(readTextFile(file, MAX_SCRIPT_BYTES));
  } catch (error) {
    throw error instanceof ScriptError ? new CliError(`${file}:${error.line}: ${error.message}`, EXIT.fault) : error;
  }
}

/** A game that touches no file: its saves are kept in memory, and it sets no score. */
export function testPlayer(story: Story, seed: number, onMark?: (site: number) => void): Player {
  const { session, command } = playInMemory(story, { seed });
  const game = session.game as StoryGame;
  game.machine.onMark = onMark;
  // Started again, so that the intro's marks are heard too.
  return { opening: session.start(), command, heading: () => game.view().heading };
}

/** Only a program run by `vm` can be stopped in the middle of a match. */
export function regexGuard(file: string): RunOptions["guard"] {
  const program = new Program("search()");
  const context = createContext();
  return (search, { line }) => {
    try {
      return program.runInContext(Object.assign(context, { search }), { timeout: REGEX_SECONDS * 1000 });
    } catch (error) {
      const isSlow = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const cause = isSlow
        ? `was stopped after ${REGEX_SECONDS} seconds. A repeat within a repeat, such as (a+)+, is the usual cause`
        : "is too complex to run";
      throw new CliError(`${file}:${line}: This regular expression ${cause}.`, EXIT.fault);
    }
  };
}
