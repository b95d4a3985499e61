/** The first listing of a scene's actions, where one command or person has many rules. */

import { StoryGame } from "../src/engine/story-game.ts";
import { loadStory } from "../src/story/load.ts";

const RULES: Record<string, (at: number) => string> = {
  "one command": (at) => `{ on: [push guard, pull guard], when: step == ${at}, set: { step: ${at + 1} } }`,
  "one person": (at) => `{ on: ask guard about topic${at}, set: { step: ${at + 1} } }`,
};

function cpuMs(rule: (at: number) => string, count: number): number {
  const story = loadStory(`clew: 1
vars: { step: { max: ${count} } }
rooms: { hall: {} }
things: { guard: { in: hall, name: old guard, person: true } }
rules: [${Array.from({ length: count }, (_, at) => rule(at))}]`);
  const game = new StoryGame(story);
  game.start(1);
  game.command("wait");
  const before = process.cpuUsage();
  game.reply("");
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

console.table(
  Object.entries(RULES).flatMap(([on, rule]) =>
    [500, 5000].map((rules) => ({ on, rules, "CPU ms": cpuMs(rule, rules) })),
  ),
);
