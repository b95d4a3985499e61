import { changedByFullHands } from "../arguments/load.ts";
import { attempt, type Budget } from "../budget.ts";
import { fastForwarded } from "../clocks/fast-forward.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { simplified } from "../task/domains.ts";
import { isLimited, withoutLimits } from "../task/limits.ts";
import { asksOfLoad, waysUnderLoad } from "../task/load-tests.ts";
import { possibleIn } from "../task/sketch.ts";
import { slice } from "../task/slice.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { orderOf } from "./order.ts";
import type { Relation } from "./rewrites.ts";
import { Space } from "./space.ts";
import { type Extras, firstWin } from "./sweeping.ts";

/** There is no limit on what is carried, and chance says how fast a long count runs. */
const loosened = perTask((task) => fastForwarded(simplified(slice(withoutLimits(task)))));
const spaces = new WeakMap<Task, Space>();

/** True if a search of all that the state leads to meets no win. The states along some win help to order the sets. */
export function isHopeless(real: Task, state: State, alongWin: readonly State[], budget: Budget): boolean {
  const { task, clocks } = loosened(real);
  const starts = clocks.reduce(
    (states, { slot }) => states.flatMap((each) => (task.domains[slot] ?? []).map((stage) => each.with(slot, stage))),
    [state],
  );
  const search = (): boolean => {
    const space = spaces.get(task) ?? new Space(task, orderOf(task, alongWin), budget);
    spaces.set(task, space);
    space.bdd.budget = budget;
    return isLostIn(space, starts) === true;
  };
  return attempt(search) === true;
}

/** Whether nothing wins from any of the states, under whatever limit the space has left out. Undefined is not known. */
export function isLostIn(space: Space, starts: readonly State[]): boolean | undefined {
  if (isLimited(space.task)) return firstWin(space, starts, "whole") === null;
  const extras = byFullHands(space);
  return extras && firstWin(space, starts, "whole", extras) === null;
}

/** A rule may go another way when there is no room to take a thing, and that way may be the one that wins. */
function byFullHands(space: Space): Extras | undefined {
  const { task, bdd } = space;
  if (asksOfLoad(task.tick)) return undefined;
  const moves: Relation[] = [];
  let wins = NEVER;
  for (const operator of possibleIn(task).filter(({ steps }) => asksOfLoad(steps))) {
    const [ways, first] = [waysUnderLoad(operator), space.worldIn(operator.room)];
    if (!ways) return undefined;
    for (const way of ways) {
      const isOdd = changedByFullHands(first, operator, way);
      if (isOdd !== NEVER) moves.push(space.moveOf(way, isOdd, "full"));
      const { happens, won } = new SymbolicTurn(first.copy("full"), way);
      wins = bdd.or(wins, space.statesFor(way, bdd.all([space.atRest, happens, won])));
    }
  }
  return { moves, wins };
}
