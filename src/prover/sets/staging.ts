/** The order in which a search of sets takes up the moves. Most states are found, and won, with a few cheap ones. */

import { remembered } from "../../core/collections.ts";
import type { Bdd } from "../symbolic/diagrams.ts";
import { certainIn, isTwin, possibleIn } from "../task/sketch.ts";
import type { Operator, Term } from "../task/task.ts";
import { all, YES } from "../task/terms.ts";
import { isPutOff, isUnpacking, type Purpose, withBagsInHand } from "./purpose.ts";
import type { Relation } from "./rewrites.ts";
import type { Space } from "./space.ts";

/** The moves that find some states, and ever more moves to try for a win from them. */
export interface Stage {
  forward: Relation[];
  backward: Relation[][];
}

type Test = (operator: Operator) => Term;

/** In the first, nothing goes into a bag unless the win puts it there. The second has every move. */
export function stagesOf(
  space: Space,
  allowed: (operator: Operator) => Bdd,
  { operators: purposeful, isTimely }: Purpose,
): Stage[] {
  const { task, bdd, passing } = space;
  const moveOf = remembered((operator: Operator): Relation => space.moveOf(operator, allowed(operator)));
  const movesOf = (operators: readonly Operator[], test: Test = () => YES): Relation[] => [
    passing,
    ...operators.map((operator) => {
      const move = moveOf(operator);
      return { ...move, pairs: bdd.and(move.pairs, space.worldIn(null).holds(test(operator))) };
    }),
  ];
  const isBagless = (operator: Operator): boolean =>
    !isPutOff(task, operator) || (!operator.bound && purposeful.has(operator));
  const handy = (operator: Operator): Term => withBagsInHand(task, operator);
  const unpacking = (operator: Operator): Term => isUnpacking(task, operator);
  const timely =
    (test: Test): Test =>
    (operator) =>
      all([test(operator), isTimely?.(operator) ?? YES]);
  const tests = isTimely ? [timely(handy), handy] : [handy];
  const [possible, certain] = [possibleIn(task), certainIn(task)];
  const tidy = certain.filter((operator) => purposeful.has(operator));
  const countless = tidy.filter((operator) => !isTwin(task, operator));
  const asNeeded = countless.length < tidy.length ? [countless, tidy] : [tidy];
  return [
    {
      forward: movesOf(possible.filter(isBagless)),
      backward: [...tests.map((test) => movesOf(tidy.filter(isBagless), test)), movesOf(certain.filter(isBagless))],
    },
    {
      forward: movesOf(possible),
      backward: [
        movesOf(tidy, timely(unpacking)),
        ...asNeeded.flatMap((some) => tests.map((test) => movesOf(some, test))),
        movesOf(certain),
      ],
    },
  ];
}
