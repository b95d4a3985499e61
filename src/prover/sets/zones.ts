/**
 * Whether a key is dropped in the hall or on the stairs, the player can afterwards be in all the same places. This sorts
 * rewrites like those into zones that lead to the same set, so that only one of each zone has to be followed.
 */

import { remembered } from "../../core/collections.ts";
import { EMPTY, type Forest, type Tree } from "./forest.ts";
import type { Layer, Layers } from "./layers.ts";
import type { Edge, Rewrite, Rewrites } from "./rewrites.ts";

/** Rewrites side by side. A gap is one that leads nowhere. There is one object for each list. */
interface Fan {
  id: number;
  rewrites: readonly (Rewrite | undefined)[];
  /** Of the first variable that any of them reads or writes. */
  depth: number;
  edges?: { from: number; to: number; rest: Fan }[];
}

/** The number of a list that has, for each rewrite of a fan, the first one in its zone. */
type Zoning = number;
const ALL_ALIKE: Zoning = 0;

type Follow = (set: Tree, rewrite: Rewrite, layer: Layer, among: Tree) => Tree;

export class Zones {
  readonly #fans = new Map<string, Fan>();
  readonly #zonings: (readonly number[])[] = [[]];
  readonly #numbers = new Map<string, Zoning>();

  /** `operation` tells its results from all others in the forest's cache. */
  constructor(
    private readonly forest: Forest,
    private readonly rewrites: Rewrites,
    private readonly layers: Layers,
    private readonly follow: Follow,
    private readonly operation: number,
  ) {}

  /** For each edge, the first that is sure to lead from the set to the same states, once the layer is played out. */
  of(set: Tree, edges: readonly Edge[], layer: Layer, among: Tree): number[] {
    const firsts = this.#zonings[this.#zoning(set, this.#fanFor(edges), layer, among)];
    return edges.map((_, at) => firsts[at] ?? 0);
  }

  readonly #fanFor = remembered((edges: readonly Edge[]): Fan => this.#fanOf(edges.map(({ rest }) => rest)));

  #zoning(set: Tree, fan: Fan, layer: Layer, among: Tree): Zoning {
    if (set === EMPTY || among === EMPTY) return ALL_ALIKE;
    const { cache } = this.forest;
    const known = cache.get(set, among, fan.id, this.operation, layer.id);
    if (known >= 0) return known;
    const zoning =
      layer.depth === this.layers.roomDepth
        ? this.#by(fan.rewrites.map((rewrite) => (rewrite ? this.follow(set, rewrite, layer, among) : EMPTY)))
        : this.#byBranches(set, fan, layer, among);
    return cache.set(set, among, fan.id, this.operation, layer.id, zoning);
  }

  #byBranches(set: Tree, fan: Fan, layer: Layer, among: Tree): Zoning {
    const { forest } = this;
    const { below, ends } = this.layers.partsOf(layer);
    let zoning = ALL_ALIKE;
    if (fan.depth === layer.depth) {
      fan.edges ??= this.#edgesOf(fan);
      for (const { from, to, rest } of fan.edges)
        zoning = this.#both(zoning, this.#zoning(forest.branch(set, from), rest, below[to], forest.branch(among, to)));
      return zoning;
    }
    for (let value = 0, inSet = set, inAmong = among; value < below.length; ) {
      inSet = forest.runOf(inSet, value);
      inAmong = forest.runOf(inAmong, value);
      zoning = this.#both(zoning, this.#zoning(forest.branchOf(inSet), fan, below[value], forest.branchOf(inAmong)));
      value = Math.min(forest.endOf(inSet), forest.endOf(inAmong), ends[value]);
    }
    return zoning;
  }

  /** Two rewrites share a zone in it if they do in each of these. */
  #both(one: Zoning, other: Zoning): Zoning {
    if (one === ALL_ALIKE || other === ALL_ALIKE || one === other) return one || other;
    const { cache } = this.forest;
    const known = cache.get(one, other, -1, this.operation, -1);
    if (known >= 0) return known;
    const others = this.#zonings[other];
    const zoning = this.#by(this.#zonings[one].map((first, at) => first * others.length + others[at]));
    return cache.set(one, other, -1, this.operation, -1, zoning);
  }

  #by(outcomes: readonly number[]): Zoning {
    const firsts = outcomes.map((outcome) => outcomes.indexOf(outcome));
    if (firsts.every((first) => first === 0)) return ALL_ALIKE;
    const key = firsts.join();
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#zonings.push(firsts) - 1);
    return this.#numbers.get(key) as Zoning;
  }

  #fanOf(rewrites: Fan["rewrites"]): Fan {
    const key = rewrites.map((rewrite) => rewrite?.id).join();
    if (!this.#fans.has(key)) {
      const depth = Math.min(...rewrites.map((rewrite) => rewrite?.depth ?? Number.POSITIVE_INFINITY));
      this.#fans.set(key, { id: this.#fans.size, rewrites, depth });
    }
    return this.#fans.get(key) as Fan;
  }

  #edgesOf({ rewrites, depth }: Fan): NonNullable<Fan["edges"]> {
    const width = this.rewrites.fields[depth].values.length;
    const rests = new Map<number, (Rewrite | undefined)[]>();
    for (const [at, rewrite] of rewrites.entries()) {
      for (const { from, to, rest } of rewrite ? this.rewrites.edgesOf(rewrite, depth) : []) {
        const some = rests.get(from * width + to) ?? Array(rewrites.length).fill(undefined);
        some[at] = rest;
        rests.set(from * width + to, some);
      }
    }
    return [...rests].map(([pair, some]) => {
      return { from: Math.floor(pair / width), to: pair % width, rest: this.#fanOf(some) };
    });
  }
}
