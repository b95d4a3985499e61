import { PLAYER, type Place, type Slot } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd, type Diagrams, NEVER } from "../symbolic/diagrams.ts";
import { Encoding, type Point } from "../symbolic/encoding.ts";
import { type Fortune, SymbolicTurn } from "../symbolic/turn.ts";
import { Values } from "../symbolic/values.ts";
import { SymbolicWorld } from "../symbolic/world.ts";
import { Rigged } from "../task/luck.ts";
import { after, type Position } from "../task/play.ts";
import { type Runner, runnerOf } from "../task/runner.ts";
import type { Draw, Lot, Move, Operator, State, Task } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { writtenBy } from "../task/writing.ts";
import { Invariants } from "./invariants.ts";

/** A move whose draws are given by branch, so that it means the same in every state. */
export interface Lucky {
  operator: Operator;
  fortune: Fortune;
}

/** A task, with all that the arguments use to reason about every state at once. */
export class Model {
  readonly runner: Runner;
  readonly encoding: Encoding;
  readonly bdd: Diagrams;
  readonly invariants: Invariants;
  /** The variables that can change. */
  readonly slots: readonly Slot[];
  /** Those that the passing of time can. */
  readonly timed: ReadonlySet<Slot>;
  readonly waiting: Operator | undefined;
  /** That, and the operators that stand for waiting until something comes round. */
  readonly waits: Operator[];
  /** What play could ever come to. */
  readonly reach: Reach;
  /** For work that serves the whole proof, whichever part of it asks first. */
  readonly wholeBudget: Budget;
  readonly #worlds = new Map<Place | null, SymbolicWorld>();
  readonly #turns = new Map<Operator, SymbolicTurn>();

  /** `known` are states that play reaches, the openings among them. Examples are taken from near these. */
  constructor(
    readonly task: Task,
    readonly openings: readonly State[],
    readonly known: readonly State[],
    public budget: Budget,
  ) {
    this.wholeBudget = budget;
    this.runner = runnerOf(task);
    this.encoding = new Encoding(task, budget);
    this.bdd = this.encoding.bdd;
    this.slots = [...this.encoding.fields.keys()];
    this.timed = writtenBy(task.tick);
    this.waiting = waitingIn(task);
    this.waits = task.operators.filter(({ command }) => command === this.waiting?.command);
    this.reach = relaxationOf(task).reach((slot) => openings.map((opening) => opening[slot]));
    this.invariants = new Invariants(this);
  }

  /** Whether the variable is the place of a thing that the player can carry about and put down. */
  isCarried(slot: Slot): boolean {
    return (this.encoding.fields.get(slot)?.isRelative ?? false) && this.reach.has(slot, PLAYER);
  }

  /** The variables that a set depends on. */
  slotsIn(set: Bdd): Slot[] {
    return [...this.encoding.fieldsIn(set)].flatMap(({ slot }) => slot ?? []);
  }

  /** Does some work on a budget of its own, and with at most so many new nodes. Null if it reached a limit. */
  within<T>(budget: Budget, work: () => T, nodes = Number.POSITIVE_INFINITY): T | null {
    const { bdd } = this;
    const [outer, ceiling] = [this.budget, bdd.ceiling];
    this.budget = bdd.budget = budget;
    bdd.ceiling = Math.min(ceiling, bdd.count + nodes);
    const result = attempt(work);
    this.budget = bdd.budget = outer;
    bdd.ceiling = ceiling;
    return result instanceof OverBudget ? null : result;
  }

  /** Every state with the player in this room, or in any. */
  worldIn(room: Place | null): SymbolicWorld {
    if (!this.#worlds.has(room)) this.#worlds.set(room, new SymbolicWorld(new Values(this.encoding, room)));
    return this.#worlds.get(room) as SymbolicWorld;
  }

  /** The operator in every state, with every draw. */
  turnOf(operator: Operator): SymbolicTurn {
    let turn = this.#turns.get(operator);
    if (!turn) {
      turn = new SymbolicTurn(this.worldIn(operator.room), operator);
      this.#turns.set(operator, turn);
    }
    return turn;
  }

  /** Plays moves on from a world. `goesOn` is where all of them can be made, and the game is not over. */
  follow(start: SymbolicWorld, moves: readonly Lucky[]): { world: SymbolicWorld; goesOn: Bdd; won: Bdd } {
    let now = { world: start, goesOn: ALWAYS, won: NEVER };
    for (const { operator, fortune } of moves) {
      const turn = new SymbolicTurn(now.world, operator, fortune);
      const won = this.bdd.or(now.won, this.bdd.all([now.goesOn, turn.happens, turn.won]));
      now = { world: turn.world, goesOn: this.bdd.and(now.goesOn, turn.goesOn), won };
    }
    return now;
  }

  /** The operator with the draws that a point holds. */
  moveAt(point: Point, operator: Operator, before: State): Move {
    const draws: number[] = [];
    this.runner.run(operator.steps, before.slice(), (draw, eligible) => {
      const lot = draw.branches[this.encoding.valueAt(point, this.encoding.fieldOfDraw(draw))];
      const index = Math.max(0, eligible.indexOf(lot));
      if (eligible.length > 1) draws.push(index);
      return eligible[index];
    });
    return { operator, draws };
  }

  playAt(point: Point, operator: Operator, before: State): Position {
    return after(this.task, before, this.moveAt(point, operator, before));
  }

  /** The state after moves whose draws are given by branch. */
  played(start: State, moves: readonly Lucky[]): State {
    const state = start.slice();
    for (const { operator, fortune } of moves)
      this.runner.run(
        operator.steps,
        state,
        (draw, eligible) => eligible.find((lot) => lot === fortune?.get(draw)) ?? eligible[0],
      );
    return state;
  }

  /** Plays the moves, and notes the branch that each draw takes. */
  replay(start: State, moves: readonly Move[]): { state: State; moves: Lucky[] } {
    const state = start.slice();
    const lucky = moves.map(({ operator, draws }): Lucky => {
      const [luck, fortune] = [new Rigged(draws), new Map<Draw, Lot>()];
      this.runner.run(operator.steps, state, (draw, eligible) => {
        const lot = eligible[eligible.length > 1 ? luck.choose(eligible.map(({ weight }) => weight)) : 0];
        fortune.set(draw, lot);
        return lot;
      });
      return { operator, fortune };
    });
    return { state, moves: lucky };
  }
}
