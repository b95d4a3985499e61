import type { Chance } from "../../core/chance.ts";
import type { Task } from "../task/task.ts";
import { Novelty } from "./novelty.ts";
import type { Moment } from "./simulator.ts";

interface Entry {
  moment: Moment;
  distance: number;
  tries: number;
}

/** Moments to set out from again: the quickest at each distance from the goal, and the first with each new fact. */
export class Archive {
  readonly novelty: Novelty;
  readonly #byDistance = new Map<number, Entry>();
  readonly #entries: Entry[] = [];

  constructor(task: Task) {
    this.novelty = new Novelty(task);
  }

  offer(moment: Moment, distance: number): void {
    const rival = this.#byDistance.get(distance);
    const isNovel = this.novelty.add(moment.state).length > 0;
    const entry = { moment, distance, tries: 0 };
    if (rival && lengthOf(moment) < lengthOf(rival.moment)) Object.assign(rival, entry);
    else if (isNovel || !rival) this.#entries.push(entry);
    if (!rival) this.#byDistance.set(distance, entry);
  }

  /** The best of a few drawn at random: near the goal, and seldom tried. */
  pick(dice: Chance): Moment {
    const cost = ({ distance, tries }: Entry): number => (distance + 2) * (tries + 1);
    const drawn = Array.from({ length: 1 + dice.below(6) }, () => this.#entries[dice.below(this.#entries.length)]);
    const best = drawn.reduce((one, other) => (cost(other) < cost(one) ? other : one));
    best.tries++;
    return best.moment;
  }
}

const lengthOf = ({ trail }: Moment): number => trail?.length ?? 0;
