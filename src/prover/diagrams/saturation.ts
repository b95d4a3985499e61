import { OverBudget } from "../budget.ts";
import { ALWAYS, type Bdd, type Diagrams, type Level, NEVER } from "./bdd.ts";
import type { Layout } from "./layout.ts";
import { nearest } from "./nearest.ts";

/** Results kept for reuse, at about 60 bytes each. They can outweigh the diagrams themselves. */
const MAX_REMEMBERED = 4_000_000;

export interface Transition {
  relation: Bdd;
  /** The bits that it may change. */
  written: Bdd;
}

/** Transitions that write the same bits, followed as one. */
interface Group<T> extends Transition {
  members: T[];
}

/** The transitions that touch nothing above a level. */
interface Tier<T> {
  top: Level;
  groups: Group<T>[];
}

export interface Hop<T> {
  by: T;
  from: Uint8Array;
  to: Uint8Array;
}

/**
 * Closes sets of states under transitions by saturation: the lower variables are closed before any
 * transition that touches a higher one is followed, which keeps the diagrams small on the way.
 */
export class Saturation<T extends Transition> {
  readonly #bdd: Diagrams;
  readonly #tiers: Tier<T>[];
  readonly #closed: Map<Bdd, Bdd>[];
  #remembered = 0;

  constructor(
    private readonly layout: Layout,
    transitions: readonly T[],
  ) {
    const { bdd } = layout;
    const byTop = new Map<Level, Map<Bdd, T[]>>();
    for (const transition of transitions) {
      const highest = Math.min(bdd.level(transition.relation), bdd.level(transition.written));
      const top = 2 * (layout.fieldAt(highest)?.firstBit ?? layout.bitCount);
      const groups = byTop.get(top) ?? new Map<Bdd, T[]>();
      byTop.set(top, groups.set(transition.written, [...(groups.get(transition.written) ?? []), transition]));
    }
    this.#bdd = bdd;
    this.#tiers = [...byTop]
      .sort(([a], [b]) => a - b)
      .map(([top, groups]) => ({
        top,
        groups: [...groups].map(([written, members]) => ({
          written,
          members,
          relation: bdd.any(members.map((member) => member.relation)),
        })),
      }));
    this.#closed = this.#tiers.map(() => new Map());
  }

  /** Every state that can be reached from the set. */
  forward(set: Bdd, tier = 0): Bdd {
    if (set <= ALWAYS || tier === this.#tiers.length) return set;
    const bdd = this.#bdd;
    let closed = this.#closed[tier].get(set);
    if (closed !== undefined) return closed;
    const { top, groups } = this.#tiers[tier];
    if (bdd.level(set) < top) {
      closed = bdd.node(bdd.level(set), this.forward(bdd.low(set), tier), this.forward(bdd.high(set), tier));
    } else {
      closed = this.forward(set, tier + 1);
      for (let before = NEVER; before !== closed; ) {
        before = closed;
        for (const group of groups) closed = this.#widen(closed, group, tier);
      }
    }
    this.#remember(this.#closed[tier], set, closed);
    this.#remember(this.#closed[tier], closed, closed);
    return closed;
  }

  /** Follows a group once. A union of sets that are closed below the tier is closed too, so only the image needs closing. */
  #widen(closed: Bdd, { relation, written }: Group<T>, tier: number): Bdd {
    const next = this.#bdd.image(closed, relation, written);
    return this.#bdd.implies(next, closed) ? closed : this.#bdd.or(closed, this.forward(next, tier + 1));
  }

  #remember(results: Map<number, Bdd>, key: number, result: Bdd): void {
    const { size } = results;
    this.#remembered += results.set(key, result).size - size;
    if (this.#remembered > MAX_REMEMBERED) throw new OverBudget("memory");
  }

  /** Every state of `within` from which the set, which lies within it, can be reached. */
  backward(set: Bdd, within: Bdd): Bdd {
    const bdd = this.#bdd;
    const known = this.#tiers.map(() => new Map<number, Bdd>());
    const close = (part: Bdd, care: Bdd, tier: number): Bdd => {
      if (part === NEVER || part === care || tier === this.#tiers.length) return part;
      const key = part * 2 ** 26 + care;
      let closed = known[tier].get(key);
      if (closed !== undefined) return closed;
      const { top, groups } = this.#tiers[tier];
      const level = Math.min(bdd.level(part), bdd.level(care));
      if (level < top) {
        const low = close(bdd.lowAt(part, level), bdd.lowAt(care, level), tier);
        closed = bdd.node(level, low, close(bdd.highAt(part, level), bdd.highAt(care, level), tier));
      } else {
        closed = close(part, care, tier + 1);
        for (let before = NEVER; before !== closed && closed !== care; ) {
          before = closed;
          for (const { relation, written } of groups) {
            const earlier = bdd.and(care, bdd.preimage(closed, relation, written));
            if (!bdd.implies(earlier, closed)) closed = bdd.or(closed, close(earlier, care, tier + 1));
          }
        }
      }
      this.#remember(known[tier], key, closed);
      return closed;
    };
    return close(set, within, 0);
  }

  /**
   * A path from the set to a state that `forward` finds from it, by retracing how it was found.
   * Where there is a choice, it keeps close to `home`.
   */
  path(set: Bdd, goal: Uint8Array, home: Uint8Array): { start: Uint8Array; hops: Hop<T>[] } {
    const bdd = this.#bdd;
    const hops: Hop<T>[] = [];
    let state = goal;

    const stepBack = (into: Bdd, group: Group<T>, top: Level): void => {
      let single = ALWAYS;
      for (let bit = state.length - 1; bit * 2 >= top; bit--) {
        single = state[bit] ? bdd.node(bit * 2, NEVER, single) : bdd.node(bit * 2, single, NEVER);
      }
      for (const by of group.members) {
        const sources = bdd.and(into, bdd.preimage(single, by.relation, by.written));
        if (sources === NEVER) continue;
        const from = nearest(this.layout, sources, home);
        from.set(state.subarray(0, top >> 1));
        hops.push({ by, from, to: state });
        state = from;
        return;
      }
    };

    const retrace = (whole: Bdd, tier: number): void => {
      if (bdd.contains(whole, state)) return;
      const { top, groups } = this.#tiers[tier];
      let part = whole;
      while (bdd.level(part) < top) part = state[bdd.level(part) >> 1] ? bdd.high(part) : bdd.low(part);
      const stages = [this.forward(part, tier + 1)];
      const groupAfter = (stage: number): Group<T> => groups[stage % groups.length];
      for (let stage = 0; !bdd.contains(stages[stage], state); stage++) {
        bdd.budget.check();
        stages.push(this.#widen(stages[stage], groupAfter(stage), tier));
      }
      for (let stage = stages.length - 2; stage >= 0; stage--) {
        if (bdd.contains(stages[stage], state)) continue;
        const group = groupAfter(stage);
        retrace(bdd.image(stages[stage], group.relation, group.written), tier + 1);
        stepBack(stages[stage], group, top);
      }
      retrace(part, tier + 1);
    };

    retrace(set, 0);
    return { start: state, hops: hops.reverse() };
  }
}
