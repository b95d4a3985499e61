import type { Chance } from "../../core/chance.ts";
import type { Slot } from "../../story/form.ts";
import type { Operator } from "../task/task.ts";
import { isPortable } from "./catalogue.ts";
import { NOTHING_NEW, Novelty } from "./novelty.ts";
import type { Moment, Simulator } from "./simulator.ts";
import { neighbours } from "./walking.ts";

/**
 * Looks about breadth first, through so many novel states. For each, it gives the novel ones that are a move away, and
 * any that meets the goal. With a `focus`, it leaves every other portable thing alone.
 */
export function* scouting(
  simulator: Simulator,
  from: Moment,
  dice: Chance,
  states: number,
  focus?: readonly Slot[],
): Generator<Moment[]> {
  const { task } = simulator;
  const isMeant = ({ sight }: Operator): boolean => {
    const place = task.things[sight[0]]?.place;
    return place === undefined || !!focus?.includes(place) || !isPortable(task, place);
  };
  const operators = focus && task.operators.filter(isMeant);
  const novelty = new Novelty(task, focus);
  novelty.add(from.state);
  // A thing can be dropped in so many rooms that those states wait until the others are done.
  const [tidy, littered]: Moment[][] = [[from], []];
  const isLittered = ({ state }: Moment) =>
    focus?.some((slot) => state[slot] !== from.state[slot] && task.gloom[state[slot]]);
  for (let count = 0; count < states; count++) {
    const moment = tidy.shift() ?? littered.shift();
    if (!moment) return;
    const found = [...neighbours(simulator, moment, dice, operators)].filter(
      (next) => next.isGoal || novelty.add(next.state) !== NOTHING_NEW,
    );
    for (const next of found) (isLittered(next) ? littered : tidy).push(next);
    yield found;
  }
}
