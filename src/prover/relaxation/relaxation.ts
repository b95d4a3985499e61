/** What could happen if nothing were ever undone. What that can't reach, real play can't reach either. */

import { HERE, type Slot } from "../../story/form.ts";
import { perTask } from "../task/steps.ts";
import type { Operator, State, Task, Term } from "../task/task.ts";
import { NO, rewrite, YES } from "../task/terms.ts";
import { type Gate, NEVER } from "./graph.ts";
import { type Network, networkOf } from "./network.ts";

/** A state, or several values for each variable. */
export type Start = State | ((slot: Slot) => readonly number[]);

export interface Restrictions {
  /** These variables are never written. */
  pinned?: ReadonlySet<Slot>;
  without?: ReadonlySet<Operator>;
}

export class Relaxation {
  readonly #network: Network;
  readonly #tests = new WeakMap<Term, Gate>();

  constructor(task: Task) {
    this.#network = networkOf(task);
  }

  reach(start: Start, { pinned, without }: Restrictions = {}): Reach {
    const network = this.#network;
    const { facts, graph, trends, task } = network;
    const values = task.variables.map((_, slot) => (typeof start === "function" ? [...start(slot)] : [start[slot]]));
    const open = values.flatMap((some, slot) => some.map((value) => facts.starting(slot, value)));
    const writesTo = (slot: Slot): Gate[] => [
      ...facts.bySlot[slot].map(({ gate }) => gate),
      facts.underfoot(slot),
      ...Object.values(trends.get(slot) ?? {}),
    ];
    const unused = [...(without ?? [])].map((operator) => network.gateOf.get(operator) ?? NEVER);
    graph.spread(open, { blocked: [...[...(pinned ?? [])].flatMap(writesTo), ...unused] });
    return new Reach(this, network, values);
  }

  gateFor(test: Term): Gate {
    if (!this.#tests.has(test)) this.#tests.set(test, this.#network.conditions.test(test, true, null));
    return this.#tests.get(test) as Gate;
  }
}

export const relaxationOf = perTask((task) => new Relaxation(task));

/** All that may happen from a start, even in the middle of a turn. A "no" is proved, and a "yes" is not. */
export class Reach {
  readonly canWin: boolean;
  readonly isOpen: (gate: Gate) => boolean;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly network: Network,
    private readonly start: readonly (readonly number[])[],
  ) {
    this.isOpen = network.graph.snapshot();
    this.canWin = this.isOpen(network.won);
  }

  has(slot: Slot, value: number): boolean {
    const { facts, trends } = this.network;
    if (trends.has(slot)) {
      const [least, most] = this.#boundsOf(slot);
      if (value < least || value > most) return false;
    }
    if (this.isOpen(facts.exactly(slot, value))) return true;
    return this.isOpen(facts.underfoot(slot)) && this.isOpen(facts.exactly(HERE, value));
  }

  /** Null for a wide counter that may change. */
  valuesOf(slot: Slot): readonly number[] | null {
    const { task, facts } = this.network;
    const isUnderfoot = this.isOpen(facts.underfoot(slot));
    const isReached = (value: number, at: number): boolean =>
      this.isOpen(facts.bySlot[slot][at].gate) || (isUnderfoot && this.isOpen(facts.exactly(HERE, value)));
    const listed = task.domains[slot];
    if (listed) return listed.filter(isReached);
    return this.#boundsOf(slot).every(Number.isFinite) ? this.start[slot] : null;
  }

  mayHold(test: Term): boolean {
    if (!this.isOpen(this.relaxation.gateFor(test))) return false;
    if (this.network.trends.size === 0) return true;
    let isSharper = false;
    const bounded = rewrite(test, (part) => {
      const verdict = this.#byBounds(part);
      isSharper ||= verdict !== part;
      return verdict;
    });
    return !isSharper || this.isOpen(this.relaxation.gateFor(bounded));
  }

  /** The operator must be one of the task's. */
  mayApply(operator: Operator): boolean {
    const gate = this.network.gateOf.get(operator);
    if (gate === undefined) throw new RangeError(`"${operator.line}" is an operator of another task.`);
    return this.isOpen(gate);
  }

  mayMark(site: number): boolean {
    return this.isOpen(this.network.sites[site]);
  }

  /** Settles a comparison of a wide counter with a number that it only moves away from. */
  #byBounds(test: Term): Term {
    if (test.op !== "==" && test.op !== "<") return test;
    const [left, right] = [test.left, test.right].map((side): readonly number[] => {
      if (side.op === "value") return [side.value, side.value];
      return side.op === "slot" ? this.#boundsOf(side.slot) : [-Infinity, Infinity];
    });
    if (left[1] < right[0]) return test.op === "<" ? YES : NO;
    return (test.op === "<" ? left[0] >= right[1] : left[0] > right[1]) ? NO : test;
  }

  #boundsOf(slot: Slot): [number, number] {
    const trend = this.network.trends.get(slot);
    const start = this.start[slot];
    return [
      !trend || this.isOpen(trend.falls) ? -Infinity : start.reduce((a, b) => Math.min(a, b)),
      !trend || this.isOpen(trend.rises) ? Infinity : start.reduce((a, b) => Math.max(a, b)),
    ];
  }
}
