/**
 * All that a set of states leads to. Breadth first, the sets on the way would tell how far each thing has been carried,
 * and be huge. So the moves of a lower variable are always played out before those of a higher one. This is known as
 * saturation.
 */

import { NEVER } from "../symbolic/diagrams.ts";
import { mixed } from "./cache.ts";
import { EMPTY, type Forest, FULL, type Path, type Subtree, type Tree } from "./forest.ts";
import { type Bundle, type Layer, Layers, type Parts, type Sheaf } from "./layers.ts";
import { type Edge, type Relation, type Rewrite, type Rewrites, staying } from "./rewrites.ts";
import { Zones } from "./zones.ts";

/** One of the edges was followed from a branch, and added to the branch for the value `to`. */
interface Gain extends Bundle {
  source: Tree;
  earlier: Tree;
  later: Tree;
  isOwn: boolean;
}

/** The edges of a sheaf that lead from the same branch to the same branch. */
interface Alike {
  source: Tree;
  target: Tree;
  bound: Tree;
  below: Layer;
  edges: Edge[];
  hash: number;
}

/** The tree that is being built at one depth. */
interface Draft {
  branches: Int32Array;
  /** The branches that have grown since their edges were last followed. */
  isFresh: Uint8Array;
  /** Kept only while a way to some state is looked for. */
  gains: Gain[] | null;
}

const CHECK_EVERY = 2048;
const FEW_BUNDLES = 4;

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
      return { branches: new Int32Array(length), isFresh: new Uint8Array(length), gains: null };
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
    const isGrown =
      rewrite.depth > layer.depth
        ? this.#passOver(set, rewrite, parts, draft, among, into)
        : this.#cross(set, this.rewrites.edgesOf(rewrite, layer.depth), parts, draft, among, into);
    let tree = isGrown ? forest.tree(draft.branches) : into;
    if (isGrown && parts.hasOwn && tree !== among) {
      const open = tree;
      tree = cache.get(open, among, -1, operation, EMPTY);
      if (tree < 0) {
        try {
          this.#playOut(parts, draft, among, into);
        } catch (error) {
          this.unfinished = { depth: layer.depth, tree: forest.tree(draft.branches) };
          throw error;
        }
        tree = cache.set(open, among, -1, operation, EMPTY, forest.tree(draft.branches));
        cache.set(tree, among, -1, operation, EMPTY, tree);
      }
    }
    return cache.set(set, among, rewrite.id, operation, into, tree);
  }

  /** For a variable that the rewrite has nothing to do with, as is mostly so. Most of its values are then alike. */
  #passOver(set: Tree, rewrite: Rewrite, { below }: Parts, { branches }: Draft, among: Tree, into: Tree): boolean {
    const { forest } = this;
    let isGrown = false;
    let source = EMPTY;
    let bound = EMPTY;
    let earlier = EMPTY;
    let later = EMPTY;
    for (let value = 0; value < branches.length; value++) {
      const isAsBefore =
        forest.branch(set, value) === source &&
        forest.branch(among, value) === bound &&
        forest.branch(into, value) === earlier &&
        (value === 0 || below[value] === below[value - 1]);
      if (!isAsBefore) {
        source = forest.branch(set, value);
        bound = forest.branch(among, value);
        earlier = forest.branch(into, value);
        later = this.#follow(source, rewrite, below[value], bound, earlier);
        isGrown ||= later !== earlier;
      }
      branches[value] = later;
    }
    return isGrown;
  }

  #cross(set: Tree, edges: readonly Edge[], parts: Parts, draft: Draft, among: Tree, into: Tree): boolean {
    const { forest } = this;
    for (let value = 0; value < draft.branches.length; value++) draft.branches[value] = forest.branch(into, value);
    let isGrown = false;
    for (const edge of edges) {
      const source = forest.branch(set, edge.from);
      if (source !== EMPTY && this.#add(source, edge, parts, draft, among, false)) isGrown = true;
    }
    return isGrown;
  }

  /** Follows the layer's own moves until they add nothing. */
  #playOut(parts: Parts, draft: Draft, among: Tree, into: Tree): void {
    const { branches, isFresh } = draft;
    for (let value = 0; value < branches.length; value++)
      isFresh[value] = +(branches[value] !== this.forest.branch(into, value));
    do {
      for (let from = 0, stale = 0; stale < branches.length; from = (from + 1) % branches.length) {
        stale++;
        if (!isFresh[from]) continue;
        isFresh[from] = stale = 0;
        for (const edge of parts.edges[from]) this.#add(branches[from], edge, parts, draft, among, true);
      }
    } while (parts.sheaves.some((sheaf) => this.#addSome(sheaf, parts, draft, among)));
  }

  /** Most edges add nothing, and that is seen for a handful of them at once. False if none adds anything. */
  #addSome(sheaf: Sheaf, parts: Parts, draft: Draft, among: Tree): boolean {
    const groups: Alike[] = [];
    for (let index = 0; index < sheaf.edges.length; index++) {
      const edge = sheaf.edges[index];
      const source = draft.branches[edge.from];
      const target = draft.branches[edge.to];
      const bound = this.forest.branch(among, edge.to);
      if (source === EMPTY || bound === EMPTY || bound === target) continue;
      let at = groups.length - 1;
      while (at >= 0 && (groups[at].source !== source || groups[at].target !== target || groups[at].bound !== bound))
        at--;
      if (at < 0) at = groups.push({ source, target, bound, below: parts.below[edge.to], edges: [], hash: 1 }) - 1;
      groups[at].edges.push(edge);
      groups[at].hash = mixed(groups[at].hash, index);
    }
    for (const { source, target, bound, below, edges, hash } of groups) {
      const handful = this.#layers.handfulOf(sheaf, edges, hash);
      if (!this.#adds(source, handful.joined, below, bound, target)) continue;
      const bundles = this.#layers.byTarget(handful);
      const isWorthSorting = bundles.length > FEW_BUNDLES && this.#work > this.stepsBeforeZones;
      const firsts = isWorthSorting ? this.#zones.of(source, bundles, below, bound) : [];
      for (const [at, bundle] of bundles.entries()) {
        const first = bundles[firsts[at] ?? at];
        const isAlike = first !== bundle && parts.below[first.to] === below && parts.below[bundle.to] === below;
        this.#add(source, bundle, parts, draft, among, true, isAlike ? draft.branches[first.to] : undefined);
      }
      return true;
    }
    return false;
  }

  #add(
    source: Tree,
    way: Edge | Bundle,
    { below }: Parts,
    { branches, isFresh, gains }: Draft,
    among: Tree,
    isOwn: boolean,
    known?: Tree,
  ): boolean {
    const { to, rest } = way;
    const earlier = branches[to];
    const later = known ?? this.#follow(source, rest, below[to], this.forest.branch(among, to), earlier);
    if (later === earlier) return false;
    branches[to] = later;
    isFresh[to] = 1;
    gains?.push({ edges: "edges" in way ? way.edges : [way], source, rest, to, earlier, later, isOwn });
    return true;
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
    const { below } = this.#layers.partsOf(layer);
    let adds = false;
    let source = EMPTY;
    let bound = EMPTY;
    let target = EMPTY;
    let last = rewrite;
    for (const { from, to, rest } of this.rewrites.edgesOf(rewrite, depth)) {
      const isAsBefore =
        forest.branch(set, from) === source &&
        forest.branch(among, to) === bound &&
        forest.branch(into, to) === target &&
        rest === last;
      if (isAsBefore) continue;
      source = forest.branch(set, from);
      bound = forest.branch(among, to);
      target = forest.branch(into, to);
      last = rest;
      adds = this.#adds(source, rest, below[to], bound, target);
      if (adds) break;
    }
    forest.cache.set(set, among, rewrite.id, -1 - this.#sign, into, +adds);
    return adds;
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
    this.#cross(set, rewrites.edgesOf(rewrite, depth), parts, draft, FULL, into);
    const gainOf = (state: Path): Gain | undefined =>
      gains.find(({ to, later }) => to === state[depth] && forest.has(later, state, depth + 1));
    if (!gainOf(goal)) this.#playOut(parts, draft, FULL, into);
    for (let way = [goal]; ; ) {
      const { edges, source, rest, to, earlier, isOwn } = gainOf(way[0]) as Gain;
      const [before, ...onward] = this.#wayTo(way[0], source, rest, parts.below[to], earlier);
      const { from } = edges.find((edge) => rewrites.leads(edge.rest, before, onward[0])) as Edge;
      way = [before.with(depth, from), ...onward, ...way.slice(1)];
      if (!isOwn) return way;
    }
  }

  #count(): void {
    if (++this.#work % CHECK_EVERY === 0) this.onWork(CHECK_EVERY);
  }
}
