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
    this.#capacity = MAX_BYTES / (8 * start.state.length + 500);
    this.#add(start);
  }

  /** Does about so much work. Gives the goal if it meets it, or "none" once it has seen every state. */
  advance(work: number): Moment | "none" | undefined {
    const { simulator } = this;
    const queue = this.#queue;
    const until = simulator.work + work;
    while (this.#next < queue.length) {
      if (simulator.work >= until || queue.length > this.#capacity) return undefined;
      simulator.consider();
      const from = queue[this.#next];
      for (const operator of simulator.runner.operatorsAt(from.state)) {
        for (const next of simulator.outcomes(from, operator, () => true)) {
          if (next.isGoal) return next;
          this.#add(next);
        }
      }
      // Only now, since time may run out partway and the sweep be taken up again.
      this.#next++;
    }
    return simulator.isComplete ? "none" : undefined;
  }

  #add(moment: Moment): void {
    const hash = hashOf(moment);
    const isSame = ({ state, draws }: Moment): boolean => draws === moment.draws && isSameState(state, moment.state);
    if (this.#known.get(hash)?.some(isSame)) return;
    append(this.#known, hash, moment);
    this.#queue.push(moment);
  }
}
