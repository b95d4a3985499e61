/**
 * A holder with a capacity ties every thing to every other, since any of them can fill it. A sketch unties them. Some of
 * its operators can do more than the story, and find the states. Others can do less, and find which of those can win.
 */

import { append } from "../../core/collections.ts";
import type { Place } from "../../story/form.ts";
import { withBystandersAway } from "./bystanders.ts";
import { type Filling, isLookedFor, isSameFilling, madeBy, testedBy } from "./fillings.ts";
import { movesIn } from "./play.ts";
import { perTask, Reviser, stepsIn, termsOf } from "./steps.ts";
import type { Move, Operator, Sketch, Task, Term } from "./task.ts";
import { NO, partsOf, rewrite, YES } from "./terms.ts";

/** Between them, they can do all that the story can. */
export const possibleIn = perTask(({ operators }) => operators.filter(({ bound }) => bound !== "lower"));

/** The story can do all that each of them can. */
export const certainIn = perTask(({ operators }) => operators.filter(({ bound }) => bound !== "upper"));

const boundsIn = perTask(({ operators }) => {
  const bounds = new Map<Operator["command"], Operator["bound"][]>();
  for (const { command, bound } of operators) append(bounds, command, bound);
  return bounds;
});

/** Whether its command has both bounds. */
export const isTwin = (task: Task, { command, bound }: Operator): boolean =>
  !!bound && (boundsIn(task).get(command) ?? []).some((other) => other !== bound);

/** Only what the win puts into such a holder, or the story looks for there, has a lower bound. That is the real operator. */
export function sketchOf(task: Task, win: readonly Move[]): Sketch {
  const inWin = movesIn(task, { moves: win }).flatMap(({ operator }) => fillingBy(task, operator) ?? []);
  const operators = task.operators.flatMap((operator): Operator[] => {
    const filling = fillingBy(task, operator);
    if (filling === undefined) return [operator];
    const bounds = [YES, NO]
      .map((answer) => {
        const term = (whole: Term): Term => rewrite(whole, (part) => (holderAsked(task, part) ? answer : part));
        return new Reviser({ term, keepsDraws: false }).steps(operator.steps);
      })
      .map((steps): Operator => ({ ...operator, steps, bound: "upper" }));
    const isWanted = isLookedFor(task, filling) || inWin.some((each) => isSameFilling(each, filling));
    return isWanted ? [...bounds, { ...operator, bound: "lower" }] : bounds;
  });
  if (operators.every(({ bound }) => !bound)) return { task, bystanders: [] };
  return withBystandersAway(task, { ...task, operators }, new Set(win.flatMap(({ operator }) => operator.sight)));
}

/** The holder, if the term tests whether fewer than so many things are in one. */
function holderAsked(task: Task, term: Term): Place | undefined {
  if (term.op !== "<" || term.left.op !== "sum" || term.right.op !== "value") return undefined;
  const [holder, ...others] = new Set(partsOf(term.left).map((addend) => testedBy(task, addend)?.holder));
  return others.length === 0 ? holder : undefined;
}

/** What it puts where, if it makes just one such test on the way. */
function fillingBy(task: Task, { steps }: Operator): Filling | undefined {
  const holdersIn = (term: Term): Place[] => [holderAsked(task, term) ?? partsOf(term).flatMap(holdersIn)].flat();
  const all = stepsIn(steps);
  const [test, ...others] = all.flatMap((step) =>
    termsOf(step)
      .flatMap(holdersIn)
      .map((holder) => ({ step, holder })),
  );
  if (!test || others.length > 0 || all.some((step) => step.do === "call")) return undefined;
  return madeBy(task, [test.step]).find(({ holder }) => holder === test.holder);
}
