import { Chance } from "../../src/core/chance.ts";

/** Each direction with its opposite. Adding one changes what every seed generates. */
export const WAYS = [
  ["north", "south"],
  ["east", "west"],
  ["up", "down"],
  ["in", "out"],
  ["northeast", "southwest"],
];

/** Seeded choices, for the tests that generate stories and commands. */
export function diceOf(seed: number) {
  const chance = new Chance(seed);
  return {
    chance,
    pick: (list) => list[chance.below(list.length)],
    odds: (probability) => chance.fraction() < probability,
  };
}
