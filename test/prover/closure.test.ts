/** Random stories have too few rooms for sheaves, bundles and zones, so these are tried on random moves. */

import { expect, test } from "vitest";
import { Chance } from "../../src/core/chance.ts";
import { Budget } from "../../src/prover/budget.ts";
import { Closure } from "../../src/prover/sets/closure.ts";
import { EMPTY, Forest, FULL } from "../../src/prover/sets/forest.ts";
import { Rewrites, staying } from "../../src/prover/sets/rewrites.ts";
import { ALWAYS, Diagrams, NEVER } from "../../src/prover/symbolic/diagrams.ts";
import { HERE } from "../../src/story/form.ts";

/** Two things, a flag and the player's room. */
const WIDTHS = [10, 10, 2, 10];
const ROOM = 3;
const upTo = (count) => [...Array(count).keys()];
const FIELDS = WIDTHS.map((width, depth) => ({
  slot: depth === ROOM ? HERE : 100 + depth,
  values: upTo(width),
  levels: upTo(Math.ceil(Math.log2(width))).map((bit) => 8 * depth + 2 * bit),
}));
const STATES = WIDTHS.reduce(
  (paths, width) => paths.flatMap((path) => upTo(width).map((each) => [...path, each])),
  [[]],
);
const numberOf = (path) => path.reduce((sum, value, depth) => sum * WIDTHS[depth] + value, 0);

/** It has a case for most rooms. A value that it asks for or gives is fixed, or goes by the room, as in dropping a thing. */
function randomMove(dice) {
  const pick = (...choices) => choices[dice.below(choices.length)];
  const valuer = (depth) => {
    const fixed = dice.below(WIDTHS[depth]);
    return pick(
      () => fixed,
      (room) => room % WIDTHS[depth],
      (room) => (room + 1) % WIDTHS[depth],
    );
  };
  const written = [...new Set([pick(0, 1, 2, ROOM, ROOM), pick(0, 1, 2, ROOM)].slice(dice.below(2)))];
  const asked = upTo(ROOM).flatMap((depth) => (dice.below(3) === 0 ? [[depth, valuer(depth)]] : []));
  const given = written.map((depth) => [depth, valuer(depth)]);
  const rooms = upTo(WIDTHS[ROOM]).filter(() => dice.below(8) > 0);
  const inRoom = (room, valuers) => new Map(valuers.map(([depth, valueIn]) => [depth, valueIn(room)]));
  return {
    written,
    cases: rooms.map((room) => ({ before: inRoom(room, asked).set(ROOM, room), after: inRoom(room, given) })),
  };
}

function relationOf(bdd, { written, cases }) {
  const has = (values, twin) =>
    [...values].flatMap(([depth, value]) =>
      FIELDS[depth].levels.toReversed().map((level, bit) => {
        const [low, high] = (value >> bit) & 1 ? [NEVER, ALWAYS] : [ALWAYS, NEVER];
        return bdd.node(level + twin, low, high);
      }),
    );
  return {
    pairs: bdd.any(cases.map(({ before, after }) => bdd.all([...has(before, 0), ...has(after, 1)]))),
    written: bdd.all(written.flatMap((depth) => FIELDS[depth].levels.map((level) => bdd.bit(level)))),
    isBasic: written.includes(ROOM),
  };
}

/** By the number of each state, those that one move leads to. */
function neighboursBy(moves, direction) {
  const neighbours = STATES.map(() => []);
  for (const { before, after } of moves.flatMap(({ cases }) => cases)) {
    const asked = [...before];
    for (const state of STATES.filter((each) => asked.every(([depth, value]) => each[depth] === value))) {
      const pair = [state, state.map((value, depth) => after.get(depth) ?? value)].map(numberOf);
      const [from, to] = direction === "forward" ? pair : pair.toReversed();
      neighbours[from].push(to);
    }
  }
  return neighbours;
}

function treeOf(forest, numbers, depth = 0, prefix = 0) {
  if (depth === WIDTHS.length) return numbers.has(prefix) ? FULL : EMPTY;
  const branchOf = (value) => treeOf(forest, numbers, depth + 1, prefix * WIDTHS[depth] + value);
  return forest.tree(Int32Array.from(FIELDS[depth].values, branchOf));
}

test.each(["forward", "backward"])("a search %s finds what a plain one does, and a way there", (direction) => {
  let large = 0;
  for (const seed of upTo(120)) {
    const [dice, forest, bdd] = [new Chance(seed), new Forest(), new Diagrams(new Budget(60), 1 << 20)];
    const moves = upTo(8 + dice.below(12)).map(() => randomMove(dice));
    const [relations, neighbours] = [moves.map((move) => relationOf(bdd, move)), neighboursBy(moves, direction)];
    const closure = new Closure(forest, new Rewrites(bdd, FIELDS, direction), () => {});
    if (seed % 2 === 0) closure.stepsBeforeZones = -1;

    const starts = new Set(upTo(4).map(() => dice.below(STATES.length)));
    const some = new Set([...starts, ...upTo(STATES.length).filter((each) => (each >> 4) % 7 > 0)]);
    for (const among of [some, null]) {
      const reached = new Set(starts);
      for (const state of reached)
        for (const next of neighbours[state]) if (among?.has(next) ?? true) reached.add(next);
      const found = closure.from(treeOf(forest, starts), staying(), relations, among ? treeOf(forest, among) : FULL);
      expect(found, `seed ${seed}`).toBe(treeOf(forest, reached));
      if (among) continue;

      const last = [...reached].at(-1);
      const way = closure.wayTo(STATES[last], treeOf(forest, starts), relations).map(numberOf);
      const isPlayable = way.every((state, at) =>
        at === 0 ? starts.has(state) : neighbours[way[at - 1]].includes(state),
      );
      expect([isPlayable, way.at(-1)], `seed ${seed}`).toEqual([true, last]);
      large += reached.size > 100;
    }
  }
  expect(large).toBeGreaterThan(40);
});
