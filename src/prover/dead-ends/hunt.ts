/** Looks for a real play in which a move that could not be shown safe is fatal. */

import { spreadOver } from "../../core/collections.ts";
import { HERE, NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Case } from "../arguments/cases.ts";
import type { Model } from "../arguments/model.ts";
import type { Suspect } from "../arguments/stages.ts";
import type { Budget } from "../budget.ts";
import { thrifty } from "../clocks/thrift.ts";
import { isSurelyDead } from "../counting/dead.ts";
import { plan, shortenedFor } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { forEachOutcome } from "../task/luck.ts";
import { after, conditionToAct, counterpart, statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task, Term } from "../task/task.ts";
import { all, isAsIn, NO, YES } from "../task/terms.ts";
import { namedIn } from "../task/writing.ts";
import { hasCircle, spared } from "./blame.ts";
import type { Grounds } from "./brief.ts";
import { type Cause, causesOf } from "./causes.ts";
import { fatalBySlips } from "./slips.ts";

const REFERENCES = 4;
const MAX_REFINEMENTS = 4;
const MAX_LEFT = 3;
const MAX_REPEATS = 30;
const MAX_OUTCOMES = 40;

/** Says which variables of a real state must come to be as they are in the state that is aimed at. */
type Wants = (reached: State) => Slot[];

export class Hunt {
  readonly #along: State[];
  readonly #repeated = new Set<Operator>();

  /** The plays are looked for in the model's task, but with the carry limit and the fuel running. */
  constructor(
    private readonly model: Model,
    private readonly grounds: Grounds,
  ) {
    this.#along = statesAlong(grounds.task, grounds.win.start, grounds.win.moves).slice(0, -1);
  }

  /** Makes the move as early as it can be made, and at points along a win. */
  alongWin(each: Case, budget: Budget, mayCount = false): boolean {
    return this.#examplesOf(each).some(({ state, move }, at) => this.from(state, move, budget, mayCount && at === 0));
  }

  /** The same, with a few things put elsewhere or flags set otherwise. */
  withSlips(each: Case, likely: readonly State[], maxStates: number, budget: Budget): boolean {
    return this.#examplesOf(each, likely).some((example) => {
      const [first, second] = this.#news(fatalBySlips(this.model, each, example, maxStates));
      return [first, second].some((suspect) => suspect && this.from(suspect.state, suspect.move, budget));
    });
  }

  /** If the move runs a count down, makes it for as long as it does, from where a win has the most. */
  byRepeating({ operator: modelled, residue, example }: Case, budget: Budget): boolean {
    const { task, win, findings } = this.grounds;
    const [spent] =
      [...residue].find(([slot, value]) => task.variables[slot].kind === "number" && value < example.state[slot]) ?? [];
    const operator = counterpart(task, modelled);
    if (spent === undefined || !operator || this.#repeated.has(operator)) return false;
    this.#repeated.add(operator);
    const played = this.#along.reduce((best, state, at) => (state[spent] > this.#along[best][spent] ? at : best), 0);
    const way = this.#wayTo(
      this.#along[played],
      conditionToAct(task, operator, example.state),
      [],
      example.state,
      budget,
    );
    const moves = [...win.moves.slice(0, played), ...(way ?? [])];
    let state = statesAlong(task, win.start, moves)[moves.length];
    for (let times = 0; way && times < MAX_REPEATS && runnerOf(task).applies(operator, state); times++) {
      const next = after(task, state, { operator, draws: [] });
      if (next.status !== "playing" || next.state[spent] === state[spent]) break;
      moves.push({ operator, draws: [] });
      state = next.state;
      if (isSurelyDead(task, state, budget.share(0.5, 2))) return findings.report({ start: win.start, moves });
    }
    return false;
  }

  /** Whether the relaxation can win before the move, and not after it. */
  isPlainlyFatal(state: State, move: Move): boolean {
    const { task, runner } = this.model;
    const isLost = (some: State): boolean => !relaxationOf(task).reach(some).canWin;
    if (!runner.applies(move.operator, state)) return false;
    const next = after(task, state, move);
    return next.status === "playing" && isLost(next.state) && !isLost(state);
  }

  /** If the move is fatal in a state of the model, plans a real way to a state like it. */
  from(target: State, move: Move, budget: Budget, mayCount = false): boolean {
    const { task } = this.model;
    const differingIn = (reached: State): Slot[] => this.#differing(target, reached);
    if (this.isPlainlyFatal(target, move))
      return (
        this.#isNews(task, target, move) &&
        this.#realise(target, move.operator, (reached) => this.#decisive(target, move, reached), budget)
      );
    if (!mayCount || !isSurelyDead(task, after(task, target, move).state, budget.share(0.1, 1))) return false;
    const isSteady = (slot: Slot): boolean => task.variables[slot].kind !== "place" || target[slot] === NOWHERE;
    const attempts: Wants[] = [() => [], (reached) => differingIn(reached).filter(isSteady), differingIn];
    return attempts.some((wants) => this.#realise(target, move.operator, wants, budget));
  }

  *#news(suspects: Iterable<Suspect>): Generator<Suspect> {
    for (const suspect of suspects) if (this.#isNews(this.model.task, suspect.state, suspect.move)) yield suspect;
  }

  /** Whether a cause that is not yet listed may be to blame. One move can be fatal in several ways. */
  #isNews(task: Task, before: State, move: Move): boolean {
    const { findings } = this.grounds;
    const causes = causesOf(task, before, move);
    const { state } = after(task, before, move);
    const isToBlame = (cause: Cause): boolean => relaxationOf(task).reach(spared(cause, before, state)).canWin;
    return (
      causes.every((cause) => !findings.isListed(cause)) ||
      causes.some((cause) => !findings.isListed(cause) && isToBlame(cause))
    );
  }

  /** The few variables in which a state must become like the target, for the move to be fatal there too. */
  #decisive(target: State, move: Move, reached: State): Slot[] {
    const { task } = this.model;
    const isStillNews = (state: State): boolean => this.isPlainlyFatal(state, move) && this.#isNews(task, state, move);
    let least = target;
    for (const slot of this.#differing(target, reached)) {
      const simpler = least.with(slot, reached[slot]);
      if (!hasCircle(task, simpler) && isStillNews(simpler)) least = simpler;
    }
    return this.#differing(least, reached);
  }

  /** Apart from the room, and from values that the model does not tell apart. */
  #differing(modelled: State, real: State): Slot[] {
    const { slots, task } = this.model;
    return slots.filter(
      (slot) => slot !== HERE && real[slot] !== modelled[slot] && task.domains[slot]?.includes(real[slot]),
    );
  }

  #examplesOf(
    { operator, where, example: first, played }: Case,
    likely: readonly State[] = [],
  ): { state: State; move: Move }[] {
    const { known, invariants, bdd } = this.model;
    const isPossibleIn = (room: Place): boolean =>
      (operator.room ?? room) === room && bdd.and(where, this.model.worldIn(null).is(HERE, room)) !== NEVER;
    const there = spreadOver(
      known.filter((state) => isPossibleIn(state[HERE])),
      REFERENCES,
    );
    const examples = [
      ...spreadOver(likely, 3 * REFERENCES).map((state) => ({ room: operator.room ?? state[HERE], near: [state] })),
      ...spreadOver(known, 1).map((state) => ({ room: operator.room, near: [state] })),
      ...there.map((state) => ({ room: state[HERE], near: [state] })),
      ...spreadOver(known, REFERENCES)
        .slice(1)
        .map((state) => ({ room: operator.room, near: [state] })),
    ].flatMap((search) => invariants.example(where, search) ?? []);
    const suspects = examples.map(({ state, point }) => ({ state, move: this.model.moveAt(point, operator, state) }));
    return [...new Map([...suspects, { ...first, move: played[0] }].map((each) => [`${each.state}`, each])).values()];
  }

  /** Sets out from where a win first and last passes the room, and from the beginning. */
  #realise(target: State, modelled: Operator, wants: Wants, budget: Budget): boolean {
    const operator = counterpart(this.grounds.task, modelled);
    const isThere = (state: State): boolean => state[HERE] === target[HERE];
    const points = new Set([this.#along.findIndex(isThere), 0, this.#along.findLastIndex(isThere)]);
    return !!operator && [...points].some((at) => at >= 0 && this.#approach(at, target, operator, wants, budget));
  }

  /** Plans to the wanted variables, and to more of them each time that the move then does no harm. */
  #approach(played: number, target: State, operator: Operator, wants: Wants, budget: Budget): boolean {
    const { task, win } = this.grounds;
    const start = this.#along[played];
    const wanted = new Set([HERE, ...wants(start)]);
    for (let round = 0; round < MAX_REFINEMENTS; round++) {
      const holds = all([conditionOf(operator), isAsIn(target, [...wanted])]);
      const way = this.#wayTo(start, conditionOf(operator), [...wanted], target, budget);
      if (!way) return false;
      const reached = statesAlong(task, start, way)[way.length];
      const isLost = (state: State): boolean => isSurelyDead(task, state, budget.share(0.1, 1));
      const fatal = relaxationOf(task).reach(reached).canWin && this.#fatalMove(reached, operator, isLost);
      if (fatal) return this.#report([...win.moves.slice(0, played), ...way], fatal, holds, budget);
      const { size } = wanted;
      for (const slot of wants(reached)) wanted.add(slot);
      if (wanted.size === size) return false;
    }
    return false;
  }

  /** If one plan for it all is not found, each thing is first left where it is wanted. */
  #wayTo(start: State, condition: Term, wanted: readonly Slot[], target: State, budget: Budget): Move[] | null {
    const { task } = this.grounds;
    const asWanted = (slots: readonly Slot[], also = YES): Term => all([also, isAsIn(target, slots)]);
    const through = (goals: readonly Term[]): Move[] | null => {
      const way: Move[] = [];
      for (const goal of goals) {
        const from = statesAlong(task, start, way)[way.length];
        const leg = plan(task, from, { holds: goal }, { luck: "best", budget: budget.share(0.2, 3), maxStates: 150 });
        if (typeof leg === "string") return null;
        way.push(...leg);
      }
      return way;
    };
    const left = wanted.filter(
      (slot) => this.model.isCarried(slot) && target[slot] !== PLAYER && target[slot] !== start[slot],
    );
    if (left.length === 0 || left.length > MAX_LEFT) return through([asWanted(wanted, condition)]);
    // A lamp can't be lit from afar, and may be burning down once it is left, so the other errands come first.
    const withItsLight = (slot: Slot): Slot[] => {
      const light = task.things.find((thing) => thing?.place === slot)?.light ?? NO;
      return [slot, ...namedIn(task, light).filter((each) => wanted.includes(each))];
    };
    const errands = wanted.filter((slot) => !left.flatMap(withItsLight).includes(slot));
    const stages = left.map((_, at) => asWanted(left.slice(0, at + 1).flatMap(withItsLight)));
    const whole = asWanted(wanted, condition);
    return through([whole]) ?? through([asWanted(errands, condition), ...stages, whole]) ?? through([...stages, whole]);
  }

  /** With all left out of the route that the loss does not need. */
  #report(way: Move[], fatal: Move, holds: Term, budget: Budget): boolean {
    const { task, win, findings, isRace } = this.grounds;
    const isLost = (state: State): boolean => !relaxationOf(task).reach(state).canWin;
    const accepts = (state: State): boolean =>
      isLost(after(task, state, fatal).state) && !isLost(state) && this.#isNews(task, state, fatal);
    const short = shortenedFor(task, win.start, way, { holds, accepts }, budget.share(0.3, 1));
    const routes = short.length < way.length ? [short, way] : [way];
    const { start } = win;
    return routes.some((moves) =>
      findings.report({ start, moves: [...(isRace ? moves : thrifty(task, { start, moves })), fatal] }, { isRace }),
    );
  }

  #fatalMove(before: State, operator: Operator, isLost: (state: State) => boolean): Move | undefined {
    const runner = runnerOf(this.grounds.task);
    const outcomes: { state: State; draws: readonly number[] }[] = [];
    const state = before.slice();
    if (!runner.applies(operator, state)) return undefined;
    forEachOutcome(runner, operator.steps, state, (status, draws) => {
      if (status === "playing") outcomes.push({ state: state.slice(), draws });
    });
    const found = outcomes.slice(0, MAX_OUTCOMES).find((outcome) => isLost(outcome.state));
    return found && { operator, draws: found.draws };
  }
}
