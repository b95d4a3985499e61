import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY, Forest, FULL } from "../../src/prover/sets/forest.ts";
import { stretchesOf } from "../../src/prover/sets/stretches.ts";

const WIDTH = 7;
const VALUES = [...Array(WIDTH).keys()];
const PAIRS = VALUES.flatMap((first) => VALUES.map((second) => [first, second]));
const SEEDED = { seed: 1, numRuns: 300 };

function treeOf(forest, pairs) {
  const has = (first, second) => pairs.some(([a, b]) => a === first && b === second);
  const below = (first) => forest.tree(Int32Array.from(VALUES, (second) => (has(first, second) ? FULL : EMPTY)));
  return forest.tree(Int32Array.from(VALUES, below));
}

test("a tree has just its members, and equal sets are the same tree however they were made", () => {
  const forest = new Forest();
  const holds = fc.property(fc.subarray(PAIRS), fc.subarray(PAIRS), (some, others) => {
    const [a, b] = [treeOf(forest, some), treeOf(forest, others)];
    expect(PAIRS.filter((pair) => forest.has(a, pair))).toEqual(some);
    expect(forest.union(a, b)).toBe(treeOf(forest, [...some, ...others]));
    const rest = some.filter((pair) => !others.includes(pair));
    expect(forest.minus(a, b)).toBe(treeOf(forest, rest));
  });
  fc.assert(holds, SEEDED);
});

test("the stretches of a move have each of its edges once, in step, with one rest where they say so", () => {
  const holds = fc.property(fc.subarray(PAIRS), fc.infiniteStream(fc.constantFrom("a", "b")), (pairs, rests) => {
    const edges = pairs.map(([from, to]) => ({ from, to, rest: rests.next().value }));
    const described = stretchesOf(edges, WIDTH).flatMap((stretch) =>
      Array.from({ length: stretch.length }, (_, at) => ({
        from: stretch.from + at * stretch.fromStep,
        to: stretch.to + at * stretch.toStep,
        rest: stretch.emptyBundle ? stretch.edges[at].rest : stretch.rest,
      })),
    );
    expect(described.sort((a, b) => a.from - b.from || a.to - b.to)).toEqual(edges);
  });
  fc.assert(holds, SEEDED);
});
