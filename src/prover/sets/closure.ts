/**
 * All that a set of states leads to. Breadth first, the sets on the way would tell how far each thing has been carried,
 * and be huge. So the moves of a lower variable are always played out before those of a higher one. This is known as
 * saturation.
 */

import { NEVER } from "../symbolic/diagrams.ts";
import { EMPTY, type Forest, FULL, type Path, type Subtree, type Tree } from "./forest.ts";
import { type Layer, Layers, type Parts } from "./layers.ts";
import { type Edge, type Relation, type Rewrite, type Rewrites, staying } from "./rewrites.ts";
import { edgesTo, type Group, Sorter, type Stretch } from "./stretches.ts";
import { Zones } from "./zones.ts";

/** One of the edges was followed from a branch, and added to the branch for the value `to`. */
interface Gain {
  edges: readonly Edge[];
  /** Their rests as one. */
  rest: Rewrite;
  to: number;
  source: Tree;
  earlier: Tree;
  later: Tree;
}

/** The tree that is being built at one depth. */
interface Draft {
  branches: Int32Array;
  /** The branches that have grown since their edges were last followed. */
  isFresh: Uint8Array;
  sorter: Sorter;
  /** Kept only while a way to some state is looked for. */
  gains: Gain[] | null;
}

const CHECK_EVERY = 2048;
const FEW_EDGES = 4;

export class Closure {
  /** In a smaller search, it costs more to find the zones than they save. */
  stepsBeforeZones = 600_000;
  /** What had been found when a search was last cut short. The variables above it had not changed yet. */
  unfinished: Subtree = { depth: 0, tree: EMPTY };
  readonly #layers: Layers;
  readonly #zones: Zones;
  readonly #drafts: Draft[];
  /** Tells the results of the two directions apart, in the cache that they share. */
  readonly #sign: number;
  #work = 0;

  /** `onWork` is told of the steps that were taken, and may throw. A search that is begun again finds its results cached. */
  constructor(
    private readonly forest: Forest,
    private readonly rewrites: Rewrites,
    private readonly onWork: (steps: number) => void,
  ) {
    this.#layers = new Layers(rewrites);
    this.#sign = +(rewrites.direction === "forward");
    const follow = (set: Tree, rewrite: Rewrite, layer: Layer, among: Tree): Tree =>
      this.#follow(set, rewrite, layer, among, EMPTY);
    this.#zones = new Zones(forest, rewrites, this.#layers, follow, -3 - this.#sign);
    this.#drafts = rewrites.fields.map(({ values: { length } }) => {
      return {
        branches: new Int32Array(length),
        isFresh: new Uint8Array(length),
        sorter: new Sorter(forest),
        gains: null,
      };
    });
  }

  /** Where the first relation and then any number of the moves lead from the set, without leaving `among`. */
  from(set: Tree, first: Relation, moves: readonly Relation[], among: Tree = FULL): Tree {
    if (first.pairs === NEVER) return EMPTY;
    return this.#follow(set, this.rewrites.of(first), this.#layers.layerOf(moves), among, EMPTY);
  }

  /** A state of the set from which the relation leads into the other. The higher variables are the most like `near`. */
  example(set: Tree, relation: Relation, into: Tree, near: Path): Path | null {
    const { forest, rewrites } = this;
    const path: Path = [];
    let source = set;
    let rewrite = rewrites.of(relation);
    let target = into;
    if (relation.pairs === NEVER || !this.#adds(source, rewrite, this.#layers.layerOf([]), target, EMPTY)) return null;
    for (const [depth, value] of near.entries()) {
      const leadsOn = ({ from, to, rest }: Edge): boolean =>
        this.#adds(
          forest.branch(source, from),
          rest,
          this.#layers.layerOf([], depth + 1),
          forest.branch(target, to),
          EMPTY,
        );
      const edges = rewrites.edgesOf(rewrite, depth);
      const { from, to, rest } = (edges.find((edge) => edge.from === value && leadsOn(edge)) ??
        edges.find(leadsOn)) as Edge;
      path.push(from);
      [source, rewrite, target] = [forest.branch(source, from), rest, forest.branch(target, to)];
    }
    return path;
  }

  /** The states on some way from the set to the goal, which the moves must lead to. */
  wayTo(goal: Path, set: Tree, moves: readonly Relation[]): Path[] {
    return this.#wayTo(goal, set, this.rewrites.of(staying()), this.#layers.layerOf(moves), EMPTY).slice(1);
  }

  /** `into`, with where the rewrite and then the layer's moves lead from the set. Those must lead nowhere new from `into`. */
  #follow(set: Tree, rewrite: Rewrite, layer: Layer, among: Tree, into: Tree): Tree {
    if (set === EMPTY || among === EMPTY || among === into) return into;
    if (layer.depth === this.#drafts.length) return FULL;
    if (set === into && this.#layers.covers(layer, rewrite)) return into;
    const { forest } = this;
    const { cache } = forest;
    const operation = 2 * layer.id + this.#sign;
    const known = cache.get(set, among, rewrite.id, operation, into);
    if (known >= 0) return known;
    this.#count();
    const parts = this.#layers.partsOf(layer);
    const draft = this.#drafts[layer.depth];
    let isGrown = false;
    for (const stretch of this.rewrites.stretchesOf(rewrite, layer.depth)) {
      const count = draft.sorter.sort(stretch, set, among, into, parts);
      for (let at = 0; at < count; at++) {
        const group = draft.sorter.groups[at];
        if (group.bundle && !this.#groupAdds(stretch, group, parts)) continue;
        if (this.#addGroup(stretch, group, parts, draft, isGrown ? null : into)) isGrown = true;
      }
    }
    let tree = isGrown ? forest.tree(draft.branches) : into;
    if (isGrown && parts.hasOwn && tree !== among) {
      const open = tree;
      tree = cache.get(open, among, -1, operation, EMPTY);
      if (tree < 0) {
        try {
          tree = this.#playOut(parts, draft, among, into);
        } catch (error) {
          this.unfinished = { depth: layer.depth, tree: forest.tree(draft.branches) };
          throw error;
        }
        cache.set(open, among, -1, operation, EMPTY, tree);
        cache.set(tree, among, -1, operation, EMPTY, tree);
      }
    }
    return cache.set(set, among, rewrite.id, operation, into, tree);
  }

  /** Follows the layer's own moves until they add nothing. */
  #playOut(parts: Parts, draft: Draft, among: Tree, into: Tree): Tree {
    const { forest } = this;
    const { branches, isFresh } = draft;
    for (let value = 0, run = into; value < branches.length; value++) {
      run = forest.runOf(run, value);
      isFresh[value] = +(branches[value] !== forest.branchOf(run));
    }
    for (;;) {
      // There and back again, since an author lists a room soon after the one that leads to it.
      for (let way = -1; isFresh.includes(1); way = -way) {
        for (let from = way > 0 ? 0 : branches.length - 1; from >= 0 && from < branches.length; from += way) {
          if (!isFresh[from]) continue;
          isFresh[from] = 0;
          for (const edge of parts.edges[from]) this.#addEdge(edge, parts, draft, among);
        }
      }
      const tree = forest.tree(branches);
      if (tree === among || !this.#addSome(tree, parts, draft, among)) return tree;
    }
  }

  #addEdge(edge: Edge, { below }: Parts, { branches, isFresh, gains }: Draft, among: Tree): void {
    const { to, rest } = edge;
    const source = branches[edge.from];
    const earlier = branches[to];
    const later = this.#follow(source, rest, below[to], this.forest.branch(among, to), earlier);
    if (later === earlier) return;
    branches[to] = later;
    isFresh[to] = 1;
    gains?.push({ edges: [edge], rest, to, source, earlier, later });
  }

  /** Follows the sheaf from the draft's tree, as far as the first group that adds anything. */
  #addSome(tree: Tree, parts: Parts, draft: Draft, among: Tree): boolean {
    for (const stretch of parts.sheaf) {
      const count = draft.sorter.sort(stretch, tree, among, tree, parts);
      for (let at = 0; at < count; at++) {
        const group = draft.sorter.groups[at];
        if (this.#groupAdds(stretch, group, parts)) return this.#addGroup(stretch, group, parts, draft, null);
      }
    }
    return false;
  }

  /** Most groups add nothing, so the draft is written out only when one does, from the `blank` tree. */
  #addGroup(stretch: Stretch, group: Group, parts: Parts, draft: Draft, blank: Tree | null): boolean {
    const { source, bound, target, bundle } = group;
    const below = parts.below[group.to];
    if (bundle && stretch.toStep) {
      if (blank !== null) this.forest.spread(blank, draft.branches);
      return this.#addEach(bundle.edges, group, below, draft);
    }
    const { branches, isFresh, gains } = draft;
    const rest = this.rewrites.restOf(stretch, group);
    let earlier = blank === null ? branches[group.to] : target;
    let later = this.#follow(source, rest, below, bound, earlier);
    if (later === target) return false;
    if (blank !== null) this.forest.spread(blank, branches);
    let isGrown = false;
    for (let to = group.to; to < group.to + (stretch.toStep ? group.length : 1); to++) {
      if (branches[to] !== earlier) {
        earlier = branches[to];
        later = this.#follow(source, rest, below, bound, earlier);
      }
      if (later === earlier) continue;
      branches[to] = later;
      isFresh[to] = 1;
      isGrown = true;
      gains?.push({ edges: edgesTo(to, stretch, group), rest, to, source, earlier, later });
    }
    return isGrown;
  }

  /** For edges that differ both in their rests and in where they lead. */
  #addEach(edges: readonly Edge[], { source, bound }: Group, below: Layer, draft: Draft): boolean {
    const { branches, isFresh, gains } = draft;
    const isWorthSorting =
      edges.length > FEW_EDGES && below.depth <= this.#layers.roomDepth && this.#work > this.stepsBeforeZones;
    const firsts = isWorthSorting ? this.#zones.of(source, edges, below, bound) : null;
    let isGrown = false;
    for (let at = 0; at < edges.length; at++) {
      const { to, rest } = edges[at];
      const earlier = branches[to];
      const later = this.#follow(source, firsts ? edges[firsts[at]].rest : rest, below, bound, earlier);
      if (later === earlier) continue;
      branches[to] = later;
      isFresh[to] = 1;
      isGrown = true;
      gains?.push({ edges: [edges[at]], rest, to, source, earlier, later });
    }
    return isGrown;
  }

  /** Whether the rewrite leads from the set to a state that is in `among` and not in `into`. */
  #adds(set: Tree, rewrite: Rewrite, layer: Layer, among: Tree, into: Tree): boolean {
    if (set === EMPTY || among === EMPTY || among === into) return false;
    const { depth } = layer;
    if (depth === this.#drafts.length) return true;
    if (set === into && this.#layers.covers(layer, rewrite)) return false;
    const { forest } = this;
    const known = forest.cache.get(set, among, rewrite.id, -1 - this.#sign, into);
    if (known >= 0) return known === 1;
    this.#count();
    const parts = this.#layers.partsOf(layer);
    const { sorter } = this.#drafts[depth];
    let adds = false;
    for (const stretch of this.rewrites.stretchesOf(rewrite, depth)) {
      const count = adds ? 0 : sorter.sort(stretch, set, among, into, parts);
      for (let at = 0; !adds && at < count; at++) adds = this.#groupAdds(stretch, sorter.groups[at], parts);
    }
    forest.cache.set(set, among, rewrite.id, -1 - this.#sign, into, +adds);
    return adds;
  }

  #groupAdds(stretch: Stretch, group: Group, { below }: Parts): boolean {
    return this.#adds(group.source, this.rewrites.restOf(stretch, group), below[group.to], group.bound, group.target);
  }

  /**
   * A state of the set, the one that the rewrite makes of it, and those on to the goal, which `#follow` must add to `into`.
   * It does that work again, and looks back for the step at which each state was first added.
   */
  #wayTo(goal: Path, set: Tree, rewrite: Rewrite, layer: Layer, into: Tree): Path[] {
    const { forest, rewrites } = this;
    const { depth } = layer;
    if (depth === this.#drafts.length) return [goal, goal];
    const parts = this.#layers.partsOf(layer);
    const gains: Gain[] = [];
    const draft = { ...this.#drafts[depth], gains };
    forest.spread(into, draft.branches);
    for (const stretch of rewrites.stretchesOf(rewrite, depth)) {
      const count = draft.sorter.sort(stretch, set, FULL, into, parts);
      for (const group of draft.sorter.groups.slice(0, count)) this.#addGroup(stretch, group, parts, draft, null);
    }
    const firsts = new Set(gains);
    const gainOf = (state: Path): Gain | undefined =>
      gains.find(({ to, later }) => to === state[depth] && forest.has(later, state, depth + 1));
    if (!gainOf(goal)) this.#playOut(parts, draft, FULL, into);
    for (let way = [goal]; ; ) {
      const gain = gainOf(way[0]) as Gain;
      const { edges, source, rest, to, earlier } = gain;
      const [before, ...onward] = this.#wayTo(way[0], source, rest, parts.below[to], earlier);
      const { from } = edges.find((edge) => rewrites.leads(edge.rest, before, onward[0])) as Edge;
      way = [before.with(depth, from), ...onward, ...way.slice(1)];
      if (firsts.has(gain)) return way;
    }
  }

  #count(): void {
    if (++this.#work % CHECK_EVERY === 0) this.onWork(CHECK_EVERY);
  }
}
