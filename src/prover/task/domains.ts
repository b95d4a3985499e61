/** The values that variables can have, as far as the assignments alone tell, and what that makes constant. */

import { spread } from "../../core/collections.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { perTask, type Revision, revised } from "./steps.ts";
import type { Step, Task, Term } from "./task.ts";
import { conjunctsOf, constant, isHere, NO, rewrite } from "./terms.ts";

/** A counter with more values than this is not listed. */
const WIDE = 256;

/** An assignment, and the value that its variable must have had by then. A thing that nobody can lift is never put down. */
interface Guarded {
  slot: Slot;
  value: Term;
  from: number | undefined;
}

function valueRequired(tests: readonly Term[], slot: Slot): number | undefined {
  for (const test of tests)
    if (test.op === "==" && test.left.op === "slot" && test.left.slot === slot && test.right.op === "value")
      return test.right.value;
  return undefined;
}

export function domainsOf(task: Task): Task["domains"] {
  const { variables } = task;
  const domains: (Set<number> | null)[] = [...task.start].map((value) => new Set([value]));
  // Play may show a clue in a message that the task does not follow.
  for (const { shown } of task.story.secrets) domains[shown]?.add(1);
  const pending: Guarded[] = [];
  const programs = new Set([task.intro, task.tick, ...task.operators.map(({ steps }) => steps)]);
  const collect = (steps: readonly Step[], tests: readonly Term[]): void => {
    for (const step of steps) {
      if (step.do === "set")
        pending.push({ slot: step.slot, value: step.value, from: valueRequired(tests, step.slot) });
      if (step.do === "call") programs.add(step.routine.steps);
      if (step.do === "draw") for (const lot of step.branches) collect(lot.steps, tests);
      if (step.do !== "if") continue;
      collect(step.then, [...tests, ...conjunctsOf(step.when)]);
      collect(step.otherwise, tests);
    }
  };
  for (const steps of programs) collect(steps, []);
  const valuesOf = (term: Term): Iterable<number> | null => {
    if (term.op === "value") return [term.value];
    return term.op === "slot" ? domains[term.slot] : null;
  };
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const assignment of pending.splice(0)) {
      const { slot, value, from } = assignment;
      const domain = domains[slot];
      const { min, max, kind } = variables[slot];
      const isWaiting = from !== undefined && domain?.has(from) === false;
      if (isWaiting || value.op === "slot") pending.push(assignment);
      if (!domain || isWaiting) continue;
      const { size } = domain;
      const isListed = kind === "place" || max - min < WIDE;
      const values = valuesOf(value) ?? (isListed ? Array.from({ length: max - min + 1 }, (_, at) => min + at) : null);
      for (const each of values ?? []) domain.add(Math.max(min, Math.min(max, each)));
      if (!values) domains[slot] = null;
      hasGrown ||= !values || domain.size > size;
    }
  }
  return domains.map((domain) => domain && [...domain].sort((a, b) => a - b));
}

/** The variables that say where the things are. */
export const placeSlotsIn = perTask(({ things }): Slot[] => things.flatMap((thing) => thing?.place ?? []));

/** Whether the term is the player's room, or names a room. */
export const isRoomIn = ({ gloom }: Task, term: Term): boolean =>
  isHere(term) || (term.op === "value" && gloom[term.value] !== undefined);

/** Where a thing could be directly. */
export const placesOf = (task: Task, thing: Place): readonly Place[] =>
  task.domains[task.things[thing]?.place ?? -1] ?? [];

/** For each thing: the things, rooms and markers that it could be within, at any depth. */
export const surroundingsOf = perTask((task): ReadonlySet<Place>[] => {
  return task.things.map((_, thing) => {
    const found = spread(thing, (place) => placesOf(task, place));
    found.delete(thing);
    return found;
  });
});

/** The rooms in which a thing could ever be near the player, or null if the player could carry it. */
export function roomsAround(task: Task, thing: Place): Place[] | null {
  const around = surroundingsOf(task)[thing];
  if (around.has(PLAYER)) return null;
  const isSpread = (each: Place): boolean => placesOf(task, each).includes(ITS_ROOMS);
  const listed = [thing, ...around].filter(isSpread).flatMap((each) => task.things[each]?.rooms ?? []);
  return [...new Set([...around, ...listed])].filter((place) => task.gloom[place] !== undefined);
}

/**
 * Works out the tests that can come out only one way, and drops the operators that can never apply. `step` is another
 * change to make, since each pass copies the whole task.
 */
export function simplified(rough: Task, step?: Revision["step"]): Task {
  const once = folded({ ...rough, domains: domainsOf(rough) }, step);
  const domains = domainsOf(once);
  const hasShrunk = domains.some((domain, slot) => domain?.length !== once.domains[slot]?.length);
  return hasShrunk ? folded({ ...once, domains }) : once;
}

function folded(task: Task, step?: Revision["step"]): Task {
  const domains = task.domains.map((domain) => domain && new Set(domain));
  const isEverDark = task.gloom.some((gloom) => gloom !== undefined && gloom !== NO);
  const canBeSeen = (thing: Place): boolean => roomsAround(task, thing)?.length !== 0;
  const fold = (term: Term): Term => {
    if (term.op === "slot") return domains[term.slot]?.size === 1 ? constant(task.start[term.slot]) : term;
    if (term.op === "within") return surroundingsOf(task)[term.thing].has(term.holder) ? term : NO;
    if (term.op === "dark") return (term.room === null ? isEverDark : task.gloom[term.room] !== NO) ? term : NO;
    if (term.op !== "==" || term.left.op !== "slot" || term.right.op !== "value") return term;
    return domains[term.left.slot]?.has(term.right.value) === false ? NO : term;
  };
  // The long terms are choices, and many operators share them.
  const rewritten = new Map<Term, Term>();
  const term = (each: Term): Term => {
    if (each.op !== "or") return rewrite(each, fold);
    if (!rewritten.has(each)) rewritten.set(each, rewrite(each, fold));
    return rewritten.get(each) as Term;
  };
  const visible = task.things.map((thing, place) => thing !== undefined && canBeSeen(place));
  const operators = task.operators.filter(
    ({ room, sight }) => sight.every((thing) => visible[thing]) && (room === null || domains[HERE]?.has(room)),
  );
  const clampedStep = (each: Step): Step[] => (step ? step(clamped(task, each)) : [clamped(task, each)]);
  return revised({ ...task, operators }, { term, step: clampedStep, keepsDraws: true });
}

/** All that reads a constant assignment takes it for the value that the variable will have. */
function clamped({ variables }: Task, step: Step): Step {
  if (step.do !== "set" || step.value.op !== "value") return step;
  const { min, max } = variables[step.slot];
  const value = Math.max(min, Math.min(max, step.value.value));
  return value === step.value.value ? step : { ...step, value: constant(value) };
}

/** Every place in which some thing can come to be. */
export const holdersIn = (task: Task): Set<Place> => new Set(task.things.flatMap((_, thing) => placesOf(task, thing)));
