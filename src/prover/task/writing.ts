/** Which variables a task's steps write, and how. */

import { append, remembered } from "../../core/collections.ts";
import type { Slot } from "../../story/form.ts";
import { conditionOf } from "./reading.ts";
import { perTask, stepsIn, stepsOfPlay } from "./steps.ts";
import type { Operator, Step, Task, Term } from "./task.ts";
import { NO, partsOf, YES } from "./terms.ts";
import { waitingIn } from "./waiting.ts";

export type Assignment = Extract<Step, { do: "set" }>;

export const writtenBy = (steps: readonly Step[]): Set<Slot> =>
  new Set(stepsIn(steps).flatMap((step) => (step.do === "set" ? [step.slot] : [])));

/** For each variable that play can change, the steps that do. */
export const assignmentsOf = perTask((task) => {
  const bySlot = new Map<Slot, Assignment[]>();
  for (const step of stepsOfPlay(task)) if (step.do === "set") append(bySlot, step.slot, step);
  return bySlot;
});

/** For each variable, the operators that write it themselves, and not by letting a turn pass. */
export const writersOf = perTask((task) => {
  const bySlot = new Map<Slot, Operator[]>();
  for (const operator of task.operators) for (const slot of writtenBy(operator.steps)) append(bySlot, slot, operator);
  return bySlot;
});

/** Whether a rule or an exit of the story's own changes something in an operator, and not only the library. */
export const isStorys = remembered(({ steps }: Operator): boolean =>
  stepsIn(steps).some((step) => step.do === "set" && step.origin.at),
);

/** For each variable: those that the tests around its assignments name, and those that are set along with it. */
export const influencesOf = perTask((task) => {
  const influences = new Map<Slot, Set<Slot>>();
  const visit = (steps: readonly Step[], tested: readonly Slot[]): void => {
    const together = steps.flatMap((step) => (step.do === "set" ? [step.slot, ...namedIn(task, step.value)] : []));
    for (const step of steps) {
      if (step.do === "set")
        influences.set(step.slot, new Set([...(influences.get(step.slot) ?? []), ...together, ...tested]));
      if (step.do === "draw")
        for (const lot of step.branches) visit(lot.steps, [...namedIn(task, lot.when), ...tested]);
      if (step.do === "if")
        for (const side of [step.then, step.otherwise]) visit(side, [...namedIn(task, step.when), ...tested]);
    }
  };
  visit(task.tick, []);
  for (const operator of task.operators.filter(isStorys)) {
    visit(operator.steps, namedIn(task, conditionOf(operator)));
  }
  return influences;
});

/** The variables that say where each lamp is, and whether it is lit. */
export const lightingOf = perTask((task): Slot[] =>
  task.things.flatMap((thing) => (thing && thing.light !== NO ? [thing.place, ...namedIn(task, thing.light)] : [])),
);

/** The variables that a term names itself, and not those that sight or light brings in. */
export function namedIn(task: Task, term: Term): Slot[] {
  if (term.op === "slot") return [term.slot];
  return "thing" in term
    ? [task.things[term.thing]?.place ?? []].flat()
    : partsOf(term).flatMap((part) => namedIn(task, part));
}

/** What an assignment adds to its own variable, if that is all it does. */
export function strideOf({ slot, value }: Assignment): number | undefined {
  if (value.op !== "sum" || value.parts.length !== 2) return undefined;
  const [own, added] = value.parts;
  return own.times === 1 && own.of.op === "slot" && own.of.slot === slot && added.of === YES ? added.times : undefined;
}

/** Whether a variable that has left this value can never have it again. */
export function isOneWay(task: Task, slot: Slot, from: number): boolean {
  const assignments = assignmentsOf(task).get(slot) ?? [];
  const signs = new Set(assignments.map((assignment) => Math.sign(strideOf(assignment) ?? 0)));
  if (signs.size === 1 && !signs.has(0)) return true;
  return assignments.every(({ value }) => value.op === "value" && value.value !== from);
}

/** Whether nothing can give the variable the value that it starts with, once it has had another. */
export function neverReturns(task: Task, slot: Slot): boolean {
  const start = task.start[slot];
  const isOther = ({ value }: Assignment): boolean =>
    value.op === "value"
      ? value.value !== start
      : value.op === "slot" && task.domains[value.slot]?.includes(start) === false;
  return isOneWay(task, slot, start) || (assignmentsOf(task).get(slot) ?? []).every(isOther);
}

/** The operators that can change nothing without also taking a variable off this value. */
export function boundTo(task: Task, slot: Slot, value: number): Operator[] {
  const leaves = (step: Step): boolean =>
    step.do === "set" && step.slot === slot && step.value.op === "value" && step.value.value !== value;
  const isBound = (steps: readonly Step[]): boolean =>
    steps.some(leaves) ||
    steps.every((step) => {
      if (step.do === "if") return isBound(step.then) && isBound(step.otherwise);
      return step.do === "draw"
        ? step.branches.every((lot) => isBound(lot.steps))
        : step.do === "pass" || step.do === "mark";
    });
  const isNeededForTime = task.tick.length > 0 && !waitingIn(task);
  return isNeededForTime ? [] : (writersOf(task).get(slot) ?? []).filter(({ steps }) => isBound(steps));
}

/** The most assignments of some kind that one run of the steps can make. */
export function mostInOneRun(steps: readonly Step[], isCounted: (step: Assignment) => boolean): number {
  const countIn = (step: Step): number => {
    if (step.do === "if") return Math.max(mostInOneRun(step.then, isCounted), mostInOneRun(step.otherwise, isCounted));
    if (step.do === "draw") return Math.max(...step.branches.map((lot) => mostInOneRun(lot.steps, isCounted)));
    return step.do === "call" ? Number.POSITIVE_INFINITY : +(step.do === "set" && isCounted(step));
  };
  return steps.reduce((total, step) => total + countIn(step), 0);
}

/** The most times that one turn can write a variable. */
export function writesInOneTurn(task: Task, slot: Slot): number {
  const count = (steps: readonly Step[]): number => mostInOneRun(steps, (step) => step.slot === slot);
  const writers = writersOf(task).get(slot) ?? [];
  return count(task.tick) + writers.reduce((most, { steps }) => Math.max(most, count(steps)), 0);
}
