/** Groups a game's actions into what can really run. */

import type { Action, Database } from "./database.ts";

export const [CARRY, DIE, END, SCORE, SAVE, CONTINUE] = [52, 61, 63, 65, 71, 73];

/** An action, and the continuation lines that follow from it. */
export type Chain = [Action, ...Action[]];

const isContinuation = ({ verb, noun }: Action): boolean => verb === 0 && noun === 0;

export function chainsOf({ actions }: Database): Chain[] {
  return actions.flatMap((action, index): Chain[] => {
    if (isContinuation(action)) return [];
    let end = index + 1;
    while (action.commands.includes(CONTINUE) && end < actions.length && isContinuation(actions[end])) end++;
    return [[action, ...actions.slice(index + 1, end)]];
  });
}

/** The message that a command prints, if it is one that does. */
export function messageOf(command: number): number | undefined {
  if (command >= 1 && command <= 51) return command;
  return command >= 102 ? command - 50 : undefined;
}
