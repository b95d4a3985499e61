/** The sets leave out any limit on what is carried, but a rule may go another way when there is no room to take a thing. */

import { remembered } from "../../core/collections.ts";
import { changedByFullHands } from "../arguments/load.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { asksOfLoad, waysUnderLoad } from "../task/load-tests.ts";
import { possibleIn } from "../task/sketch.ts";
import type { Operator } from "../task/task.ts";
import type { Space } from "./space.ts";

export interface FullHands {
  /** Each `way` that an operator may go, and `where` it then does more than fail. */
  oddities: { operator: Operator; way: Operator; where: Bdd }[];
  /** For each way, the states in which it wins where free hands would not. As one set, they can be huge. */
  wins: Bdd[];
}

/** Undefined if the ways can't be listed. */
export const fullHandsIn = remembered((space: Space): FullHands | undefined => {
  const { task, bdd } = space;
  if (asksOfLoad(task.tick)) return undefined;
  const found: FullHands = { oddities: [], wins: [] };
  for (const operator of possibleIn(task).filter(({ steps }) => asksOfLoad(steps))) {
    const [ways, first] = [waysUnderLoad(operator), space.worldIn(operator.room)];
    if (!ways) return undefined;
    for (const way of ways) {
      const where = changedByFullHands(first, operator, way);
      if (where !== NEVER) found.oddities.push({ operator, way, where });
      const { happens, won } = new SymbolicTurn(first.copy("full"), way);
      const wins = bdd.minus(bdd.all([space.atRest, happens, won]), space.turnOf(operator).won);
      if (wins !== NEVER) found.wins.push(space.statesFor(way, wins));
    }
  }
  return found;
});
