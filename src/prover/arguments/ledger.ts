import { append } from "../../core/collections.ts";
import type { Slot } from "../../story/form.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { withoutPassing } from "../task/steps.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { writersOf, writesInOneTurn, writtenBy } from "../task/writing.ts";
import type { Case, Change } from "./cases.ts";
import type { Model } from "./model.ts";

export interface Entry {
  case: Case;
  change: Change;
}

/** Looks up a story's lasting moves, as they are weighed now. */
export class Ledger {
  /** The choices and the cuts. */
  readonly serious: Change[];
  /** The operators that do nothing else, but for letting a turn pass. */
  readonly seriousOperators: Set<Operator>;
  readonly #byOperator = new Map<Operator, Entry[]>();
  readonly #answers = new Map<string, boolean>();

  constructor(
    private readonly model: Model,
    readonly changes: readonly Change[],
  ) {
    for (const change of changes)
      for (const each of change.cases) append(this.#byOperator, each.operator, { case: each, change });
    this.serious = changes.filter(({ weight }) => weight !== "progress");
    const operators = new Set(this.serious.flatMap(({ cases }) => cases.map(({ operator }) => operator)));
    this.seriousOperators = new Set([...operators].filter((operator) => this.#isOnlySerious(operator)));
  }

  lastingAt(before: State, move: Move): Entry | undefined {
    const entries = this.#byOperator.get(move.operator);
    if (!entries) return undefined;
    const point = this.model.encoding.pointOfMove(before, move);
    return entries.find((entry) => this.model.encoding.contains(entry.case.where, point));
  }

  /** Whether a variable keeps this value, even in the middle of a turn, until one of these changes is made. */
  isLeftOnlyBy(slot: Slot, value: number, changes: readonly Change[]): boolean {
    const key = `${slot} ${value} ${changes === this.serious || this.changes.indexOf(changes[0])}`;
    if (!this.#answers.has(key)) {
      const { task, bdd, invariants } = this.model;
      const leaves = (operator: Operator): boolean => {
        const { goesOn, world } = this.model.turnOf(operator);
        const leaving = bdd.minus(
          bdd.and(goesOn, this.model.worldIn(operator.room).is(slot, value)),
          world.is(slot, value),
        );
        return invariants.example(bdd.minus(leaving, this.#where(operator, changes)), operator) !== null;
      };
      const writers = writtenBy(task.tick).has(slot) ? task.operators : (writersOf(task).get(slot) ?? []);
      this.#answers.set(key, writesInOneTurn(task, slot) <= 1 && !writers.some(leaves));
    }
    return this.#answers.get(key) as boolean;
  }

  #where(operator: Operator, changes: readonly Change[]): Bdd {
    const entries = this.#byOperator.get(operator)?.filter(({ change }) => changes.includes(change)) ?? [];
    return entries.reduce((where, entry) => this.model.bdd.or(where, entry.case.where), NEVER);
  }

  #isOnlySerious(operator: Operator): boolean {
    const { bdd, invariants, task } = this.model;
    const first = this.model.worldIn(operator.room);
    const { world } = new SymbolicTurn(first, withoutPassing(operator));
    const acts = bdd.minus(this.model.turnOf(operator).goesOn, world.agrees(first, world.written.keys()));
    const isNeededForTime = task.tick.length > 0 && (world.written.size === 0 || !this.model.waiting);
    return !isNeededForTime && !invariants.example(bdd.minus(acts, this.#where(operator, this.serious)), operator);
  }
}
