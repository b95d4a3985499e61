import { Chance } from "../../core/chance.ts";
import type { Status } from "../../core/game.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { Runner, type Watcher } from "../task/runner.ts";
import { perTask } from "../task/steps.ts";
import type { Draw, Lot, Move, Operator, State, Task, Term } from "../task/task.ts";

/**
 * A `holds` goal is met in a state in which the game goes on, and `accepts` is a further test of it that no search is
 * guided by. A site may be reached in a turn that ends the game, unless that is to `goOn`.
 */
export type Goal = "win" | { holds: Term; accepts?: (state: State) => boolean } | { site: number; goOn?: boolean };

export interface PlanOptions {
  budget: Budget;
  /** With "best", the plan chooses every draw. A seed needs a task that keeps its draws. */
  luck: "best" | { seed: number; draws: number };
  /** The states are only lent. */
  allows?: (before: State, after: State, move: Move) => boolean;
  /** How many states the search may stop to consider. */
  maxStates?: number;
  /** Nobody will read the plan, so it may keep its detours. */
  isRough?: boolean;
}

/** The moves so far, last first. */
export interface Trail {
  move: Move;
  earlier: Trail | null;
  length: number;
}

/** A moment of play. */
export interface Moment {
  state: State;
  /** How many seeded draws have been made. */
  draws: number;
  trail: Trail | null;
  isGoal: boolean;
}

export type Wish = (state: State) => boolean;

/** A longer plan is of no use to anyone, and would fill the memory. */
const MAX_LENGTH = 200_000;
const MAX_OUTCOMES = 20_000;

/** The planner has a runner of its own, since `allows` may use the shared one. */
const ownRunner = perTask((task) => new Runner(task));

/** Makes moves under a plan's luck and restrictions. A move that ends the game short of the goal leads nowhere. */
export class Simulator {
  readonly runner: Runner;
  turns = 0;
  /** False once it has left out a move that could have been made. */
  isComplete = true;
  #considered = 0;
  readonly #chance: Chance | null;
  #isMarked = false;
  readonly #watcher: Watcher = {
    onMark: (site) => {
      this.#isMarked ||= typeof this.goal === "object" && "site" in this.goal && site === this.goal.site;
    },
  };

  constructor(
    readonly task: Task,
    readonly goal: Goal,
    /** The limits may be raised, for a search to go on. */
    public options: PlanOptions,
  ) {
    this.runner = ownRunner(task);
    this.#chance = options.luck === "best" ? null : new Chance(options.luck.seed);
  }

  /** Roughly in proportion to the time spent, but the same on every machine. */
  get work(): number {
    return this.turns + 20 * this.#considered;
  }

  /** Counts a state that the search stops at. It throws OverBudget if that is one too many, or time is up. */
  consider(): void {
    const { budget, maxStates = Infinity } = this.options;
    budget.check();
    if (++this.#considered > maxStates) throw new OverBudget("memory");
  }

  begin(state: State): Moment {
    const { options } = this;
    this.#isMarked = false;
    const isGoal = this.#isMet("playing", state);
    return { state, draws: options.luck === "best" ? 0 : options.luck.draws, trail: null, isGoal };
  }

  /** An outcome that is as wished, or that meets the goal. The operator must apply. */
  attempt(from: Moment, operator: Operator, wish: Wish): Moment | undefined {
    return this.outcomes(from, operator, wish, 1)[0];
  }

  outcomes(from: Moment, operator: Operator, wish: Wish, most = Infinity): Moment[] {
    const found: Moment[] = [];
    let planned: readonly number[] = [];
    for (let count = 0; count < MAX_OUTCOMES; count++) {
      const { next, draws, untried } = this.#play(from, operator, planned, wish);
      if (next && found.push(next) === most) return found;
      const last = untried.findLastIndex((branch) => branch >= 0);
      if (last < 0) return found;
      planned = [...draws.slice(0, last), untried[last]];
    }
    throw new OverBudget("memory");
  }

  /** Makes the move again, with its own draws unless a seed decides them. */
  repeat(from: Moment, { operator, draws }: Move): Moment | undefined {
    return this.runner.applies(operator, from.state) ? this.#play(from, operator, draws, () => true).next : undefined;
  }

  #play(from: Moment, operator: Operator, planned: readonly number[], wish: Wish) {
    const { runner, options } = this;
    const state = from.state.slice();
    const chance = this.#chance;
    if (this.turns++ % 32 === 0) options.budget.check();
    if (chance) chance.draws = from.draws;
    const draws: number[] = [];
    /** For each draw, the branch to try after this one, or -1. */
    const untried: number[] = [];
    const luck = (_: Draw, lots: readonly Lot[]): Lot => {
      if (lots.length === 1) return lots[0];
      if (chance) return lots[draws[draws.push(chance.choose(lots.map(({ weight }) => weight))) - 1]];
      // The best luck is mostly that nothing happens, so such a branch comes first.
      const calm = lots.findIndex(({ steps }) => steps.length === 0);
      const first = Math.max(calm, 0);
      const drawn = Math.min(planned[draws.length] ?? first, lots.length - 1);
      const following = (drawn + 1) % lots.length;
      draws.push(drawn);
      untried.push(following === first ? -1 : following);
      return lots[drawn];
    };
    this.#isMarked = false;
    runner.watcher = this.#watcher;
    const status = runner.run(operator.steps, state, luck);
    const isGoal = runner.endlessAt === null && this.#isMet(status, state);
    const move = { operator, draws };
    const length = (from.trail?.length ?? 0) + 1;
    if (length > MAX_LENGTH) this.isComplete = false;
    const isWanted = isGoal || (status === "playing" && runner.endlessAt === null && wish(state));
    const isMade = isWanted && length <= MAX_LENGTH && (options.allows?.(from.state, state, move) ?? true);
    const trail = { move, earlier: from.trail, length };
    const next: Moment | undefined = isMade ? { state, draws: chance?.draws ?? 0, trail, isGoal } : undefined;
    return { next, draws, untried };
  }

  #isMet(status: Status, state: State): boolean {
    if (this.goal === "win") return status === "won";
    if ("site" in this.goal) return this.#isMarked && (status === "playing" || !this.goal.goOn);
    if (status !== "playing") return false;
    return this.runner.holds(this.goal.holds, state) && (this.goal.accepts?.(state) ?? true);
  }
}

/** The moves that lead to a moment, from an earlier one or from the start. */
export function movesTo({ trail }: Moment, since?: Moment): Move[] {
  const moves: Move[] = [];
  for (let link = trail; link && link !== since?.trail; link = link.earlier) moves.push(link.move);
  return moves.reverse();
}

export function hashOf({ state, draws }: Moment): number {
  let hash = draws;
  for (let slot = 0; slot < state.length; slot++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[slot], 0x2c1b_3c6d) + 1;
  return hash >> 1;
}

export function isSameState(one: State, other: State): boolean {
  for (let slot = 0; slot < one.length; slot++) if (one[slot] !== other[slot]) return false;
  return true;
}
