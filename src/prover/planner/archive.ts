import type { Chance } from "../../core/chance.ts";
import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import type { Task } from "../task/task.ts";
import { lastingFacts, NOTHING_NEW, Novelty } from "./novelty.ts";
import type { Moment } from "./simulator.ts";

export interface Entry {
  moment: Moment;
  /** The size of its relaxed plan, or of that of a moment shortly before it. */
  distance: number;
  tries: number;
}

const MAX_BYTES = 60_000_000;

/** Moments to set out from again. */
export class Archive {
  readonly novelty: Novelty;
  /** The quickest at each distance from the goal. */
  readonly #byDistance = new Map<number, Entry>();
  /** For each lasting fact, the nearest in which it holds. So a gain that the relaxed plan can't see is still built on. */
  readonly #byFact = new Map<Gate, Entry>();
  /** How often a moment with each fact has been picked. */
  readonly #uses = new Map<Gate, number>();
  /** Each that had something new in its room. */
  readonly #novel: Entry[] = [];

  constructor(private readonly task: Task) {
    this.novelty = new Novelty(task);
  }

  /** Only a measured distance can take another moment's place. */
  offer(moment: Moment, distance: number, isMeasured: boolean): void {
    const entry = { moment, distance, tries: 0 };
    const isNew = this.novelty.add(moment.state) !== NOTHING_NEW;
    if (isNew && this.#novel.length * 8 * moment.state.length < MAX_BYTES) this.#novel.push(entry);
    if (!isNew && !isMeasured) return;
    const enter = (shelf: Map<number, Entry>, key: number): void => {
      const rival = shelf.get(key);
      if (!rival || (isMeasured && isBetter(entry, rival))) shelf.set(key, entry);
    };
    if (isMeasured) enter(this.#byDistance, distance);
    for (const gate of this.#lastingIn(moment)) enter(this.#byFact, gate);
  }

  pick(dice: Chance): Entry {
    const entry = (dice.below(3) > 0 ? this.#rarest(dice) : undefined) ?? this.#nearest(dice);
    entry.tries++;
    for (const gate of this.#lastingIn(entry.moment)) this.#uses.set(gate, (this.#uses.get(gate) ?? 0) + 1);
    return entry;
  }

  /** The best moment for a fact that has seldom been built on. */
  #rarest(dice: Chance): Entry | undefined {
    const costs = [...this.#byFact].map(([gate, entry]) => {
      const wear = (this.#uses.get(gate) ?? 0) + entry.tries + 1;
      return { entry, cost: (entry.distance + 2) * wear * (1 + dice.fraction()) };
    });
    return costs.sort((a, b) => a.cost - b.cost)[0]?.entry;
  }

  /** The best of a few drawn at random from one shelf: near the goal, and seldom tried. */
  #nearest(dice: Chance): Entry {
    const shelf = this.#novel.length > 0 && dice.below(2) === 0 ? this.#novel : [...this.#byDistance.values()];
    const cost = ({ distance, tries }: Entry): number => (distance + 2) * (tries + 1);
    const drawn = Array.from({ length: 2 ** dice.below(7) }, () => dice.below(shelf.length)).sort((a, b) => b - a);
    return drawn.map((at) => shelf[at]).reduce((one, other) => (cost(other) < cost(one) ? other : one));
  }

  #lastingIn({ state }: Moment): Gate[] {
    const lasting = lastingFacts(this.task);
    return networkOf(this.task)
      .factsIn(state)
      .filter((gate) => lasting.has(gate));
  }
}

const lengthOf = ({ moment }: Entry): number => moment.trail?.length ?? 0;
const isBetter = (one: Entry, other: Entry): boolean =>
  (one.distance - other.distance || lengthOf(one) - lengthOf(other)) < 0;
