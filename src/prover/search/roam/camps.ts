import type { Chance } from "../../../core/chance.ts";
import type { Pilot, State } from "../pilot.ts";
import type { Trail } from "../trail.ts";
import type { Milestones, News } from "./milestones.ts";

/** A distance gets half the outings of one that is this much nearer to the win. */
const HALVING = 2;
/** How much a camp's outings count against its rarity. */
const WEAR = 6;
/** Of the outings. All that seems near the win may lie past a dead end. */
const SHARE_OF_ANY_DISTANCE = 0.12;
/** Of the outings, for the camps with a new value and not just a new pair. */
const SHARE_OF_FIRSTS = 0.25;
const RIVALS = 24;

/** A state worth setting out from again. */
export interface Camp {
  state: State;
  trail: Trail;
  /** From the win. Until the first outing, it is that of the outing which passed here. */
  distance: number;
  news: News;
  marks: Uint16Array;
  outings: number;
}

interface Stage {
  camps: Record<News, Camp[]>;
  outings: number;
}

/** The least by some measure, of a few drawn from a list. */
export function tournament<Item>(
  items: readonly Item[],
  size: number,
  dice: Chance,
  measure: (item: Item) => number,
): Item {
  const drawn = Array.from({ length: size }, () => items[dice.below(items.length)]);
  const measures = drawn.map(measure);
  return drawn[measures.indexOf(Math.min(...measures))];
}

/** Chooses where to set out from: near the win, and from camps that are seldom used and have rare things in them. */
export class Camps {
  readonly #stages = new Map<number, Stage>();
  /** How many were ever pitched. */
  count = 0;

  constructor(
    private readonly dice: Chance,
    private readonly milestones: Milestones,
  ) {}

  /** Keeps the pilot's state if something in it is new. */
  pitchIfNew(pilot: Pilot, trail: Trail, distance: number): void {
    const news = this.milestones.pass(pilot.world.values, distance);
    if (!news) return;
    const stage = this.#stages.get(distance) ?? { camps: { value: [], pair: [] }, outings: 0 };
    stage.camps[news].push({ state: pilot.save(), trail, distance, news, marks: this.milestones.marks, outings: 0 });
    this.#stages.set(distance, stage);
    this.count++;
  }

  strike(camp: Camp): void {
    const { camps } = this.#stages.get(camp.distance) as Stage;
    camps[camp.news].splice(camps[camp.news].indexOf(camp), 1);
    if (camps.value.length + camps.pair.length === 0) this.#stages.delete(camp.distance);
  }

  next(): Camp | undefined {
    if (this.#stages.size === 0) return undefined;
    const due = ([distance, { outings }]: [number, Stage]) => distance + HALVING * Math.log2(1 + outings);
    const stages = [...this.#stages];
    const [, stage] =
      this.dice.fraction() < SHARE_OF_ANY_DISTANCE
        ? stages[this.dice.below(stages.length)]
        : stages.reduce((best, each) => (due(each) < due(best) ? each : best));
    const { value, pair } = stage.camps;
    const camps = pair.length === 0 || (value.length > 0 && this.dice.fraction() < SHARE_OF_FIRSTS) ? value : pair;
    const staleness = ({ outings, marks }: Camp) => WEAR * Math.log(1 + outings) - this.milestones.rarity(marks);
    const camp = tournament(camps, RIVALS, this.dice, staleness);
    stage.outings++;
    camp.outings++;
    return camp;
  }
}
