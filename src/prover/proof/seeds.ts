import type { Command, Story } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { type Performance, withSecretsOf } from "../exact/perform.ts";
import { Pilot } from "../search/pilot.ts";

export const FIRST_SEED = 1;
const SEEDS_TRIED = 3000;

export function usesChance(story: Story): boolean {
  return story.secrets.some(({ value }) => "digits" in value) || drawsLots(story);
}

/** The first seed under which the commands, or the first few of them, reach a goal. */
export function findSeed(
  story: Story,
  performance: Performance,
  hasArrived: (pilot: Pilot) => boolean,
  budget: Budget,
): { seed: number; commands: Command[] } | null {
  for (let seed = FIRST_SEED, last = usesChance(story) ? SEEDS_TRIED : FIRST_SEED; seed <= last; seed++) {
    budget.check();
    const pilot = Pilot.atStart(story, seed, true);
    const commands = withSecretsOf(pilot.world.values, performance);
    for (let played = 0; ; played++) {
      if (hasArrived(pilot)) return { seed, commands: commands.slice(0, played) };
      const next = commands[played];
      if (!next || !pilot.canType(next) || !pilot.perform(next)) break;
    }
  }
  return null;
}
