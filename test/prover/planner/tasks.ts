import { Chance } from "../../../src/core/chance.ts";
import { Machine } from "../../../src/engine/machine/machine.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { stateOf } from "../../../src/prover/planner/lines.ts";
import { ground } from "../../../src/prover/task/ground.ts";
import { Rigged } from "../../../src/prover/task/luck.ts";
import { runnerOf } from "../../../src/prover/task/runner.ts";
import { loadStory } from "../../../src/story/load.ts";

/** A story's whole task, and its state after the intro. */
export function begin(text: string, seed = 1) {
  const story = loadStory(text);
  const chance = new Chance(seed);
  const machine = new Machine(story, chance);
  machine.start();
  const task = ground(story, machine.world.values, new Budget(60));
  const start = stateOf(task, { machine });
  const runner = runnerOf(task);
  return {
    story,
    task,
    start,
    runner,
    status: machine.status,
    luck: { seed, draws: chance.draws },
    slot: (key: string) => task.variables.findIndex((variable) => variable.key === key),
    place: (id: string) => story.entities.findIndex((entity) => entity.id === id),
    /** The state after these lines. */
    after(...lines: string[]) {
      const state = start.slice();
      for (const line of lines) {
        const operator = runner.operatorsAt(state).find((each) => each.line === line);
        if (!operator) throw new Error(`"${line}" does not apply.`);
        runner.run(operator.steps, state, new Rigged([]));
      }
      return state;
    },
  };
}

/** Undefined for a random story that has errors, or is over before it begins. */
export function beginIfPlayable(text: string) {
  try {
    loadStory(text);
  } catch {
    return undefined;
  }
  const begun = begin(text);
  return begun.status === "playing" ? begun : undefined;
}
