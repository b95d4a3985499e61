/** A search is as happy to order someone about as to act, but a hint to give an order says that help is needed. */

import type { StoryGame } from "../../engine/story-game.ts";
import { orderedIn } from "../../story/form.ts";
import { attempt, type Budget } from "../budget.ts";
import { stateOf } from "../planner/lines.ts";
import { type Moment, movesTo, Simulator } from "../planner/simulator.ts";
import type { Way } from "../planner/way-to-win.ts";
import type { Move } from "../task/task.ts";

/** The same way to win, with the player doing whatever they can do as well as those whom it gives orders. */
export function byOwnHands(game: StoryGame, { task, moves }: Way, budget: Budget): Way {
  if (!moves.some(({ operator }) => orderedIn(operator.command))) return { task, moves };
  const simulator = new Simulator(task, "win", { budget, luck: { seed: game.seed, draws: game.chance.draws } });
  const start = simulator.begin(stateOf(task, game));
  const thingsIn = ({ operator }: Move): string[] =>
    orderedIn(operator.command)?.filter((word) => game.machine.rulebook.thingByWord.has(word)) ?? [];

  const inPerson = (from: Moment, move: Move): Moment | undefined => {
    const deed = `${orderedIn(move.operator.command)}`;
    const operator = simulator.runner.operatorsAt(from.state).find(({ command }) => `${command.words}` === deed);
    return operator && simulator.repeat(from, { ...move, operator });
  };
  const replayed = (plan: Move[], takenOver: Move[]): Move[] | undefined => {
    let moment: Moment | undefined = start;
    for (const move of plan) {
      if (!moment || moment.isGoal) break;
      moment = takenOver.includes(move) ? inPerson(moment, move) : simulator.repeat(moment, move);
    }
    return moment?.isGoal ? movesTo(moment) : undefined;
  };

  let best = moves;
  attempt(() => {
    for (let at = 0; at < best.length; at++) {
      const things = thingsIn(best[at]);
      if (things.length === 0) continue;
      // Whoever takes the key has to be the one who uses it.
      const related = best.slice(at).filter((move) => thingsIn(move).some((thing) => things.includes(thing)));
      best = replayed(best, related) ?? replayed(best, [best[at]]) ?? best;
    }
  });
  return { task, moves: best };
}
