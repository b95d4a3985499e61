/** Visits and rebuilds steps. */

import { remembered } from "../../core/collections.ts";
import type { Draw, Lot, Operator, Routine, Step, Task, Term } from "./task.ts";
import { NO, not } from "./terms.ts";

/** Calls `visit` for these steps and all that are nested in them, but not for those of a routine. */
export function visitSteps(steps: readonly Step[], visit: (step: Step) => void): void {
  for (const step of steps) {
    visit(step);
    if (step.do === "draw") for (const lot of step.branches) visitSteps(lot.steps, visit);
    if (step.do !== "if") continue;
    visitSteps(step.then, visit);
    visitSteps(step.otherwise, visit);
  }
}

/** The same, with the steps of each routine that they call, once. */
export function stepsIn(...programs: (readonly Step[])[]): Step[] {
  const found: Step[] = [];
  const lists = new Set(programs);
  for (const list of lists) {
    visitSteps(list, (step) => {
      found.push(step);
      if (step.do === "call") lists.add(step.routine.steps);
    });
  }
  return found;
}

/** The steps of the operators and the tick: all that can happen once the game has begun. */
export function stepsOfPlay({ operators, tick }: Task): Step[] {
  return stepsIn(
    tick,
    operators.flatMap(({ steps }) => steps),
  );
}

/** The terms that a step reads itself, leaving out those of the steps in it. */
export function termsOf(step: Step): Term[] {
  if (step.do === "draw") return step.branches.map(({ when }) => when);
  return step.do === "if" ? [step.when] : step.do === "set" ? [step.value] : [];
}

/** Whether the step is taken only with full hands, to make room. */
export const freesAHand = (step: Step): boolean =>
  step.do === "if" && step.when.op === "not" && step.when.of.op === "spare" && step.otherwise.length === 0;

let routineCount = 0;

export function newRoutine(): Routine {
  const number = routineCount++;
  return { steps: [], toJSON: () => number };
}

export interface Revision {
  term?: (term: Term) => Term;
  /** For a step with no steps in it: what to put in its place. */
  step?: (step: Step) => Step[];
  /** A draw that no longer does anything still moves a seeded game's luck on. */
  keepsDraws: boolean;
}

const isSameFinish = (one?: Step, other?: Step): boolean =>
  one?.do === "end" ? other?.do === "end" && one.status === other.status : one?.do === "pass" && other?.do === "pass";

/** Copies steps with changes, and leaves out what then does nothing. */
export class Reviser {
  readonly #routines = new Map<Routine, Routine>();
  readonly #copies = new Map<Step, Step[]>();
  readonly #term: (term: Term) => Term;

  constructor(private readonly revision: Revision) {
    this.#term = revision.term ?? ((term) => term);
  }

  steps(steps: readonly Step[], out: Step[] = []): Step[] {
    for (const step of steps) {
      if (step.do === "if" && freesAHand(step)) out.push(...this.#shared(step));
      else if (step.do === "if") this.#branch(step, out);
      else if (step.do === "draw") this.#draw(step, out);
      else if (step.do === "call") out.push({ do: "call", routine: this.#routine(step.routine) });
      else {
        const value = step.do === "set" && this.#term(step.value);
        const revised = value && value !== step.value ? { ...step, value } : step;
        out.push(...(this.revision.step?.(revised) ?? [revised]));
      }
    }
    return out;
  }

  /** Making room is long, and comes in every command that may first take a thing. A draw must not come twice in one turn. */
  #shared(step: Step & { do: "if" }): Step[] {
    let copy = this.#copies.get(step);
    if (!copy) {
      copy = [];
      this.#branch(step, copy);
      if (!stepsIn(copy).some((each) => each.do === "draw")) this.#copies.set(step, copy);
    }
    return copy;
  }

  #branch(step: Step & { do: "if" }, out: Step[]): void {
    const when = this.#term(step.when);
    if (when.op === "value") {
      this.steps(when.value ? step.then : step.otherwise, out);
      return;
    }
    const then = this.steps(step.then);
    const otherwise = this.steps(step.otherwise);
    // What only chooses between two winning texts has no bearing on a win.
    const shared: Step[] = [];
    for (; isSameFinish(then.at(-1), otherwise.at(-1)); otherwise.pop()) shared.unshift(then.pop() as Step);
    if (then.length > 0) out.push({ do: "if", when, then, otherwise });
    else if (otherwise.length > 0) out.push({ do: "if", when: not(when), then: otherwise, otherwise: then });
    out.push(...shared);
  }

  #draw(draw: Draw, out: Step[]): void {
    const branches = draw.branches
      .map((lot): Lot => ({ ...lot, when: this.#term(lot.when), steps: this.steps(lot.steps) }))
      .filter(({ when }) => when !== NO);
    const matters = this.revision.keepsDraws || branches.some(({ steps }) => steps.length > 0);
    if (matters && branches.length > 0) out.push({ do: "draw", branches });
  }

  #routine(routine: Routine): Routine {
    let copy = this.#routines.get(routine);
    if (!copy) {
      copy = newRoutine();
      this.#routines.set(routine, copy);
      copy.steps = this.steps(routine.steps);
    }
    return copy;
  }
}

/** The task with a revision made to its operators, its tick and what light depends on. */
export function revised(task: Task, revision: Revision): Task {
  const reviser = new Reviser(revision);
  const term = revision.term ?? ((same: Term) => same);
  return {
    ...task,
    things: task.things.map((thing) => thing && { ...thing, light: term(thing.light) }),
    gloom: task.gloom.map((gloom) => gloom && term(gloom)),
    tick: reviser.steps(task.tick),
    operators: task.operators
      .map((operator) => ({ ...operator, guard: term(operator.guard), steps: reviser.steps(operator.steps) }))
      .filter(({ guard, steps }) => guard !== NO && steps.length > 0),
  };
}

/** What an operator does itself, before the turn passes. */
export function withoutPassing(operator: Operator): Operator {
  const reviser = new Reviser({ step: (step) => (step.do === "pass" ? [] : [step]), keepsDraws: true });
  return { ...operator, steps: reviser.steps(operator.steps) };
}

/** Works something out once for each task, since a task never changes. */
export const perTask = <T>(derive: (task: Task) => T): ((task: Task) => T) => remembered(derive);
