/** Which feats must come before which. Each finding is a "no" of the relaxation, and so is true of real play. */

import type { Budget } from "../budget.ts";
import { networkOf } from "../relaxation/network.ts";
import { Relaxation } from "../relaxation/relaxation.ts";
import type { State } from "../task/task.ts";
import type { Feat, Feats } from "./feats.ts";

/** At least one of these feats must come first. */
export type Need = readonly Feat[];

/** How many ways to one feat are searched for alternatives. */
const MAX_WAYS = 8;

export class Needs {
  /** The feats that play may come to, the nearest to the start first. */
  readonly reachable: Feat[] = [];
  readonly #relaxation: Relaxation;
  /** By the switches of its feats: each need that was tried, and the feats that may be reached without it. */
  readonly #tried = new Map<string, { need: Need; without: Set<Feat> }>();
  readonly #choices = new Set<Need>();
  readonly #studied = new Set<Feat>();

  constructor(
    private readonly feats: Feats,
    private readonly starts: readonly State[],
    private readonly budget: Budget,
  ) {
    networkOf(feats.task, budget);
    this.#relaxation = new Relaxation(feats.task);
    for (let known = -1; known < this.reachable.length; ) {
      known = this.reachable.length;
      const earlier = new Set(this.reachable);
      this.reachable.push(...[...this.#reachedWith(earlier)].filter((feat) => !earlier.has(feat)));
    }
  }

  /** Looks for all that the feat needs. What is found for one feat is tested for the others too. */
  study(feat: Feat): void {
    if (this.#studied.has(feat)) return;
    const barrings: Feat[][] = [[]];
    for (const barred of barrings) {
      for (const step of this.#wayTo(feat, barred).toReversed()) {
        if (this.#needs(feat, [step]) || this.#isExplained(feat, step)) continue;
        const choice = this.#choiceAround(feat, step, barred);
        if (this.#choices.has(choice)) continue;
        this.#choices.add(choice);
        const others = choice.filter((each) => each !== step).map((kept) => choice.filter((each) => each !== kept));
        barrings.push(...others.slice(0, Math.max(0, MAX_WAYS - barrings.length)));
      }
    }
    this.#studied.add(feat);
  }

  /** The wanted needs that have been found, less those that follow from others. */
  of(feat: Feat, isWanted: (need: Need) => boolean): Need[] {
    const all = [...this.#tried.values()]
      .filter(({ need, without }) => !without.has(feat) && (need.length === 1 || this.#choices.has(need)))
      .map(({ need }) => need)
      .filter((need) => !need.includes(feat) && isWanted(need));
    const kept = new Set(all);
    for (const need of all.toSorted((one, other) => other.length - one.length)) {
      if ([...kept].some((other) => other !== need && this.#implies(other, need))) kept.delete(need);
    }
    return [...kept];
  }

  /** Whoever has met the first need has met the second. */
  #implies(first: Need, second: Need): boolean {
    return first.every((feat) => second.includes(feat) || this.#needs(feat, second));
  }

  #needs(feat: Feat, need: Need): boolean {
    return !this.#try(need).without.has(feat);
  }

  #try(need: Need): { need: Need; without: Set<Feat> } {
    const key = need
      .map(({ allowed }) => allowed)
      .sort()
      .join();
    const tried = this.#tried.get(key) ?? { need, without: this.#reachedWith(this.#allBut(need)) };
    this.#tried.set(key, tried);
    return tried;
  }

  /** The step is one of a known choice, or leads to one. */
  #isExplained(feat: Feat, step: Feat): boolean {
    return [...this.#choices].some(
      (choice) => this.#needs(feat, choice) && choice.some((each) => each === step || this.#needs(each, [step])),
    );
  }

  /** Few feats that are enough to reach this one, in order, leaving out those that it is known to need. */
  #wayTo(feat: Feat, barred: readonly Feat[]): Feat[] {
    const known = this.#knownNeedsOf(feat);
    const others = this.#allBut([...known, ...barred, feat]);
    return fewest(others, (some) => this.#reachedWith([...known, ...some]).has(feat));
  }

  /** The step, and the others that could take its place. The latest are preferred, as nearest to the feat. */
  #choiceAround(feat: Feat, step: Feat, barred: readonly Feat[]): Need {
    const rest = [...this.#knownNeedsOf(feat), ...this.#wayTo(feat, barred), feat];
    const rivals = fewest(
      this.#allBut([...rest, step]).toReversed(),
      (some) => !this.#reachedWith(this.#allBut([step, ...some])).has(feat),
    );
    return this.#try([step, ...rivals]).need;
  }

  #knownNeedsOf(feat: Feat): Feat[] {
    return [...this.#tried.values()].flatMap(({ need, without }) =>
      need.length === 1 && !without.has(feat) ? need : [],
    );
  }

  #allBut(some: readonly Feat[]): Feat[] {
    const left = new Set(some);
    return this.reachable.filter((feat) => !left.has(feat));
  }

  #reachedWith(allowed: Iterable<Feat>): Set<Feat> {
    this.budget.check();
    const { all, task } = this.feats;
    const switches = task.start.slice();
    for (const feat of allowed) switches[feat.allowed] = 1;
    const reach = this.#relaxation.reach((slot) =>
      slot < this.starts[0].length ? this.starts.map((start) => start[slot]) : [switches[slot]],
    );
    return new Set(all.filter(({ reached }) => reach.has(reached, 1)));
  }
}

/** A part of the items that suffices, and from which none can be spared. The earlier items are preferred. */
function fewest<Item>(items: Item[], suffices: (some: Item[]) => boolean): Item[] {
  const among = (given: Item[], some: Item[], hasGrown: boolean): Item[] => {
    if (hasGrown && suffices(given)) return [];
    if (some.length <= 1) return some;
    const [early, late] = [some.slice(0, some.length >> 1), some.slice(some.length >> 1)];
    const ofLate = among([...given, ...early], late, true);
    return [...among([...given, ...ofLate], early, ofLate.length > 0), ...ofLate];
  };
  return among([], items, true);
}
