import type { Machine } from "../../engine/machine/machine.ts";
import type { Command } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { decide } from "../exact/index.ts";
import { findWin } from "./find-win.ts";
import { Pilot } from "./pilot.ts";
import { type Obstacle, relaxationOf } from "./relaxation.ts";
import { shortenWin } from "./shorten.ts";

export type Prospect =
  /** The commands type no secret before it is known. */
  | { is: "winnable"; commands: Command[] }
  /** These commands win by typing a secret that is not known. `isForced` if it is proved that all wins do. */
  | { is: "guessable"; commands: Command[]; isForced: boolean }
  /** Proved, whatever the luck. */
  | { is: "hopeless"; obstacle: Obstacle | null }
  /** Proved for the draws that are to come. */
  | { is: "unlucky" }
  | { is: "undecided" };

/** How the game stands for a player who has the machine's state and its real draws. The machine is left as it was. */
export function wayToWin(machine: Machine, budget: Budget): Prospect {
  const { story, world, status } = machine;
  if (status !== "playing")
    return status === "won" ? { is: "winnable", commands: [] } : { is: "hopeless", obstacle: null };
  const obstacle = relaxationOf(story).obstacle(world);
  if (obstacle) return { is: "hopeless", obstacle };

  const hasSecrets = story.secrets.length > 0;
  const fair = search(machine, budget.share(hasSecrets ? 0.7 : 1), false);
  if (!hasSecrets || fair.is === "winnable") return fair;
  const unfair = search(machine, budget, true);
  return unfair.is === "winnable" ? { ...unfair, is: "guessable", isForced: fair.is !== "undecided" } : unfair;
}

/** Most stories yield to the first guided search. The exhaustive one comes next, since only it can refute a large story. */
function search(machine: Machine, budget: Budget, guess: boolean): Prospect {
  const { story, world } = machine;
  const quick = findWin(machine, budget.share(0.6), { guess, once: true });
  if (quick.commands) return { is: "winnable", commands: quick.commands };

  const decision = attempt(() => decide(story, world.values, budget.share(0.4), { fair: !guess }));
  if (!(decision instanceof OverBudget)) {
    if (!decision.winnable) return { is: "hopeless", obstacle: null };
    const commands = decision.play(machine);
    if (commands)
      return { is: "winnable", commands: shortenWin(Pilot.copying(machine, guess), commands, budget.share(0.5)) };
  }

  const found = findWin(machine, budget, { guess });
  if (found.commands) return { is: "winnable", commands: found.commands };
  if (!found.exhausted) return { is: "undecided" };
  return drawsLots(story) ? { is: "unlucky" } : { is: "hopeless", obstacle: null };
}
