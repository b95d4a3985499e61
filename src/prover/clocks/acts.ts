/** One command can do different things, by different rules or by chance. Each of them is judged against the clock. */

import { remembered } from "../../core/collections.ts";
import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { causesOf, keyAt } from "../dead-ends/causes.ts";
import { placeSlotsIn, placesOf } from "../task/domains.ts";
import { after, counterpart, movesAt } from "../task/play.ts";
import { perTask, Reviser, type Revision, revised, stepsIn } from "../task/steps.ts";
import type { Move, Operator, Origin, State, Step, Task } from "../task/task.ts";
import { equal, not, variable } from "../task/terms.ts";
import { PASSING } from "../task/waiting.ts";
import { type Assignment, assignmentsOf, isOneWay, strideOf, writersOf, writtenBy } from "../task/writing.ts";
import { fuelsOf } from "./timers.ts";

/** That one part of the story changes one variable. Unless the act `isByOperator`, its operator is only an example. */
export interface Act {
  operator: Operator;
  origin: Origin;
  slot: Slot;
}

/** What the library does differs with the operator, and so does a passage, whose two ways are written in one place. */
const isByOperator = ({ origin, slot }: Act): boolean => !origin.at || (slot === HERE && !origin.isTimed);

export const nameOf = remembered((act: Act): string => {
  const { operator, origin, slot } = act;
  return `${slot} ${origin.at && keyAt(origin.at)} ${isByOperator(act) ? `${operator.room} ${operator.line}` : ""}`;
});

/** The fuels that burn a unit at a time, and the places of those whom only time moves about. */
const backgroundOf = perTask((task): ReadonlySet<Slot> => {
  const isSteady = (slot: Slot): boolean =>
    (assignmentsOf(task).get(slot) ?? []).every((step) => !step.origin.isTimed || Math.abs(strideOf(step) ?? 0) <= 1);
  const comesAndGoes = (slot: Slot): boolean =>
    placeSlotsIn(task).includes(slot) && !writersOf(task).has(slot) && !isOneWay(task, slot, task.start[slot]);
  return new Set([...[...fuelsOf(task).keys()].filter(isSteady), ...[...writtenBy(task.tick)].filter(comesAndGoes)]);
});

/** A test of whether a variable might change in the next two turns whatever the player did. */
export function restlessAt(task: Task, before: State): (slot: Slot) => boolean {
  const aTurnOn = (state: State): State[] =>
    movesAt(task, state, [PASSING]).map((move) => after(task, state, move).state);
  const soon = aTurnOn(before);
  const states = [...soon, ...soon.slice(0, 1).flatMap(aTurnOn)];
  return (slot) => backgroundOf(task).has(slot) || states.some((state) => state[slot] !== before[slot]);
}

/**
 * Whether a change is an act in whatever move it comes. What the library does on the way is not, nor is the picking up or
 * stowing of a thing. The `value` is given if it is known.
 */
function isTelling(task: Task, { origin, slot }: Pick<Act, "origin" | "slot">, value?: number): boolean {
  if (origin.isTimed) return !backgroundOf(task).has(slot);
  if (!placeSlotsIn(task).includes(slot)) return !!origin.at || isOneWay(task, slot, task.start[slot]);
  const isCarriedOn = value === PLAYER || placesOf(task, value ?? NOWHERE).includes(PLAYER);
  return value === NOWHERE || (!!origin.at && !isCarriedOn);
}

/** The last thing that the command changes, and each telling change that would not have come anyway. */
export function actsOf(task: Task, before: State, move: Move): Act[] {
  const [isRestless, { state }] = [restlessAt(task, before), after(task, before, move)];
  const acts = changesBy(task, before, move).filter(({ origin, slot }) => !origin.isTimed || !isRestless(slot));
  const last = acts.findLast(({ origin }) => !origin.isTimed);
  return acts.filter((act) => act === last || isTelling(task, act, state[act.slot]));
}

/** The assignments among the steps that are telling. */
export const tellingIn = (task: Task, steps: readonly Step[]): Assignment[] =>
  stepsIn(steps).filter(
    (step): step is Assignment =>
      step.do === "set" && isTelling(task, step, step.value.op === "value" ? step.value.value : undefined),
  );

export const changesBy = (task: Task, before: State, move: Move): Act[] =>
  causesOf(task, before, move).flatMap(({ origin, slots }) =>
    slots.map((slot) => ({ operator: move.operator, origin, slot })),
  );

/** The task with a site for each of the acts, after those of the story, so that a way to it can be planned. */
export function withSitesFor(task: Task, acts: readonly Act[]): Task {
  const { story } = task;
  const marking = (some: readonly Act[]): Revision => ({
    keepsDraws: true,
    step: (step) => {
      if (step.do !== "set") return [step];
      const act = some.find(({ origin, slot }) => origin === step.origin && slot === step.slot);
      if (!act) return [step];
      const when = not(equal(variable(step.slot), step.value));
      const mark: Step = { do: "mark", site: story.sites.length + acts.indexOf(act) };
      return [{ do: "if", when, then: [mark], otherwise: [] }, step];
    },
  });
  const operators = task.operators.map((operator) => {
    const own = acts.filter((act) => isByOperator(act) && counterpart(task, act.operator) === operator);
    return own.length > 0 ? { ...operator, steps: new Reviser(marking(own)).steps(operator.steps) } : operator;
  });
  const sites = acts.map((act) => ({ kind: "block", label: nameOf(act), at: task.variables[act.slot].at }) as const);
  return revised(
    { ...task, operators, story: { ...story, sites: [...story.sites, ...sites] } },
    marking(acts.filter((act) => !isByOperator(act))),
  );
}
