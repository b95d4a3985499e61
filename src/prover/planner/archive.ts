import type { Chance } from "../../core/chance.ts";
import type { Task } from "../task/task.ts";
import { NEW_FACT, NOTHING_NEW, Novelty } from "./novelty.ts";
import type { Moment } from "./simulator.ts";

export interface Entry {
  moment: Moment;
  /** The size of its relaxed plan, or of that of a moment shortly before it. */
  distance: number;
  tries: number;
}

const MAX_BYTES = 60_000_000;

/** Moments to set out from again: the quickest at each distance from the goal, and each that had something new. */
export class Archive {
  readonly novelty: Novelty;
  readonly #byDistance = new Map<number, Entry>();
  /** The quickest, those with a new fact, and those with a fact that was only new in its room. */
  readonly #shelves: Entry[][] = [[], [], []];

  constructor(task: Task) {
    this.novelty = new Novelty(task);
  }

  /** Only a measured distance can make a moment the quickest at it. */
  offer(moment: Moment, distance: number, isMeasured: boolean): void {
    const novelty = this.novelty.add(moment.state);
    const shelf = this.#shelves[novelty === NEW_FACT ? 1 : 2];
    if (novelty !== NOTHING_NEW && shelf.length * moment.state.byteLength < MAX_BYTES)
      shelf.push({ moment, distance, tries: 0 });
    const rival = this.#byDistance.get(distance);
    const entry = { moment, distance, tries: 0 };
    if (isMeasured && rival && lengthOf(moment) < lengthOf(rival.moment)) Object.assign(rival, entry);
    if (isMeasured && !rival) {
      this.#byDistance.set(distance, entry);
      this.#shelves[0].push(entry);
    }
  }

  /** The best of a few drawn at random from one shelf: near the goal, and seldom tried. */
  pick(dice: Chance): Entry {
    const shelves = this.#shelves.filter((shelf) => shelf.length > 0);
    const shelf = shelves[dice.below(shelves.length)];
    const cost = ({ distance, tries }: Entry): number => (distance + 2) * (tries + 1);
    const drawn = Array.from({ length: 2 ** dice.below(7) }, () => dice.below(shelf.length)).sort((a, b) => b - a);
    const best = drawn.map((at) => shelf[at]).reduce((one, other) => (cost(other) < cost(one) ? other : one));
    best.tries++;
    return best;
  }
}

const lengthOf = ({ trail }: Moment): number => trail?.length ?? 0;
