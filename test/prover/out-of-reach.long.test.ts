import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/story-game.ts";
import { loadStory } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { isOutOfReach } from "../../src/prover/sets/hopeless.ts";
import { ground } from "../../src/prover/task/ground.ts";
import { variable } from "../../src/prover/task/terms.ts";
import { diceOf } from "../support/dice.ts";
import { GENERATORS } from "../support/random-kinds.ts";

const STORIES = 5;

/** The sites and rooms that random commands reach in the real game, but for the sites of the intro. */
function reachedIn(story, task, seed) {
  const { pick } = diceOf(seed);
  const [sites, rooms] = [new Set(), new Set()];
  for (let play = 0; play < 5; play++) {
    const game = new StoryGame(story);
    const { machine } = game;
    game.start(seed);
    machine.onMark = (site) => sites.add(site);
    for (let turn = 0; turn < 200 && machine.status === "playing"; turn++) {
      game.command(pick(task.operators).line);
      for (const room of story.entities) if (machine.world.values[room.visited]) rooms.add(room);
    }
  }
  return { sites, rooms };
}

test("the sets rule out nothing that random play reaches, and much that it does not", { timeout: 600_000 }, () => {
  const counts = { reached: 0, ruledOut: 0 };
  for (const [kind, write] of Object.entries(GENERATORS)) {
    for (let seed = 1; seed <= STORIES; seed++) {
      const story = loadStory(write(seed));
      const game = new StoryGame(story);
      game.start(seed);
      const task = ground(story, game.machine.world.values, new Budget(60));
      if (task.doubts.length > 0 || task.operators.length === 0) continue;
      const { sites, rooms } = reachedIn(story, task, seed);
      const goals = [
        ...[...story.sites.keys()].map((site) => [{ site }, sites.has(site)]),
        ...story.entities
          .filter(({ kind }) => kind === "room")
          .map((room) => [{ holds: variable(room.visited) }, rooms.has(room)]),
      ];
      for (const [goal, isReached] of goals) {
        const isRuledOut = isOutOfReach(task, goal, [], new Budget(10));
        expect(isReached && isRuledOut, `${kind} ${seed} ${JSON.stringify(goal)}`).toBe(false);
        counts.reached += +isReached;
        counts.ruledOut += +isRuledOut;
      }
    }
  }
  expect(Math.min(counts.reached, counts.ruledOut)).toBeGreaterThan(10);
});
