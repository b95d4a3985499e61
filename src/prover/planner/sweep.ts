import { append } from "../../core/collections.ts";
import { hashOf, isSameState, type Moment, type Simulator } from "./simulator.ts";

const MAX_BYTES = 80_000_000;

/** Tries every move in every state, breadth first and a little at a time. It is what makes the search complete. */
export class Sweep {
  readonly #queue: Moment[] = [];
  readonly #known = new Map<number, Moment[]>();
  readonly #capacity: number;
  #next = 0;

  constructor(
    private readonly simulator: Simulator,
    start: Moment,
  ) {
    this.#capacity = MAX_BYTES / (start.state.byteLength + 500);
    this.#add(start);
  }

  get isExhausted(): boolean {
    return this.#next === this.#queue.length;
  }

  get isFull(): boolean {
    return this.#queue.length > this.#capacity;
  }

  /** Expands one state, and gives the goal if that is one move from it. */
  advance(): Moment | undefined {
    const { simulator } = this;
    const from = this.#queue[this.#next++];
    for (const operator of simulator.runner.operatorsAt(from.state)) {
      for (const next of simulator.outcomes(from, operator, () => true)) {
        if (next.isGoal) return next;
        this.#add(next);
      }
    }
    return undefined;
  }

  #add(moment: Moment): void {
    const hash = hashOf(moment);
    const isSame = ({ state, draws }: Moment): boolean => draws === moment.draws && isSameState(state, moment.state);
    if (this.#known.get(hash)?.some(isSame)) return;
    append(this.#known, hash, moment);
    this.#queue.push(moment);
  }
}
