/** A move mostly does the same for one room as for the next, so its edges are kept in rows. */

import { ENDLESS } from "./forest.ts";
import { type Bundle, bundleOf } from "./groups.ts";
import type { Edge, Rewrite } from "./rewrites.ts";

/** Edges in a row. From each to the next, the values that they lead from and to go up by these steps. */
export interface Stretch {
  from: number;
  to: number;
  fromStep: number;
  toStep: number;
  length: number;
  edges: readonly Edge[];
  /** That of the first edge. */
  rest: Rewrite;
  /** Null if they all have the same rest, and need no bundles. */
  emptyBundle: Bundle | null;
}

const STEPS = [
  { fromStep: 1, toStep: 1 },
  { fromStep: 0, toStep: 1 },
  { fromStep: 1, toStep: 0 },
];

/** Leaves a variable as it is, however many values it has. */
export function passingOver(rest: Rewrite): Stretch {
  return { from: 0, to: 0, fromStep: 1, toStep: 1, length: ENDLESS, rest, edges: [], emptyBundle: null };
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
      const emptyBundle = isShared ? null : bundleOf(null, 0, 0);
      return { from, to, fromStep, toStep, length: edges.length, rest, edges, emptyBundle };
    }).sort((a, b) => b.length - a.length);
    for (let at = 0; at < longest.length; at++) left.delete(pair + at * (longest.fromStep * width + longest.toStep));
    stretches.push(longest);
  }
  return stretches;
}
