/** Plays about a story, and ticks off the parts of it that it reaches. The losing timers stand still for this. */

import { append } from "../../core/collections.ts";
import type { Position } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { countdownOf, losingTimers } from "../clocks/timers.ts";
import { StateGraph } from "../exhaustive/state-graph.ts";
import { type Goal, plan } from "../planner/plan.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { isOutOfReach } from "../sets/hopeless.ts";
import { forEachOutcome, Rigged } from "../task/luck.ts";
import { counterpart, openingsOf, startsOf } from "../task/play.ts";
import { Runner } from "../task/runner.ts";
import { slice } from "../task/slice.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Move, Operator, State, Step, Task } from "../task/task.ts";
import { variable } from "../task/terms.ts";
import { waitingIn } from "../task/waiting.ts";
import type { Unreached } from "./types.ts";

/** A part of the story, and what shows that play has reached it. */
export interface Part extends Pick<Unreached, "kind" | "name"> {
  at: Position;
  goal: Exclude<Goal, "win">;
}

export const [FEW_STATES, MANY_STATES] = [400, 200_000];
const SOME_LUCK = { seed: 1, draws: 0 };
const FEW_OPERATORS = 12;
/** To get ready for a search of sets takes about this long, and is not cut short. */
const SECONDS_FOR_SETS = 0.3;
const [WAITS_EVERY, MOST_WAITS] = [8, 300];

/** By site: a few operators that may reach it. */
const markersOf = perTask((task) => {
  const bySite = new Map<number, Operator[]>();
  for (const operator of task.operators)
    for (const step of stepsIn(operator.steps))
      if (step.do === "mark" && (bySite.get(step.site)?.length ?? 0) < FEW_OPERATORS)
        append(bySite, step.site, operator);
  return bySite;
});

/** What a timer sets off when it rings counts as reached for as long as it runs. */
const withoutCountdowns = perTask((whole): Task => {
  const tick = whole.tick.map((step): Step => {
    const timer = losingTimers(whole).find((each) => countdownOf(whole, each) === step);
    const marks = stepsIn([step]).filter((inner) => inner.do === "mark");
    return timer ? { do: "if", when: variable(timer.running), then: marks, otherwise: [] } : step;
  });
  return { ...whole, tick };
});

/** All that may happen in a game that no timer has lost. */
export const reachOfPlay = perTask((whole): Reach => {
  const task = withoutCountdowns(whole);
  return relaxationOf(task).reach((slot) => openingsOf(task).map(({ state }) => state[slot]));
});

export class Tour {
  missing: Part[];
  readonly #task: Task;
  readonly #runner: Runner;
  /** States to set out from: the openings, some along a win, and where the last visit ended. */
  readonly #bases: State[];
  readonly #marked = new Set<number>();
  #latest?: State;

  constructor(whole: Task, parts: readonly Part[]) {
    const task = withoutCountdowns(whole);
    this.#task = task;
    this.#runner = new Runner(task);
    this.#bases = [...startsOf(task)];
    this.missing = [...parts];
    const state = task.start.slice();
    // What the intro shows may be gone by the end of it.
    const see = (): void => this.#see(state);
    const onMark = (site: number): void => void this.#marked.add(site);
    this.#runner.watcher = { onMark, onChange: see };
    see();
    forEachOutcome(this.#runner, task.intro, state, see);
    this.#runner.watcher = { onMark };
  }

  follow(start: State, moves: readonly Move[], keepsEvery = Math.ceil(moves.length / 4)): void {
    const state = start.slice();
    for (const [at, move] of moves.entries()) {
      const operator = counterpart(this.#task, move.operator);
      if (!operator || !this.#runner.applies(operator, state)) return;
      if (!this.#goesOn({ operator, draws: move.draws }, state)) return;
      this.#tryRulesAt(state);
      if (at % WAITS_EVERY === 0) this.#waitAt(state);
      this.#latest = state.slice();
      if ((at + 1) % keepsEvery === 0) this.#bases.push(this.#latest);
    }
  }

  visit(part: Part, budget: Budget, maxStates: number): boolean {
    const starts =
      maxStates > FEW_STATES
        ? startsOf(this.#task)
        : [...(this.#latest ? [this.#latest] : []), ...this.#bases.toReversed()];
    // Where people wander, a search of every draw loses its way, and any one run of luck meets them.
    const lucks =
      drawsLots(this.#task.story) && maxStates <= FEW_STATES ? [SOME_LUCK, "best" as const] : ["best" as const];
    for (const [luck, start] of lucks.flatMap((luck) => starts.map((start) => [luck, start] as const))) {
      if (!this.missing.includes(part) || budget.secondsLeft === 0) break;
      const moves = plan(this.#task, start, part.goal, { luck, budget, maxStates, isRough: true });
      if (typeof moves !== "string") this.follow(start, moves, Number.POSITIVE_INFINITY);
    }
    return !this.missing.includes(part);
  }

  isRuledOut({ goal }: Part, budget: Budget): boolean {
    return budget.secondsLeft >= SECONDS_FOR_SETS && isOutOfReach(this.#task, goal, this.#bases, budget);
  }

  /** Looks at every state of the slice that the part depends on. */
  survey(part: Part, budget: Budget): void {
    budget.check();
    const { goal } = part;
    const task = slice(this.#task, "site" in goal ? { sites: new Set([goal.site]) } : { terms: [goal.holds] });
    const observe = (state: State, _: unknown, marked: readonly number[]): void => {
      if ("site" in goal ? marked.includes(goal.site) : this.#runner.holds(goal.holds, state))
        this.missing = this.missing.filter((each) => each !== part);
    };
    new StateGraph(task, startsOf(task), { budget, maxStates: MANY_STATES, observe });
  }

  /** Most rules that a win leaves out can be set off somewhere along it. */
  #tryRulesAt(state: State): void {
    const sites = this.missing.flatMap(({ goal }) => ("site" in goal ? goal.site : []));
    for (const operator of new Set(sites.flatMap((site) => markersOf(this.#task).get(site) ?? []))) {
      if (this.#runner.applies(operator, state)) this.#goesOn({ operator, draws: [] }, state.slice());
    }
  }

  /** What time does to a player who stays put is no plan's business, since the relaxation never has to wait. */
  #waitAt(start: State): void {
    const waiting = waitingIn(this.#task);
    const state = start.slice();
    for (let turn = 0; waiting && turn < MOST_WAITS && this.#runner.applies(waiting, state); turn++) {
      const before = state.slice();
      if (!this.#goesOn({ operator: waiting, draws: [] }, state)) return;
      if (state.every((value, slot) => value === before[slot])) return;
    }
  }

  /** Makes the move in the state, and notes what it reaches. */
  #goesOn({ operator, draws }: Move, state: State): boolean {
    const status = this.#runner.run(operator.steps, state, new Rigged(draws));
    if (this.#runner.endlessAt === null) this.#see(state);
    this.#marked.clear();
    return status === "playing";
  }

  #see(state: State): void {
    this.missing = this.missing.filter(
      ({ goal }) => !("site" in goal ? this.#marked.has(goal.site) : this.#runner.holds(goal.holds, state)),
    );
  }
}
