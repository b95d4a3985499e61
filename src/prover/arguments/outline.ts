/** Every way in which some variables can stand together, whatever the others are. */

import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { Transitions } from "../symbolic/transitions.ts";
import { placeSlotsIn } from "../task/domains.ts";
import { IN_PLAY, inOutline, outlineOf, type Selection } from "../task/outline.ts";
import { perTask, revised } from "../task/steps.ts";
import type { State, Step, Task } from "../task/task.ts";
import { assignmentsOf } from "../task/writing.ts";
import type { Model } from "./model.ts";

/** What the story's own rules set, but for lids and doors. Of a thing that can be anywhere, only whether it is in play. */
export const skeletonOf = perTask((task): Selection => {
  const lids = new Set(task.things.map((thing) => thing?.open));
  const roams = (slot: Slot): boolean => {
    const domain = task.domains[slot] ?? [];
    const isWide = domain.includes(PLAYER) || domain.length >= (task.domains[HERE]?.length ?? 0);
    return slot !== HERE && isWide && placeSlotsIn(task).includes(slot);
  };
  const own = [...assignmentsOf(task)].flatMap(([slot, steps]) =>
    task.domains[slot] && !lids.has(slot) && steps.some(({ origin }) => origin.at) ? slot : [],
  );
  return {
    kept: new Set([HERE, ...own.filter((slot) => !roams(slot))]),
    tokens: new Set(own.filter((slot) => roams(slot) && task.domains[slot]?.includes(NOWHERE))),
  };
});

/** The task that ends when one of these one-way variables changes. What can't change until then is left as it is. */
function whileUnchanged({ task, invariants }: Model, latches: readonly Slot[]): Task {
  if (latches.length === 0) return task;
  const reach = invariants.whileAllUnchanged(latches);
  const isStill = task.start.map((first, slot) => +(slot !== HERE && `${reach.valuesOf(slot)}` === `${first}`));
  const step = (each: Step): Step[] => {
    if (each.do === "set" && latches.includes(each.slot)) return [{ do: "end", status: "lost" }];
    return each.do === "set" && isStill[each.slot] ? [] : [each];
  };
  return revised(task, { step, keepsDraws: false });
}

export interface Lemma {
  diagram: Bdd;
  holds(state: State): boolean;
  /** All that the outline knows. No move breaks that, while one may lead from outside it to a state that breaks the lemma. */
  whole(): Bdd;
}

export class Outline {
  readonly #transitions: Transitions;
  readonly #reached: Bdd;
  #whole?: Bdd;

  /** It speaks of the time in which the `latches` have their first values. It throws OverBudget if the sets grow too large. */
  constructor(
    private readonly model: Model,
    private readonly selection: Selection,
    private readonly latches: readonly Slot[],
    budget: Budget,
  ) {
    const transitions = new Transitions(outlineOf(whileUnchanged(model, latches), selection), budget);
    const openings = model.openings.map((opening) => transitions.only(inOutline(opening, selection)));
    this.#transitions = transitions;
    this.#reached = transitions.from(transitions.encoding.bdd.any(openings));
  }

  /** An invariant that the state breaks, about as few variables as can be. */
  brokenBy(state: State): Lemma | undefined {
    const transitions = this.#transitions;
    const has = (set: Bdd, some: State): boolean => transitions.has(set, inOutline(some, this.selection));
    if (has(this.#reached, state)) return undefined;
    transitions.encoding.bdd.budget = this.model.budget;
    let kept = this.#reached;
    for (const slot of [HERE, ...[...transitions.encoding.fields.keys()].reverse()]) {
      const looser = transitions.forget(kept, slot);
      if (!has(looser, state)) kept = looser;
    }
    const { bdd, openings } = this.model;
    const isEarly = bdd.all(this.latches.map((slot) => this.model.worldIn(null).is(slot, openings[0][slot])));
    const diagramOf = (set: Bdd): Bdd => bdd.or(bdd.not(isEarly), this.#inModel(set, new Map()));
    return {
      diagram: diagramOf(kept),
      whole: () => (this.#whole ??= diagramOf(this.#reached)),
      holds: (some) => this.latches.some((slot) => some[slot] !== openings[0][slot]) || has(kept, some),
    };
  }

  #inModel(set: Bdd, known: Map<Bdd, Bdd>): Bdd {
    if (set === NEVER || set === ALWAYS) return set;
    if (!known.has(set)) {
      const { bdd } = this.model;
      const { field, parts } = this.#transitions.encoding.split(set);
      const slot = field.slot as Slot;
      const world = this.model.worldIn(null);
      const is = (value: number): Bdd =>
        this.selection.tokens.has(slot) && value === IN_PLAY ? bdd.not(world.is(slot, NOWHERE)) : world.is(slot, value);
      known.set(set, bdd.any(parts.map(({ value, rest }) => bdd.and(is(value), this.#inModel(rest, known)))));
    }
    return known.get(set) as Bdd;
  }
}
