import { StoryGame } from "../../../src/engine/story-game.ts";
import { Typist } from "./typist.ts";

const stateOf = ({ world, status, turns }) => ({ values: world.values.slice(), status, turns });

/**
 * The ways in which the lines can play out, each as the states `from` and `to` around the last line.
 * There is one under a seed, and one for each run of luck without. There is none if a line takes no effect.
 */
export function replay(story, lines, seed) {
  return seed === null ? withAnyLuck(story, lines) : underSeed(story, lines, seed);
}

function underSeed(story, lines, seed) {
  const game = new StoryGame(story);
  game.start(seed);
  let step = { to: stateOf(game.machine) };
  for (const line of lines) {
    if (step.to.status !== "playing" || !game.command(line).deeds) return [];
    const to = stateOf(game.machine);
    step = { from: step.to, to, tookTurn: to.turns > step.to.turns };
  }
  return [step];
}

function withAnyLuck(story, lines) {
  const typist = new Typist(story);
  let steps = [];
  typist.open(() => steps.push({ to: stateOf(typist.machine) }));
  for (const line of lines) {
    const going = steps.filter(({ to }) => to.status === "playing");
    steps = [];
    for (const from of new Map(going.map(({ to }) => [to.values.join(), to])).values()) {
      typist.sitAt(from.values);
      typist.type(line, () => steps.push({ from, to: stateOf(typist.machine), tookTurn: typist.machine.turns > 0 }));
    }
  }
  return steps;
}
