import { append } from "../../core/collections.ts";
import type { Slot } from "../../story/form.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { withoutPassing } from "../task/steps.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { writersOf, writesInOneTurn, writtenBy } from "../task/writing.ts";
import { type Case, type Change, isPassed } from "./cases.ts";
import type { Model } from "./model.ts";

export interface Entry {
  case: Case;
  change: Change;
}

/** Looks up a story's lasting moves, as they are weighed now. */
export class Ledger {
  /** The choices and the cuts. */
  readonly serious: Change[];
  readonly progress: Change[];
  /** The operators that do nothing else, but for letting a turn pass. */
  readonly seriousOperators: Set<Operator>;
  readonly #byOperator = new Map<Operator, Entry[]>();
  /** By the change or the variable that was asked about, and then by the question. */
  readonly #answers = new Map<Change | Slot, Map<string, boolean>>();

  constructor(
    private readonly model: Model,
    changes: readonly Change[],
    /** Whether a player can still use the operator after any choice, or do as well without. */
    readonly isKept: (operator: Operator) => boolean,
  ) {
    for (const change of changes)
      for (const each of change.cases) append(this.#byOperator, each.operator, { case: each, change });
    this.serious = changes.filter(({ weight }) => weight !== "progress");
    this.progress = changes.filter(({ weight }) => weight === "progress");
    const operators = new Set(this.serious.flatMap(({ cases }) => cases.map(({ operator }) => operator)));
    this.seriousOperators = new Set([...operators].filter((operator) => this.#isOnlySerious(operator)));
  }

  lastingAt(before: State, move: Move): Entry | undefined {
    const entries = this.#byOperator.get(move.operator);
    if (!entries) return undefined;
    const point = this.model.encoding.pointOfMove(before, move);
    return entries.find((entry) => this.model.encoding.contains(entry.case.where, point));
  }

  /** Whether the change is only ever made once a one-way variable has left its first value. */
  comesAfter(change: Change, mark: Slot): boolean {
    return this.#remembered(change, `after ${mark}`, () =>
      change.cases.every((each) => isPassed(this.model, mark, each)),
    );
  }

  /** Whether it is only ever made while the variable still has that value. */
  comesBefore(change: Change, mark: Slot): boolean {
    return this.#remembered(change, `before ${mark}`, () => {
      const { bdd, invariants } = this.model;
      const isFirst = this.model.worldIn(null).is(mark, invariants.oneWay.get(mark) as number);
      return change.cases.every(({ where, operator }) => !invariants.example(bdd.minus(where, isFirst), operator));
    });
  }

  /** Whether a variable keeps this value, even in the middle of a turn, until a choice or cut is made. */
  keepsAtAStage(slot: Slot, value: number): boolean {
    return this.#remembered(slot, `keeps ${value}`, () => {
      const { task, bdd, invariants } = this.model;
      const leaves = (operator: Operator): boolean => {
        const { goesOn, world } = this.model.turnOf(operator);
        const leaving = bdd.minus(
          bdd.and(goesOn, this.model.worldIn(operator.room).is(slot, value)),
          world.is(slot, value),
        );
        return invariants.example(bdd.minus(leaving, this.#whereSerious(operator)), operator) !== null;
      };
      const writers = writtenBy(task.tick).has(slot) ? task.operators : (writersOf(task).get(slot) ?? []);
      return writesInOneTurn(task, slot) <= 1 && !writers.some(leaves);
    });
  }

  #remembered(subject: Change | Slot, question: string, answer: () => boolean): boolean {
    const answers = this.#answers.get(subject) ?? new Map<string, boolean>();
    if (!answers.has(question)) this.#answers.set(subject, answers.set(question, answer()));
    return answers.get(question) as boolean;
  }

  #whereSerious(operator: Operator): Bdd {
    const entries = this.#byOperator.get(operator)?.filter(({ change }) => change.weight !== "progress") ?? [];
    return entries.reduce((where, entry) => this.model.bdd.or(where, entry.case.where), NEVER);
  }

  #isOnlySerious(operator: Operator): boolean {
    const { bdd, invariants, task } = this.model;
    const first = this.model.worldIn(operator.room);
    const { world } = new SymbolicTurn(first, withoutPassing(operator));
    const acts = bdd.minus(this.model.turnOf(operator).goesOn, world.agrees(first, world.written.keys()));
    const isNeededForTime = task.tick.length > 0 && (world.written.size === 0 || !this.model.waiting);
    return !isNeededForTime && !invariants.example(bdd.minus(acts, this.#whereSerious(operator)), operator);
  }
}
