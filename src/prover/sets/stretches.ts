/** Most rooms are alike to a move and to a set. So the edges of a move are taken in runs, for each of which one step will do. */

import { EMPTY, type Forest, type Tree } from "./forest.ts";
import type { Parts } from "./layers.ts";
import type { Edge, Rewrite } from "./rewrites.ts";

/** Edges in a row. From each to the next, the values that they lead from and to go up by these steps. */
export interface Stretch {
  from: number;
  to: number;
  fromStep: number;
  toStep: number;
  length: number;
  /** The rest that they all have, or else the edges and the empty bundle of them. */
  rest: Rewrite;
  edges: readonly Edge[];
  none: Bundle | null;
}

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

function bundleOf(narrower: Bundle | null, start: number, length: number): Bundle {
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

const STEPS = [
  { fromStep: 1, toStep: 1 },
  { fromStep: 0, toStep: 1 },
  { fromStep: 1, toStep: 0 },
];

/** Leaves a variable as it is, however many values it has. */
export function passingOver(rest: Rewrite): Stretch {
  return { from: 0, to: 0, fromStep: 1, toStep: 1, length: 1 << 29, rest, edges: [], none: null };
}

/** No two of the edges may join the same values. */
export function stretchesOf(edges: readonly Edge[], width: number): Stretch[] {
  const sorted = edges.toSorted((a, b) => a.from - b.from || a.to - b.to);
  const left = new Map(sorted.map((edge) => [edge.from * width + edge.to, edge]));
  const stretches: Stretch[] = [];
  for (const [pair, first] of left) {
    const { from, to, rest } = first;
    const [longest] = STEPS.map(({ fromStep, toStep }): Stretch => {
      const edgeAt = (at: number): Edge | undefined =>
        to + at * toStep < width ? left.get(pair + at * (fromStep * width + toStep)) : undefined;
      const isShared = (edgeAt(1)?.rest ?? rest) === rest;
      const edges = [first];
      for (let next = edgeAt(1); next && (next.rest === edges.at(-1)?.rest) === isShared; next = edgeAt(edges.length))
        edges.push(next);
      const none = isShared ? null : bundleOf(null, 0, 0);
      return { from, to, fromStep, toStep, length: edges.length, rest, edges, none };
    }).sort((a, b) => b.length - a.length);
    for (let at = 0; at < longest.length; at++) left.delete(pair + at * (longest.fromStep * width + longest.toStep));
    stretches.push(longest);
  }
  return stretches;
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

      let at = stretch.none ? 0 : count;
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
        group.bundle = stretch.none;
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
