/** Finds an example of each act among the states that can win, and keeps those that are no dawdling. */

import { type Act, actsOf, nameOf, tellingIn } from "../clocks/acts.ts";
import { slowActsOf } from "../clocks/dawdling.ts";
import type { Reachable } from "../sets/reachable.ts";
import type { Space } from "../sets/space.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { readingOf } from "../task/reading.ts";
import { possibleIn } from "../task/sketch.ts";
import { perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Operator } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { type Assignment, writtenBy } from "../task/writing.ts";

/** Each block of the passing of time, with the variables by which a command can set it off. */
const blocksOf = perTask((task) =>
  task.tick.map((block) => {
    const terms = stepsIn([block]).flatMap(termsOf);
    return { assignments: tellingIn(task, [block]), reads: terms.flatMap((term) => [...readingOf(task).ofTerm(term)]) };
  }),
);

export function slowActsIn(reachable: Reachable): Act[] {
  const { space, live } = reachable;
  const { task } = space;
  const seen = new Set<string>();
  const slowWhere = (operator: Operator, where: Bdd): Act[] => {
    const made = where === NEVER ? null : reachable.example(live, operator, live, where);
    if (!made) return [];
    for (const act of actsOf(task, made.before, made.move)) seen.add(nameOf(act));
    return slowActsOf(task, made.before, made.move);
  };
  return possibleIn(task).flatMap((operator) => {
    const written = writtenBy(operator.steps);
    const setOff = blocksOf(task).filter(({ reads }) => reads.some((slot) => written.has(slot)));
    const assignments = [...tellingIn(task, operator.steps), ...setOff.flatMap((block) => block.assignments)];
    return [
      ...slowWhere(operator, ALWAYS),
      ...assignments.flatMap((step) =>
        seen.has(nameOf({ ...step, operator })) ? [] : slowWhere(operator, whereMade(space, operator, step)),
      ),
    ];
  });
}

/** Where the assignment changes its variable in the operator's turn, and would not for a player who waited. */
function whereMade(space: Space, operator: Operator, assignment: Assignment): Bdd {
  const { bdd } = space;
  const turn = space.turnOf(operator);
  const isIt = (step: Assignment): boolean => step === assignment;
  const isIdle = turn.world.agrees(space.worldIn(operator.room), [assignment.slot]);
  const made = bdd.and(space.statesFor(operator, ALWAYS), bdd.minus(turn.actsOf(isIt), isIdle));
  return bdd.minus(made, space.turnOf(PASSING).actsOf(isIt));
}
