/** A task with only some of its variables. Where a test asks about the others, chance answers. */

import { HERE, ITS_ROOMS, NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { roomsAround } from "./domains.ts";
import { conditionOf, readingOf } from "./reading.ts";
import { Reviser, stepsIn } from "./steps.ts";
import type { Operator, State, Step, Task, Term } from "./task.ts";
import { all, any, constant, equal, isHere, isValue, not, partsOf, variable, YES } from "./terms.ts";
import { PASSING } from "./waiting.ts";
import { assignmentsOf, writtenBy } from "./writing.ts";

export interface Selection {
  /** They include the player's room. */
  kept: ReadonlySet<Slot>;
  /** The places of things, of which it is kept only whether they are in play. */
  tokens: ReadonlySet<Slot>;
}

/** The value of a token that is anywhere but NOWHERE. */
export const IN_PLAY = PLAYER;

export function inOutline(state: State, { tokens }: Selection): State {
  const outlined = state.slice();
  for (const slot of tokens) if (state[slot] !== NOWHERE) outlined[slot] = IN_PLAY;
  return outlined;
}

const asksOfLoad = (term: Term): boolean => term.op === "fits" || term.op === "spare" || partsOf(term).some(asksOfLoad);

const either = (...options: [when: Term, steps: Step[]][]): Step => ({
  do: "draw",
  branches: options.map(([when, steps]) => ({ when, weight: 1, steps })),
});

/** Whatever the task can do to the selected variables, its outline can too. */
export function outlineOf(task: Task, selection: Selection): Task {
  const { kept, tokens } = selection;
  const drawn = writtenBy(task.intro);
  const placeOf = (thing: Place): Slot => task.things[thing]?.place as Slot;
  const isInPlay = (slot: Slot): Term => (tokens.has(slot) ? isValue(slot, IN_PLAY) : YES);
  const isKnown = (term: Term): boolean =>
    !asksOfLoad(term) &&
    [...readingOf(task).ofTerm(term)].every(
      (slot) => kept.has(slot) || !(assignmentsOf(task).has(slot) || drawn.has(slot)),
    );

  const mayBeNear = (thing: Place, depth = 1): Term => {
    const slot = placeOf(thing);
    const rooms = roomsAround(task, thing)?.map((room) => isValue(HERE, room));
    const places = (task.domains[slot] ?? []).flatMap((place) => {
      if (task.things[place]) return all([isValue(slot, place), depth > 0 ? mayBeNear(place, depth - 1) : YES]);
      return place === PLAYER || place === ITS_ROOMS ? isValue(slot, place) : [];
    });
    const isNear = kept.has(slot) ? any([equal(variable(slot), variable(HERE)), ...places]) : isInPlay(slot);
    return all([rooms ? any(rooms) : YES, isNear]);
  };

  /** Where the test may come out this way. */
  const may = (test: Term, holds: boolean): Term => {
    if (isKnown(test)) return holds ? test : not(test);
    if (test.op === "not") return may(test.of, !holds);
    if (test.op === "and" || test.op === "or")
      return ((test.op === "and") === holds ? all : any)(test.of.map((part) => may(part, holds)));
    if (test.op === "==" && test.left.op === "slot" && test.right.op === "value" && tokens.has(test.left.slot)) {
      if (test.right.value === NOWHERE) return holds ? test : not(test);
      return holds ? isInPlay(test.left.slot) : YES;
    }
    if (holds && test.op === "within") return isInPlay(placeOf(test.thing));
    return holds && (test.op === "sees" || test.op === "near") ? mayBeNear(test.thing) : YES;
  };

  const assigned = (step: Step & { do: "set" }): Step => {
    const { slot, value } = step;
    if (!tokens.has(slot) && isKnown(value)) return step;
    const possible =
      value.op === "value" ? [value.value] : task.domains[value.op === "slot" && tokens.has(slot) ? value.slot : slot];
    const values = (possible ?? []).map((each) => (tokens.has(slot) && each !== NOWHERE ? IN_PLAY : each));
    const sets = [...new Set(values)].map((each): Step => ({ ...step, value: constant(each) }));
    return sets.length === 1 ? sets[0] : either(...sets.map((set): [Term, Step[]] => [YES, [set]]));
  };

  const outlined = (steps: readonly Step[]): Step[] =>
    steps.map((step): Step => {
      if (step.do === "set") return assigned(step);
      if (step.do === "draw") {
        const none: [Term, Step[]] = [all(step.branches.map(({ when }) => may(when, false))), []];
        return either(...step.branches.map((lot): [Term, Step[]] => [may(lot.when, true), outlined(lot.steps)]), none);
      }
      if (step.do !== "if") return step;
      const [then, otherwise] = [outlined(step.then), outlined(step.otherwise)];
      if (isKnown(step.when)) return { ...step, then, otherwise };
      return either([may(step.when, true), then], [may(step.when, false), otherwise]);
    });

  /** A thing in sight is in play already, and to move it about changes nothing. */
  const selected = (steps: readonly Step[], sight: readonly Place[]): Step[] => {
    const sets = stepsIn(steps).filter((step) => step.do === "set");
    const staysInPlay = (slot: Slot): boolean =>
      sight.some((thing) => placeOf(thing) === slot) &&
      sets.every(
        ({ slot: own, value }) => own !== slot || (value.op === "value" ? value.value !== NOWHERE : isHere(value)),
      );
    const isKept = (step: Step): boolean =>
      step.do === "set"
        ? kept.has(step.slot) || (tokens.has(step.slot) && !staysInPlay(step.slot))
        : step.do !== "mark";
    return new Reviser({ step: (step) => (isKept(step) ? [step] : []), keepsDraws: false }).steps(steps);
  };

  const distinct = new Map<string, Operator>();
  for (const operator of task.operators) {
    if (![...writtenBy(operator.steps)].some((slot) => kept.has(slot) || tokens.has(slot))) continue;
    const [guard, steps] = [may(conditionOf(operator), true), outlined(selected(operator.steps, operator.sight))];
    if (writtenBy(steps).size > 0)
      distinct.set(JSON.stringify([guard, steps]), { ...operator, sight: [], guard, steps });
  }
  return {
    ...task,
    start: inOutline(task.start, selection),
    domains: task.domains.map((domain, slot) => (tokens.has(slot) ? [NOWHERE, IN_PLAY] : domain)),
    intro: selected(task.intro, []),
    operators: [PASSING, ...distinct.values()],
    tick: outlined(selected(task.tick, [])),
  };
}
