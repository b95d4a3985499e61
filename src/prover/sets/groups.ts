/** Most rooms are alike in a set. So the edges of a stretch are taken in groups, for each of which one step will do. */

import { EMPTY, type Forest, type Tree } from "./forest.ts";
import type { Parts } from "./layers.ts";
import type { Edge, Rewrite } from "./rewrites.ts";
import type { Stretch } from "./stretches.ts";

/** Some edges of a stretch. There is one object for each choice, so that what is worked out for it is kept. */
export interface Bundle {
  /** The bundle that it is with one run less, and that run. */
  narrower: Bundle | null;
  start: number;
  length: number;
  /** With one more run, by its start and length. */
  wider: Map<number, Bundle> | null;
  /** Its edges, and their rests as one, once they are needed. */
  edges: readonly Edge[] | null;
  joined: Rewrite | null;
}

export function bundleOf(narrower: Bundle | null, start: number, length: number): Bundle {
  return { narrower, start, length, wider: null, edges: null, joined: null };
}

export function edgesIn(bundle: Bundle, stretch: Stretch): readonly Edge[] {
  if (!bundle.edges) {
    const edges: Edge[] = [];
    for (let part: Bundle | null = bundle; part; part = part.narrower)
      edges.unshift(...stretch.edges.slice(part.start, part.start + part.length));
    bundle.edges = edges;
  }
  return bundle.edges;
}

/** Edges of a stretch that lead from the same branch to the same branch, under the same bound and the same layer. */
export class Group {
  source = EMPTY;
  bound = EMPTY;
  target = EMPTY;
  /** The first run of them, and the value that it leads to first. */
  start = 0;
  length = 0;
  to = 0;
  /** All of them, if they have different rests. There is otherwise only that one run. */
  bundle: Bundle | null = null;
}

/** Sorts the edges of a stretch into groups, for some trees at one depth. It reuses its objects, as this is done at every step. */
export class Sorter {
  readonly groups: Group[] = [];

  constructor(private readonly forest: Forest) {}

  /** How many groups could add to their target. They come first in `groups`. */
  sort(stretch: Stretch, set: Tree, among: Tree, into: Tree, { below, ends }: Parts): number {
    const { forest, groups } = this;
    const { fromStep, toStep } = stretch;
    const last = Math.min(stretch.length, ends.length);
    let count = 0;
    for (let start = 0, length = 0, inSet = set, inAmong = among, inInto = into; start < last; start += length) {
      const from = stretch.from + start * fromStep;
      const to = stretch.to + start * toStep;
      inSet = forest.runOf(inSet, from);
      length = fromStep ? Math.min(last - start, forest.endOf(inSet) - from) : last - start;
      const source = forest.branchOf(inSet);
      if (source === EMPTY) continue;
      inAmong = forest.runOf(inAmong, to);
      inInto = forest.runOf(inInto, to);
      if (toStep) length = Math.min(length, Math.min(forest.endOf(inAmong), forest.endOf(inInto), ends[to]) - to);
      const bound = forest.branchOf(inAmong);
      const target = forest.branchOf(inInto);
      if (bound === EMPTY || bound === target) continue;

      let at = stretch.emptyBundle ? 0 : count;
      for (; at < count; at++) {
        const other = groups[at];
        if (
          other.source === source &&
          other.bound === bound &&
          other.target === target &&
          below[other.to] === below[to]
        )
          break;
      }
      if (at === groups.length) groups.push(new Group());
      const group = groups[at];
      if (at === count) {
        count++;
        group.source = source;
        group.bound = bound;
        group.target = target;
        group.start = start;
        group.length = length;
        group.to = to;
        group.bundle = stretch.emptyBundle;
      }
      if (group.bundle) group.bundle = withRun(group.bundle, stretch, start, length);
    }
    return count;
  }
}

/** Those edges of the group that lead to this value. */
export function edgesTo(to: number, stretch: Stretch, { bundle, start, length }: Group): readonly Edge[] {
  if (stretch.toStep) return [{ from: stretch.from + (to - stretch.to) * stretch.fromStep, to, rest: stretch.rest }];
  return bundle ? edgesIn(bundle, stretch) : stretch.edges.slice(start, start + length);
}

function withRun(bundle: Bundle, stretch: Stretch, start: number, length: number): Bundle {
  const key = start * (stretch.length + 1) + length;
  bundle.wider ??= new Map();
  let wider = bundle.wider.get(key);
  if (!wider) {
    wider = bundleOf(bundle, start, length);
    bundle.wider.set(key, wider);
  }
  return wider;
}
