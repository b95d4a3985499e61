/** A search is as happy to order someone about as to act, but a hint to give an order says that help is needed. */

import type { StoryGame } from "../../engine/story-game.ts";
import { orderedIn } from "../../story/form.ts";
import { attempt, type Budget } from "../budget.ts";
import { stateOf } from "../planner/lines.ts";
import { type Moment, movesTo, Simulator } from "../planner/simulator.ts";
import type { Way } from "../planner/way-to-win.ts";
import { readingOf } from "../task/reading.ts";
import type { Move, Operator } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";

const isOrder = ({ operator }: Move): boolean => !!orderedIn(operator.command);

/** The same way to win, with the player doing whatever they can do as well as those whom it gives orders. */
export function byOwnHands(game: StoryGame, { task, moves }: Way, budget: Budget): Way {
  if (!moves.some(isOrder)) return { task, moves };
  const simulator = new Simulator(task, "win", { budget, luck: { seed: game.seed, draws: game.chance.draws } });
  const start = simulator.begin(stateOf(task, game));

  const inPerson = (from: Moment, move: Move): Moment | undefined => {
    const deed = orderedIn(move.operator.command) ?? [];
    // Of two wordings that do the same, the task keeps one, such as UNLOCK BOX for UNLOCK BOX WITH KEY.
    const isAlike = ({ command: { words } }: Operator): boolean =>
      words.length > 1 === deed.length > 1 && words.every((word, at) => word === (deed[at] ?? word));
    const operator = simulator.runner.operatorsAt(from.state).find(isAlike);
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
      if (!isOrder(best[at])) continue;
      // Whoever takes the key has to be the one who uses it.
      const changed = [...writtenBy(best[at].operator.steps)];
      const dependsOnIt = ({ operator }: Move): boolean =>
        changed.some((slot) => readingOf(task).ofOperator(operator).has(slot));
      const related = [best[at], ...best.slice(at + 1).filter((move) => isOrder(move) && dependsOnIt(move))];
      best = replayed(best, related) ?? replayed(best, [best[at]]) ?? best;
    }
  });
  return { task, moves: best };
}
