import type { Effect } from "../form.ts";
import { effectsIn } from "../walk.ts";

/** Whether the effects can do more than talk, or lose the game. */
export function advances(effects: readonly Effect[] | null): boolean {
  return [...effectsIn(effects)].some((effect) =>
    effect.do === "end" ? effect.status === "won" : ["set", "setState", "move", "run"].includes(effect.do),
  );
}
