/**
 * All that a set of states leads to. Breadth first, the sets on the way would tell how far each thing has been carried,
 * and be huge. So the moves of a lower variable are always played out before those of a higher one. This is known as
 * saturation.
 */

import { NEVER } from "../symbolic/diagrams.ts";
import { ADDS, ZONING } from "./cache.ts";
import { Draft, type Gain } from "./draft.ts";
import { EMPTY, type Forest, FULL, type Path, type Subtree, type Tree } from "./forest.ts";
import { edgesIn, edgesTo, type Group } from "./groups.ts";
import { type Layer, Layers, type Parts } from "./layers.ts";
import { type Edge, type Relation, type Rewrite, type Rewrites, staying } from "./rewrites.ts";
import type { Stretch } from "./stretches.ts";
import { Zones } from "./zones.ts";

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
    this.#zones = new Zones(forest, rewrites, this.#layers, follow, ZONING - this.#sign);
    this.#drafts = rewrites.fields.map(({ values }) => new Draft(forest, values.length));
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
    this.#cross(set, this.rewrites.stretchesOf(rewrite, layer.depth), parts, draft, among, into);
    let { tree } = draft;
    if (draft.isGrown && parts.hasOwn && tree !== among) {
      const open = tree;
      tree = cache.get(open, among, -1, operation, EMPTY);
      if (tree < 0) {
        try {
          tree = this.#playOut(parts, draft, among);
        } catch (error) {
          this.unfinished = { depth: layer.depth, tree: draft.tree };
          throw error;
        }
        cache.set(open, among, -1, operation, EMPTY, tree);
        cache.set(tree, among, -1, operation, EMPTY, tree);
      }
    }
    return cache.set(set, among, rewrite.id, operation, into, tree);
  }

  /** Begins the draft as `into`, and adds where the stretches lead from the set. */
  #cross(set: Tree, stretches: readonly Stretch[], parts: Parts, draft: Draft, among: Tree, into: Tree): void {
    draft.begin(into);
    for (const stretch of stretches) {
      const count = draft.sorter.sort(stretch, set, among, into, parts);
      for (let at = 0; at < count; at++) {
        const group = draft.sorter.groups[at];
        if (!group.bundle || this.#groupAdds(stretch, group, parts)) this.#addGroup(stretch, group, parts, draft);
      }
    }
  }

  /** Follows the layer's own moves from a draft that has grown, until they add nothing. */
  #playOut(parts: Parts, draft: Draft, among: Tree): Tree {
    const { branches, isFresh } = draft;
    for (;;) {
      // There and back again, since rooms come in the order of a walk.
      for (let way = -1; isFresh.includes(1); way = -way) {
        for (let from = way > 0 ? 0 : branches.length - 1; from >= 0 && from < branches.length; from += way) {
          if (!isFresh[from]) continue;
          isFresh[from] = 0;
          for (const edge of parts.edges[from]) {
            const { to, rest } = edge;
            const bound = this.forest.branch(among, to);
            this.#addEdge(edge, branches[from], rest, parts.below[to], bound, branches[to], draft);
          }
        }
      }
      const { tree } = draft;
      if (tree === among || !this.#addSome(tree, parts, draft, among)) return tree;
    }
  }

  /** Follows the sheaf from the draft's tree, as far as the first group that adds anything. */
  #addSome(tree: Tree, parts: Parts, draft: Draft, among: Tree): boolean {
    for (const stretch of parts.sheaf) {
      const count = draft.sorter.sort(stretch, tree, among, tree, parts);
      for (let at = 0; at < count; at++) {
        const group = draft.sorter.groups[at];
        if (!this.#groupAdds(stretch, group, parts)) continue;
        this.#addGroup(stretch, group, parts, draft);
        return true;
      }
    }
    return false;
  }

  #addGroup(stretch: Stretch, group: Group, parts: Parts, draft: Draft): void {
    const { source, bound, target, bundle } = group;
    const below = parts.below[group.to];
    if (bundle && stretch.toStep) {
      this.#addEach(edgesIn(bundle, stretch), group, below, draft);
      return;
    }
    const rest = this.rewrites.restOf(stretch, group);
    const end = group.to + (stretch.toStep ? group.length : 1);
    for (let to = group.to, earlier = -1, later = -1; to < end && later !== target; to++) {
      const now = draft.branch(to, target);
      if (now !== earlier) later = this.#follow(source, rest, below, bound, now);
      earlier = now;
      if (later === earlier) continue;
      draft.set(to, later);
      draft.gains?.push({ edges: edgesTo(to, stretch, group), rest, to, source, earlier, later });
    }
  }

  /** For edges that differ both in their rests and in where they lead. */
  #addEach(edges: readonly Edge[], { source, bound, target }: Group, below: Layer, draft: Draft): void {
    const isWorthSorting =
      edges.length > FEW_EDGES && below.depth <= this.#layers.roomDepth && this.#work > this.stepsBeforeZones;
    const firsts = isWorthSorting ? this.#zones.of(source, edges, below, bound) : null;
    for (let at = 0; at < edges.length; at++) {
      const earlier = draft.branch(edges[at].to, target);
      this.#addEdge(edges[at], source, edges[firsts?.[at] ?? at].rest, below, bound, earlier, draft);
    }
  }

  /** The `rest` is the edge's own, or one that is known to lead to the same. */
  #addEdge(edge: Edge, source: Tree, rest: Rewrite, below: Layer, bound: Tree, earlier: Tree, draft: Draft): void {
    const later = this.#follow(source, rest, below, bound, earlier);
    if (later === earlier) return;
    draft.set(edge.to, later);
    draft.gains?.push({ edges: [edge], rest: edge.rest, to: edge.to, source, earlier, later });
  }

  /** Whether the rewrite leads from the set to a state that is in `among` and not in `into`. */
  #adds(set: Tree, rewrite: Rewrite, layer: Layer, among: Tree, into: Tree): boolean {
    if (set === EMPTY || among === EMPTY || among === into) return false;
    const { depth } = layer;
    if (depth === this.#drafts.length) return true;
    if (set === into && this.#layers.covers(layer, rewrite)) return false;
    const { forest } = this;
    const known = forest.cache.get(set, among, rewrite.id, ADDS - this.#sign, into);
    if (known >= 0) return known === 1;
    this.#count();
    const parts = this.#layers.partsOf(layer);
    const { sorter } = this.#drafts[depth];
    let adds = false;
    for (const stretch of this.rewrites.stretchesOf(rewrite, depth)) {
      const count = adds ? 0 : sorter.sort(stretch, set, among, into, parts);
      for (let at = 0; !adds && at < count; at++) adds = this.#groupAdds(stretch, sorter.groups[at], parts);
    }
    forest.cache.set(set, among, rewrite.id, ADDS - this.#sign, into, +adds);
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
    const draft = new Draft(forest, parts.below.length, gains);
    this.#cross(set, rewrites.stretchesOf(rewrite, depth), parts, draft, FULL, into);
    const firsts = new Set(gains);
    const gainOf = (state: Path): Gain | undefined =>
      gains.find(({ to, later }) => to === state[depth] && forest.has(later, state, depth + 1));
    if (!gainOf(goal)) this.#playOut(parts, draft, FULL);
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
