import { NOWHERE, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { placeSlotsIn } from "../task/domains.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Operator, State, Step, Task } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { type Assignment, assignmentsOf, writersOf, writtenBy } from "../task/writing.ts";
import { AbstractRunner } from "./abstract-runner.ts";

const MAX_PURSES = 3000;

const usesUp = (task: Task, { slot, value }: Assignment): boolean =>
  value.op === "value" && value.value === NOWHERE && placeSlotsIn(task).includes(slot);

/** The operators that spend: they change a number, or use up a thing that has another use or that another can stand in for. */
const spendingOf = perTask((task) => {
  const usedUpBy = ({ steps }: Operator): Slot[] =>
    stepsIn(steps).flatMap((step) => (step.do === "set" && usesUp(task, step) ? step.slot : []));
  const alternatives = new Set(task.operators.map(usedUpBy).flatMap((slots) => (new Set(slots).size > 1 ? slots : [])));
  const isSpent = (slot: Slot): boolean => {
    const assignments = assignmentsOf(task).get(slot) ?? [];
    if (task.variables[slot].kind === "number") return true;
    const uses = new Set(assignments.flatMap((each) => (usesUp(task, each) ? each.origin : [])));
    return uses.size > 1 || alternatives.has(slot);
  };
  const spends = (operator: Operator, slot: Slot): boolean =>
    task.variables[slot].kind === "number" || usedUpBy(operator).includes(slot);
  const spent = [...writersOf(task)].filter(([slot]) => isSpent(slot));
  const spenders = new Set(spent.flatMap(([slot, writers]) => writers.filter((writer) => spends(writer, slot))));
  // What is sold must not be found again and again, so the rules that bring it into play are taken exactly too.
  const sets = stepsIn(...[...spenders].map(({ steps }) => steps)).filter((step) => step.do === "set");
  for (const { slot, value } of sets) {
    if (value.op !== "value" || value.value !== NOWHERE || task.start[slot] !== NOWHERE) continue;
    const brings = (step: Step): boolean => step.do === "set" && step.slot === slot && step.origin.at !== null;
    for (const writer of writersOf(task).get(slot) ?? []) if (stepsIn(writer.steps).some(brings)) spenders.add(writer);
  }
  const rest = { ...task, operators: [PASSING, ...task.operators.filter((operator) => !spenders.has(operator))] };
  return { spenders, rest, slots: [...writtenBy([...spenders].flatMap(({ steps }) => steps))] };
});

/** Whether the operator may use up a thing or a part of a count that there are other uses for. */
export const isSpender = (task: Task, operator: Operator): boolean =>
  spendingOf(task).spenders.has(operator) &&
  stepsIn(operator.steps).some((step) => step.do === "set" && (step.value.op === "sum" || usesUp(task, step)));

/** What has been spent and bought, and the values that every variable may then have. */
interface Purse {
  bought: (number | null)[];
  values: Set<number>[];
}

/** False only if no way of spending wins. It takes spending exactly, and all that happens in between as relaxed. */
export function canAffordToWin(task: Task, state: State, budget: Budget): boolean {
  const { spenders, rest, slots } = spendingOf(task);
  if (spenders.size === 0) return true;
  const first: Purse = {
    bought: slots.map((slot) => state[slot]),
    values: [...state].map((value) => new Set([value])),
  };
  const purses = new Map([[first.bought.join(), first]]);
  const pending = new Set([first]);
  for (const purse of pending) {
    pending.delete(purse);
    budget.check();
    const reach = relaxationOf(rest).reach((slot) => [...purse.values[slot]]);
    if (reach.canWin) return true;
    const runner = new AbstractRunner({ ...rest, tick: [] }, reach);
    const reached = task.variables.map((_, slot) => reach.valuesOf(slot));
    for (const { facts, won } of [...spenders].flatMap((operator) => runner.outcomes(operator, new Map()))) {
      if (won) return true;
      if (facts.size === 0) continue;
      const bought = slots.map((slot, at) => (facts.has(slot) ? (facts.get(slot) ?? null) : purse.bought[at]));
      const next = purses.get(bought.join()) ?? { bought, values: [...state].map(() => new Set<number>()) };
      if (purses.set(bought.join(), next).size > MAX_PURSES) throw new OverBudget("memory");
      for (const [slot, values] of next.values.entries()) {
        const { size } = values;
        for (const value of possible(task, slot, facts.get(slot), reached[slot])) values.add(value);
        if (values.size > size) pending.add(next);
      }
    }
  }
  return false;
}

function possible(task: Task, slot: Slot, written: number | null | undefined, before: readonly number[] | null) {
  const values = written === undefined ? before : written === null ? task.domains[slot] : [written];
  if (!values) throw new OverBudget("memory");
  return values;
}
